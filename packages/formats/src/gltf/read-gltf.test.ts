import draco3d from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { expect, test } from 'vitest';
import { glb, read, serving } from '../mesh/fixtures/files.ts';
import { measure, normalOf, trianglesOf } from '../mesh/fixtures/measure.ts';
import { SQUARE_ARRAYS, SQUARE_GLTF, TEXT_SAMPLES } from '../mesh/fixtures/samples.ts';

const [POSITIONS, INDICES] = SQUARE_ARRAYS;
const [PRIMITIVE] = SQUARE_GLTF.meshes[0].primitives;
const close = (values) => values.map((value) => expect.closeTo(value, 5));
const meshOf = (...changes) => [
  { primitives: changes.map((change) => ({ ...PRIMITIVE, ...change })) },
];
const accessor = (bufferView, type, more) => ({
  bufferView,
  componentType: 5126,
  count: 4,
  type,
  ...more,
});

/** The square with further accessors, and further arrays from buffer view 2 on. */
function square({ accessors = [], ...json }, arrays = [], options?) {
  const whole = { ...SQUARE_GLTF, accessors: [...SQUARE_GLTF.accessors, ...accessors], ...json };
  return read('a.glb', glb(whole, [...SQUARE_ARRAYS, ...arrays]), options);
}

test('node transforms nest, and each use of a mesh is a named part', async () => {
  const nodes = [
    {
      translation: [10, 0, 0],
      rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2],
      scale: [2, 3, 1],
      children: [1, 2],
    },
    { name: 'near', mesh: 0 },
    { name: 'high', mesh: 0, matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1] },
  ];
  const mesh = await square({ nodes });
  expect(measure(mesh)).toEqual({
    min: close([7, 0, 0]),
    max: close([10, 2, 5]),
    area: expect.closeTo(12),
  });
  expect(mesh.parts.map(Object.values)).toEqual([
    ['near', 0, 2],
    ['high', 2, 2],
  ]);
  expect([mesh.unit, mesh.upAxis]).toEqual(['m', 'y']);
});

test('a mirrored node keeps faces and normals pointing outward', async () => {
  const json = {
    nodes: [{ mesh: 0, scale: [-2, 1, 5] }],
    meshes: meshOf({ attributes: { POSITION: 0, NORMAL: 2 } }),
    accessors: [accessor(2, 'VEC3')],
  };
  const mesh = await square(json, [Float32Array.from(POSITIONS, (_, i) => Number(i % 3 === 2))]);
  expect(normalOf(trianglesOf(mesh)[0])).toEqual(close([0, 0, 2]));
  expect([...mesh.normals.subarray(0, 3)]).toEqual(close([0, 0, 1]));
});

test('a far translation goes into the origin', async () => {
  const mesh = await square({ nodes: [{ mesh: 0, translation: [6378137.001, 0, 0] }] });
  expect(measure(mesh).min[0]).toBeCloseTo(6378137.001, 5);
});

test('interleaved, normalised and sparse accessors and default morph weights apply', async () => {
  const sparse = {
    count: 1,
    indices: { bufferView: 3, componentType: 5121 },
    values: { bufferView: 4 },
  };
  const json = {
    meshes: [
      {
        ...meshOf({ attributes: { POSITION: 2, _HEAT: 3 }, targets: [{ POSITION: 4 }] })[0],
        weights: [0.5],
      },
    ],
    bufferViews: [{}, {}, { byteStride: 4 }],
    accessors: [
      accessor(2, 'VEC3', { componentType: 5121, normalized: true }),
      accessor(2, 'SCALAR', { componentType: 5121, byteOffset: 3 }),
      accessor(undefined, 'VEC3', { sparse }),
    ],
  };
  const rows = Uint8Array.of(0, 0, 0, 5, 255, 0, 0, 6, 255, 255, 0, 7, 0, 255, 0, 8);
  const mesh = await square(json, [rows, Uint8Array.of(3), Float32Array.of(0, 0, 4)]);
  expect(mesh.positions).toEqual(POSITIONS.with(11, 2));
  expect([...mesh.vertexValues._HEAT]).toEqual([5, 6, 7, 8]);
});

test('strips and fans become triangles, lines are skipped, and points alone are a cloud', async () => {
  const mesh = await square({
    meshes: meshOf(...[5, 1, 6].map((mode) => ({ mode, indices: undefined }))),
  });
  const corners = [0, 1, 2, 1, 3, 2, 1, 2, 0, 2, 3, 0].flatMap((i) => [
    ...POSITIONS.subarray(3 * i, 3 * i + 3),
  ]);
  expect([trianglesOf(mesh).flat(2), mesh.warnings.length]).toEqual([corners, 1]);
  expect(await square({ meshes: meshOf({ mode: 0 }) })).toMatchObject({
    positions: POSITIONS,
    indices: new Uint32Array(0),
  });
});

test('GPU instances are expanded', async () => {
  const nodes = [
    { mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0 } } } },
  ];
  expect(measure(await square({ nodes }))).toEqual({ min: [0, 0, 0], max: [2, 2, 0], area: 4 });
});

