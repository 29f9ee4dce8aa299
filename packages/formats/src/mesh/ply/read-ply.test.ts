import { expect, test } from 'vitest';
import { pack, read, serving } from '../fixtures/files.ts';
import { CORNERS, TEXT_SAMPLES, XYZ } from '../fixtures/samples.ts';

const ply = (format, elements) => `ply\nformat ${format} 1.0\n${elements}end_header\n`;
const scalars = (type, names) =>
  names
    .split(' ')
    .map((name) => `property ${type} ${name}\n`)
    .join('');
const POINTS = '0 0 0\n1 0 0\n1 1 0\n0 1 0\n';

test.each(['\n', '\r\n', '\r'])(
  'no byte is lost or gained after a header whose lines end in %j',
  async (end) => {
    const header = ply(
      'binary_little_endian',
      `element vertex 1\nproperty uchar first\n${XYZ}`,
    ).replaceAll('\n', end);
    const mesh = await read(
      'a.ply',
      pack(header, [
        ['Uint8', 10],
        ['Float32', 1, 2, 3],
      ]),
    );
    expect([mesh.vertexValues.first[0], ...mesh.positions]).toEqual([10, 1, 2, 3]);
  },
);

test('the three encodings agree on doubles, colours, scalars, mixed polygons and unknown elements', async () => {
  const elements =
    `element camera 1\nproperty list ushort float view\n` +
    `element vertex 4\n${scalars('double', 'x y z')}${scalars('uchar', 'r g b')}property short depth\n` +
    `element face 2\nproperty float quality\n${CORNERS}${scalars('float', 'red green blue')}`;
  const vertices = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].flatMap(([x, y], i) => [
    ['Float64', x, y, 0],
    ['Uint8', i, 20, 30],
    ['Int16', -300 * i],
  ]);
  const face = (quality, corners) => [
    ['Float32', quality],
    ['Uint8', corners.length],
    ['Int32', ...corners],
    ['Float32', 1, 0, quality],
  ];
  const rows = [
    [
      ['Uint16', 2],
      ['Float32', 5, 6],
    ],
    ...[0, 3, 6, 9].map((i) => vertices.slice(i, i + 3)),
    face(0.5, [0, 1, 2, 3]),
    face(1, [0, 2, 1]),
  ];
  const body = rows.map((row) => row.flatMap((run) => run.slice(1)).join(' ')).join('\n');

  const mesh = await read('a.ply', ply('ascii', elements) + body);
  expect([...mesh.indices]).toEqual([0, 1, 2, 0, 2, 3, 0, 2, 1]);
  expect([...mesh.polygons]).toEqual([0, 0, 1]);
  expect([...mesh.colors.subarray(9)]).toEqual([3, 20, 30]);
  expect([...mesh.faceColors]).toEqual([255, 0, 128, 255, 0, 128, 255, 0, 255]);
  expect(mesh.vertexValues).toEqual({ depth: Int16Array.of(0, -300, -600, -900) });
  expect(mesh.faceValues).toEqual({ quality: Float32Array.of(0.5, 0.5, 1) });
  expect(mesh.warnings).toEqual([expect.stringContaining('"camera"')]);
  expect(await read('a.ply', pack(ply('binary_little_endian', elements), rows.flat()))).toEqual(
    mesh,
  );
  expect(await read('a.ply', pack(ply('binary_big_endian', elements), rows.flat(), false))).toEqual(
    mesh,
  );
});

test('a file without faces is a point cloud, whose values may be missing', async () => {
  const elements = `element vertex 2\n${XYZ}${scalars('float', 'nx ny nz __proto__')}element face 0\n${CORNERS}`;
  const mesh = await read('a.ply', `${ply('ascii', elements)}1 2 3 0 0 1 nan\n4 5 6 0 1 0 2\n`);
  expect([mesh.indices.length, ...mesh.normals]).toEqual([0, 0, 0, 1, 0, 1, 0]);
  expect(Object.entries(mesh.vertexValues)).toEqual([['__proto__', Float32Array.of(NaN, 2)]]);
});

test('texture coordinates of faces split only the vertices on a seam', async () => {
  const elements = `comment TextureFile my wood.png\nelement vertex 4\n${XYZ}element face 2\n${CORNERS}property list uchar float texcoord\n`;
  const faces = '3 0 1 2 6 0 0 1 0 1 1\n3 0 2 3 6 0.5 0.5 1 1 0 1\n';
  const mesh = await read(
    'a.ply',
    ply('ascii', elements) + POINTS + faces,
    serving({ 'my wood.png': 'picture' }),
  );
  expect([...mesh.indices]).toEqual([0, 1, 2, 4, 2, 3]);
  expect([...mesh.uvs]).toEqual([0, 0, 1, 0, 1, 1, 0, 1, 0.5, 0.5]);
  expect(mesh.materials[0].diffuseMap.bytes).toHaveLength(7);
});

test('triangle strips keep one winding and restart at -1', async () => {
  const elements = `element vertex 4\n${XYZ}element tristrips 1\nproperty list int int vertex_indices\n`;
  const mesh = await read('a.ply', `${ply('ascii', elements)}${POINTS}8 0 1 3 2 -1 0 1 2\n`);
  expect([...mesh.indices]).toEqual([0, 1, 3, 3, 1, 2, 0, 1, 2]);
});

test('a value that does not fit its declared type is kept, with a warning', async () => {
  const mesh = await read('a.ply', TEXT_SAMPLES['a.ply'].replace('3 9', '3 300'));
  expect([...mesh.faceValues.label, mesh.warnings.length]).toEqual([7, 300, 1]);
});

test.each([
  ['1 1e0 0', '1 nan 0', 'line 13: a coordinate is NaN'],
  ['1 1e0 0', '1 1,5 0', 'line 13: expected a number but found "1,5"'],
  ['1 1e0 0', '1 1', 'line 14: the row before has fewer values'],
  ['3 0 2 3', '3 0 2 4', 'line 16: a face uses vertex 4, but there are 4'],
  ['face 2', 'face 3', 'ends after 2 of 3 faces'],
  ['vertex 4', 'vertex 4000000000', 'declares 4000000000 vertices'],
  ['property list', 'property\u00a0list', 'line 8: expected a header line'],
  ['float x', 'real x', 'line 4: expected a type'],
])('"%s" changed to "%s" is an error that says where', async (from, to, message) => {
  await expect(read('a.ply', TEXT_SAMPLES['a.ply'].replace(from, to))).rejects.toThrow(message);
});

test('colours beside a texture become values, so that they do not darken it', async () => {
  const vertices = `element vertex 3\n${XYZ}${scalars('float', 's t')}${scalars('uchar', 'red green blue')}`;
  const header = ply('ascii', `comment TextureFile a.png\n${vertices}element face 1\n${CORNERS}`);
  const text = `${header}${'0 0 0 0 0 64 65 66\n'.repeat(3)}3 0 1 2\n`;
  const mesh = await read('a.ply', text, serving({ 'a.png': 'picture' }));
  expect([mesh.colors, mesh.vertexValues.green[0]]).toEqual([undefined, 65]);
});
