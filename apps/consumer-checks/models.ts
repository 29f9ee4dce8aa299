import { createRequire } from 'node:module';
import { strToU8, zipSync } from 'fflate';

/** The second triangle covers the origin, and the first lies above it. */
const TRIANGLES = [
  [
    [-1, 3, 0],
    [1, 3, 0],
    [0, 4, 0],
  ],
  [
    [-2, -2, 0],
    [2, -2, 0],
    [0, 2, 0],
  ],
];
const CORNERS = TRIANGLES.flat();

function stl(): string {
  const facets = TRIANGLES.map((corners) => {
    const vertices = corners.map((corner) => `vertex ${corner.join(' ')}\n`).join('');
    return `facet normal 0 0 1\nouter loop\n${vertices}endloop\nendfacet\n`;
  });
  return `solid plate\n${facets.join('')}endsolid plate\n`;
}

/** A wavy strip as binary STL, long enough to be given detail levels. */
export function largeStl(): Uint8Array {
  const count = 120_000;
  const bytes = Buffer.alloc(84 + 50 * count);
  bytes.writeUInt32LE(count, 80);
  for (let face = 0; face < count; face++) {
    const corners = [face, face + 1, face + 2].flatMap((i) => [i / 1e4, i % 2, Math.sin(i / 1e4)]);
    corners.forEach((value, k) => bytes.writeFloatLE(value, 96 + 50 * face + 4 * k));
  }
  return bytes;
}

function threeMf(): Uint8Array {
  const vertices = CORNERS.map(([x, y, z]) => `<vertex x="${x}" y="${y}" z="${z}"/>`).join('');
  const model = `<model xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
    <resources><object id="1"><mesh><vertices>${vertices}</vertices><triangles>
      <triangle v1="0" v2="1" v3="2"/><triangle v1="3" v2="4" v3="5"/>
    </triangles></mesh></object></resources><build><item objectid="1"/></build></model>`;
  const relationships = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
    <Relationship Id="a" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
    </Relationships>`;
  return zipSync({ '_rels/.rels': strToU8(relationships), '3D/3dmodel.model': strToU8(model) });
}

async function dracoGltf(): Promise<string> {
  const draco = await createRequire(import.meta.url)('draco3dgltf').createEncoderModule();
  const [builder, mesh, encoder] = [new draco.MeshBuilder(), new draco.Mesh(), new draco.Encoder()];
  builder.AddFacesToMesh(mesh, 2, Uint32Array.of(0, 1, 2, 3, 4, 5));
  const id = builder.AddFloatAttributeToMesh(
    mesh,
    draco.POSITION,
    6,
    3,
    Float32Array.from(CORNERS.flat()),
  );
  encoder.SetEncodingMethod(draco.MESH_SEQUENTIAL_ENCODING);
  const packed = new draco.DracoInt8Array();
  const byteLength: number = encoder.EncodeMeshToDracoBuffer(mesh, packed);
  const bytes = Buffer.alloc(byteLength).map((_, i) => packed.GetValue(i));
  const extensions = {
    KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: id } },
  };
  return JSON.stringify({
    asset: { version: '2.0' },
    extensionsUsed: Object.keys(extensions),
    extensionsRequired: Object.keys(extensions),
    buffers: [
      {
        byteLength,
        uri: `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`,
      },
    ],
    bufferViews: [{ buffer: 0, byteLength }],
    accessors: [
      { type: 'VEC3', componentType: 5126, count: 6 },
      { type: 'SCALAR', componentType: 5125, count: 6 },
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, extensions }] }],
    nodes: [{ mesh: 0 }],
    scenes: [{ nodes: [0] }],
  });
}

/** One small model for each family of readers, by file name. */
export const MODELS: Record<string, () => string | Uint8Array | Promise<string>> = {
  'plate.stl': stl,
  'plate.3mf': threeMf,
  'draco.gltf': dracoGltf,
  'chain.xyz': () => '3\nchain\nN 0 3.5 0\nO 0 0 0\nN 0 -3.5 0\n',
};
