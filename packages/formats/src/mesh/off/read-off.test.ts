import { expect, test } from 'vitest';
import { read } from '../fixtures/files.ts';

const POSITIONS = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0);
const POINTS = '0 0 0\n1 0 0\n0 1 0\n';

test('both dialects of PLY2 read, and so does one number a line', async () => {
  const withNormals = `3 1\n${POINTS.replaceAll('\n', ' 0 0 1\n')}2 0 1\n`;
  const counted = `3\n1\n${POINTS}3 2 0 1\n`;
  for (const text of [counted, withNormals, counted.replaceAll(' ', '\n')]) {
    expect(await read('a.ply2', text)).toMatchObject({
      positions: POSITIONS,
      indices: Uint32Array.of(2, 0, 1),
    });
  }
  expect([...(await read('a.ply2', withNormals)).normals]).toEqual([0, 0, 1, 0, 0, 1, 0, 0, 1]);
  await expect(read('a.ply2', counted.replace('1 0 0', '1 0'))).rejects.toThrow(
    'a vertex has 5 numbers',
  );
});

test.each([
  `OFF3 1 0\n${POINTS}`,
  `3 1 0\n${POINTS}`,
  `# made by a tool\nOFF # keyword\n3 1\n${POINTS}`,
  '4OFF\n3 1 0\n0 0 0 1\n2 0 0 2\n0 3 0 3\n',
  'nOFF\n2\n3 1 0\n0 0\n1 0\n0 1\n',
])('the OFF header %j reads', async (start) => {
  expect((await read('a.off', `${start}3 0 1 2\n`)).positions).toEqual(POSITIONS);
});

test('OFF vertices carry normals, colours and uvs, and faces a colour or a place in a map', async () => {
  const vertices = POINTS.replaceAll('\n', ' 0 0 1 1 0.5 0 1 0.25 0.75\n');
  const mesh = await read(
    'a.off',
    `STCNOFF\n3 3 0\n${vertices}3 0 1 2\n3 0 1 2 0 128 255\n3 0 1 2 5\n`,
  );
  expect([
    ...mesh.normals.subarray(6),
    ...mesh.colors.subarray(6),
    ...mesh.uvs.subarray(4),
  ]).toEqual([0, 0, 1, 255, 128, 0, 0.25, 0.75]);
  expect([...mesh.faceColors]).toEqual([200, 200, 200, 0, 128, 255, 200, 200, 200]);
  expect([...mesh.faceValues.colorIndex]).toEqual([NaN, NaN, 5]);
});

test('a face of two corners is skipped with a warning, and still counts as a polygon', async () => {
  const mesh = await read('a.off', `OFF\n3 2 0\n${POINTS}2 0 1\n3 0 1 2\n`);
  expect([...mesh.polygons, mesh.warnings.length]).toEqual([1, 1]);
});
