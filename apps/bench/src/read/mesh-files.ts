import { strToU8, zipSync } from 'fflate';
import type { MeshScene } from '../scenes/mesh-scenes.ts';

/** How an exporter spells its text. */
export interface Style {
  number(value: number): string;
  lineEnd: string;
  /** Whether vertices carry normals. */
  normals: boolean;
}

export type Writer = (mesh: MeshScene, style: Style) => Uint8Array | Promise<Uint8Array>;

function* triples(values: ArrayLike<number>): Generator<number[]> {
  for (let i = 0; i < values.length; i += 3) yield [values[i], values[i + 1], values[i + 2]];
}

function lines(style: Style, ...blocks: Iterable<string>[]): Uint8Array {
  return Buffer.concat(blocks.map((block) => Buffer.from([...block, ''].join(style.lineEnd))));
}

function* rows(values: ArrayLike<number>, row: (triple: number[]) => string): Generator<string> {
  for (const triple of triples(values)) yield row(triple);
}

const spell = (values: number[], style: Style): string => values.map(style.number).join(' ');
/** Points away from the centre. Only its digits matter here. */
const normalAt = (point: number[]): number[] =>
  point.map((value) => value / (Math.hypot(...point) || 1));
const cornersOf = ({ positions }: MeshScene, face: number[]): number[][] =>
  face.map((vertex) => [...positions.subarray(3 * vertex, 3 * vertex + 3)]);

function plyHeader({ positions, indices }: MeshScene, format: string, normals: boolean): string[] {
  return [
    'ply',
    `format ${format} 1.0`,
    `element vertex ${positions.length / 3}`,
    ...['x', 'y', 'z', ...(normals ? ['nx', 'ny', 'nz'] : [])].map(
      (name) => `property float ${name}`,
    ),
    `element face ${indices.length / 3}`,
    'property list uchar int vertex_indices',
    'end_header',
  ];
}

function tables(header: string[], { positions, indices }: MeshScene, style: Style): Uint8Array {
  return lines(
    style,
    header,
    rows(positions, (point) =>
      spell(style.normals ? [...point, ...normalAt(point)] : point, style),
    ),
    rows(indices, (face) => `3 ${face.join(' ')}`),
  );
}

export const asciiPly: Writer = (mesh, style) =>
  tables(plyHeader(mesh, 'ascii', style.normals), mesh, style);

/** As MeshLab writes a painted scan, with a colour for each vertex and each face. */
export const coloredPly: Writer = (mesh, style) => {
  const rgb = ['red', 'green', 'blue'].map((name) => `property uchar ${name}`);
  const paint = (triple: number[]): string => triple.map((value) => (997 * value) & 255).join(' ');
  return lines(
    style,
    plyHeader(mesh, 'ascii', false).flatMap((line) =>
      / (z|vertex_indices)$/.test(line) ? [line, ...rgb] : line,
    ),
    rows(mesh.positions, (point) => `${spell(point, style)} ${paint(point)} `),
    rows(mesh.indices, (face) => `3 ${face.join(' ')} ${paint(face)} `),
  );
};

export const off: Writer = (mesh, style) =>
  tables(
    [style.normals ? 'NOFF' : 'OFF', `${mesh.positions.length / 3} ${mesh.indices.length / 3} 0`],
    mesh,
    style,
  );

export const ply2: Writer = (mesh, style) =>
  tables([`${mesh.positions.length / 3}`, `${mesh.indices.length / 3}`], mesh, style);

export const binaryPly: Writer = (mesh, { normals }) => {
  const vertices = [...triples(mesh.positions)].flatMap((point) =>
    normals ? [...point, ...normalAt(point)] : point,
  );
  const faces = Buffer.alloc((13 * mesh.indices.length) / 3, 3);
  mesh.indices.forEach((vertex, i) => faces.writeInt32LE(vertex, 4 * i + Math.floor(i / 3) + 1));
  const header = `${plyHeader(mesh, 'binary_little_endian', normals).join('\n')}\n`;
  return Buffer.concat([
    Buffer.from(header),
    new Uint8Array(Float32Array.from(vertices).buffer),
    faces,
  ]);
};

export const obj: Writer = ({ positions, indices }, style) =>
  lines(
    style,
    rows(positions, (point) => `v ${spell(point, style)}`),
    style.normals ? rows(positions, (point) => `vn ${spell(normalAt(point), style)}`) : [],
    rows(
      indices,
      (face) => `f ${face.map((i) => (style.normals ? `${i + 1}//${i + 1}` : i + 1)).join(' ')}`,
    ),
  );

/** As Blender writes a flat-shaded model: a uv for each vertex and a normal for each face. */
export const flatObj: Writer = (mesh, style) => {
  let face = 0;
  return lines(
    style,
    rows(mesh.positions, (point) => `v ${spell(point, style)}`),
    rows(mesh.positions, (point) => `vt ${spell(point.slice(1), style)}`),
    rows(mesh.indices, (corners) => `vn ${spell(normalAt(cornersOf(mesh, corners)[0]), style)}`),
    rows(mesh.indices, (corners) => {
      face++;
      return `f ${corners.map((i) => `${i + 1}/${i + 1}/${face}`).join(' ')}`;
    }),
  );
};

export const asciiStl: Writer = (mesh, style) =>
  lines(
    style,
    ['solid model'],
    rows(mesh.indices, (face) => {
      const corners = cornersOf(mesh, face);
      const vertices = corners.map((corner) => `      vertex ${spell(corner, style)}`);
      const normal = `  facet normal ${spell(normalAt(corners[0]), style)}`;
      return [normal, '    outer loop', ...vertices, '    endloop', '  endfacet'].join(
        style.lineEnd,
      );
    }),
    ['endsolid model'],
  );

export const binaryStl: Writer = ({ positions, indices }) => {
  const bytes = Buffer.alloc(84 + (50 * indices.length) / 3);
  bytes.writeUInt32LE(indices.length / 3, 80);
  indices.forEach((vertex, i) => {
    const at = 96 + 50 * Math.floor(i / 3) + 12 * (i % 3);
    for (let axis = 0; axis < 3; axis++)
      bytes.writeFloatLE(positions[3 * vertex + axis], at + 4 * axis);
  });
  return bytes;
};

export const threeMf: Writer = ({ positions, indices }, style) => {
  const schemas = 'http://schemas.microsoft.com/3dmanufacturing';
  const model = lines(
    style,
    [
      `<model unit="millimeter" xmlns="${schemas}/core/2015/02"><resources><object id="1"><mesh><vertices>`,
    ],
    rows(
      positions,
      (point) =>
        `  <vertex ${point.map((value, i) => `${'xyz'[i]}="${style.number(value)}"`).join(' ')}/>`,
    ),
    ['</vertices><triangles>'],
    rows(indices, ([a, b, c]) => `  <triangle v1="${a}" v2="${b}" v3="${c}"/>`),
    ['</triangles></mesh></object></resources><build><item objectid="1"/></build></model>'],
  );
  const relationship = `<Relationship Id="r" Target="/3D/3dmodel.model" Type="${schemas}/2013/01/3dmodel"/>`;
  return zipSync({
    '_rels/.rels': strToU8(`<Relationships>${relationship}</Relationships>`),
    '3D/3dmodel.model': model,
  });
};
