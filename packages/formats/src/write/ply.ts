import { indicesOf, type MeshLike } from '../analysis/analyze-mesh.ts';
import { chosenRows } from './chosen.ts';

export interface PlyOptions {
  /** The faces to write. Default: all, so that indices stay the mesh's own. */
  faces?: Iterable<number>;
  /** A whole number for each face of the mesh, written as the face property `label`. */
  labels?: ArrayLike<number>;
  /** The name of each label, by its number, written as comments. */
  labelNames?: readonly string[];
}

/** A binary PLY with vertex and face colours. A model with an origin is written in doubles. */
export function writePly(
  mesh: MeshLike,
  { faces, labels, labelNames = [] }: PlyOptions = {},
): Uint8Array<ArrayBuffer> {
  const { positions, origin = [0, 0, 0], colors, faceColors } = mesh;
  const indices = indicesOf(mesh);
  if (labels && labels.length !== indices.length / 3) {
    throw new RangeError(`There are ${labels.length} labels for ${indices.length / 3} faces.`);
  }
  const rows = chosenRows(faces, indices.length / 3, 'face');
  const { numbers, count } = keptVertices(positions.length / 3, indices, faces && rows);
  const width = origin.some(Boolean) ? 8 : 4;
  const rgb = ['red', 'green', 'blue'].map((name) => `property uchar ${name}`);
  const header = new TextEncoder().encode(
    [
      'ply',
      'format binary_little_endian 1.0',
      ...labelNames.map(
        (name, i) => `comment label ${i} ${name.replace(/\p{Cc}|end_header/gu, ' ')}`,
      ),
      `element vertex ${count}`,
      ...['x', 'y', 'z'].map((name) => `property ${width === 8 ? 'double' : 'float'} ${name}`),
      ...(colors ? rgb : []),
      `element face ${rows.length}`,
      'property list uchar int vertex_indices',
      ...(faceColors ? rgb : []),
      ...(labels ? ['property int label'] : []),
      'end_header\n',
    ].join('\n'),
  );

  const faceBytes = 13 + (faceColors ? 3 : 0) + (labels ? 4 : 0);
  const bytes = new Uint8Array(
    header.length + count * (3 * width + (colors ? 3 : 0)) + rows.length * faceBytes,
  );
  const view = new DataView(bytes.buffer);
  bytes.set(header);
  let at = header.length;
  for (let vertex = 0; vertex < numbers.length; vertex++) {
    if (numbers[vertex] < 0) continue;
    for (let axis = 0; axis < 3; axis++, at += width) {
      const value = positions[3 * vertex + axis];
      if (width === 8) view.setFloat64(at, origin[axis] + value, true);
      else view.setFloat32(at, value, true);
    }
    for (let k = 0; colors && k < 3; k++) bytes[at++] = colors[3 * vertex + k];
  }
  for (const face of rows) {
    bytes[at++] = 3;
    for (let k = 0; k < 3; k++, at += 4) view.setInt32(at, numbers[indices[3 * face + k]], true);
    for (let k = 0; faceColors && k < 3; k++) bytes[at++] = faceColors[3 * face + k];
    if (!labels) continue;
    view.setInt32(at, labels[face], true);
    at += 4;
  }
  return bytes;
}

/** Each vertex's number among those that the faces use, or -1. Without faces, all are kept. */
function keptVertices(
  vertices: number,
  indices: Uint32Array,
  faces?: Uint32Array,
): { numbers: Int32Array; count: number } {
  const numbers = new Int32Array(vertices).fill(faces ? -1 : 0);
  for (const face of faces ?? []) for (let k = 0; k < 3; k++) numbers[indices[3 * face + k]] = 0;
  let count = 0;
  for (let vertex = 0; vertex < vertices; vertex++)
    if (numbers[vertex] === 0) numbers[vertex] = count++;
  return { numbers, count };
}