test('materials keep factors and textures, with uvs transformed and colours in sRGB', async () => {
  const baseColorTexture = {
    index: 0,
    texCoord: 1,
    extensions: { KHR_texture_transform: { offset: [0.5, 0], scale: [2, 0.25] } },
  };
  const json = {
    meshes: meshOf({ attributes: { POSITION: 0, TEXCOORD_1: 2, COLOR_0: 3 }, material: 0 }, {}),
    accessors: [accessor(2, 'VEC2'), accessor(3, 'VEC3')],
    materials: [
      {
        name: 'oak',
        alphaMode: 'BLEND',
        emissiveTexture: { index: 1 },
        pbrMetallicRoughness: {
          baseColorFactor: [1, 0.5, 0, 0.25],
          metallicFactor: 0,
          baseColorTexture,
        },
      },
    ],
    textures: [{ source: 0 }, { source: 1 }],
    images: [{ uri: 'old%20oak.png' }, { bufferView: 1 }],
  };
  const mesh = await square(
    json,
    [new Float32Array(8).fill(1), new Float32Array(12).fill(0.5)],
    serving({ 'old oak.png': 'picture' }),
  );
  expect(mesh.materials[0]).toMatchObject({
    name: 'oak',
    diffuse: [1, 0.5, 0],
    opacity: 0.25,
    metalness: 0,
    diffuseMap: { name: 'old oak.png' },
  });
  expect(mesh.materials[0].emissiveMap.bytes).toEqual(new Uint8Array(INDICES.buffer));
  expect([mesh.uvs[0], mesh.uvs[1], mesh.colors[0], ...mesh.faceMaterials]).toEqual([
    2.5, 0.75, 188, 0, 0, 1, 1,
  ]);
});

test('meshopt data is decoded', async () => {
  await MeshoptEncoder.ready;
  const packed = MeshoptEncoder.encodeGltfBuffer(
    new Uint8Array(POSITIONS.buffer),
    4,
    12,
    'ATTRIBUTES',
  );
  const extension = {
    buffer: 0,
    byteLength: packed.length,
    byteStride: 12,
    count: 4,
    mode: 'ATTRIBUTES',
  };
  const json = {
    ...SQUARE_GLTF,
    bufferViews: [{ buffer: 1, extensions: { EXT_meshopt_compression: extension } }],
  };
  expect((await read('a.glb', glb(json, [packed, INDICES]))).positions).toEqual(POSITIONS);
  await expect(read('a.glb', glb(json, [packed.fill(7), INDICES]))).rejects.toThrow(
    'meshopt data of bufferViews[0] is damaged',
  );
});

test('Draco data is decoded, and damage to it ends in a mesh or a ReadError', async () => {
  const draco = await draco3d.createEncoderModule();
  const [builder, source, out] = [
    new draco.MeshBuilder(),
    new draco.Mesh(),
    new draco.DracoInt8Array(),
  ];
  builder.AddFacesToMesh(source, 2, Uint32Array.from(INDICES));
  const id = builder.AddFloatAttribute(source, draco.POSITION, 4, 3, POSITIONS);
  const packed = new Uint8Array(new draco.Encoder().EncodeMeshToDracoBuffer(source, out)).map(
    (_, i) => out.GetValue(i),
  );
  const meshes = meshOf({
    extensions: { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: id } } },
  });
  const open = (bytes) => read('a.glb', glb({ ...SQUARE_GLTF, meshes }, [bytes]));
  expect(measure(await open(packed))).toEqual({ min: [0, 0, 0], max: [1, 1, 0], area: 1 });
  for (let at = 0; at < packed.length; at += 3) {
    const outcome = await open(packed.with(at, 255)).then(
      () => 'mesh',
      (error) => error.name,
    );
    expect(['mesh', 'ReadError']).toContain(outcome);
  }
});

test('a missing buffer is an error and a missing texture a warning', async () => {
  const text = TEXT_SAMPLES['a.gltf'].replace(/data:[^"]*/, 'gone.bin');
  await expect(read('a.gltf', text)).rejects.toMatchObject({
    code: 'fetch-failed',
    message: expect.stringContaining('gone.bin'),
  });
  const json = {
    meshes: meshOf({ material: 0 }),
    materials: [{ emissiveTexture: { index: 0 } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'gone.png' }],
  };
  expect((await square(json)).warnings).toEqual([expect.stringContaining('gone.png')]);
});

const chain = (length, children) =>
  Array.from({ length }, (_, i) => (i + 1 < length ? { children: children(i + 1) } : { mesh: 0 }));

test.each([
  [{ nodes: [{ children: [0] }] }, 'malformed', 'its own ancestor'],
  [{ nodes: chain(600, (next) => [next]) }, 'too-large', 'levels of nodes'],
  [{ nodes: chain(40, (next) => [next, next]) }, 'too-large', 'past the limit'],
  [{ nodes: [{ mesh: 3 }] }, 'malformed', 'meshes[3] is used but does not exist'],
  [{ nodes: [{ mesh: 0, scale: [1, 1] }] }, 'malformed', 'nodes.0.scale'],
  [
    {
      meshes: meshOf({ attributes: { POSITION: 2 } }),
      accessors: [accessor(0, 'VEC3', { count: 1e9 })],
    },
    'malformed',
    'does not fit',
  ],
  [
    {
      meshes: meshOf({ attributes: { POSITION: 2 } }),
      accessors: [accessor(undefined, 'VEC3', { count: 1e9 })],
    },
    'too-large',
    'bytes',
  ],
  [{ extensionsRequired: ['ACME_squeeze'] }, 'unsupported', 'ACME_squeeze'],
  [{ asset: { version: '1.0' } }, 'unsupported', 'glTF 2'],
])('a faulty file is refused with its cause (%#)', async (json, code, cause) => {
  await expect(square(json)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});
