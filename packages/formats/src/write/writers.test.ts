import { expect, test } from 'vitest';
import { readAtoms, readMesh } from '../index.ts';
import { trianglesOf } from '../mesh/fixtures/measure.ts';
import { writePly } from './ply.ts';
import { writeStl } from './stl.ts';
import { writeXyz } from './xyz.ts';

const mesh = {
  positions: Float32Array.of(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0.125),
  indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
  origin: [0, 0, 0],
  colors: Uint8Array.from({ length: 12 }, (_, i) => i),
  faceColors: Uint8Array.of(1, 2, 3, 4, 5, 6),
};

test('an STL holds the chosen faces in file coordinates, with unit normals', async () => {
  const moved = { ...mesh, origin: [64, 0, 0] };
  expect(trianglesOf(await readMesh(writeStl(moved, { faces: new Set([1]) })))).toEqual([
    trianglesOf(moved)[1],
  ]);
  expect([...new Float32Array(writeStl(mesh).buffer, 84, 3)]).toEqual([0, 0, 1]);
  expect(() => writeStl(mesh, { faces: [2] })).toThrow('There is no face 2.');
});

test('a PLY keeps indices, colours and labels, and a label name stays in its comment', async () => {
  const bytes = writePly(mesh, { labels: [0, 1], labelNames: ['gum', 'tooth\nend_header\n'] });
  expect(await readMesh(bytes)).toMatchObject({
    ...mesh,
    faceValues: { label: Int32Array.of(0, 1) },
    warnings: [],
  });
});

test('a PLY of chosen faces drops unused vertices and keeps a far model precise', async () => {
  const far = { ...mesh, origin: [4_500_000, 0, 9_000_000] };
  const back = await readMesh(writePly(far, { faces: [1], labels: [7, 8] }));
  expect(trianglesOf(back)).toEqual([trianglesOf(far)[1]]);
  expect([back.positions.length, ...back.faceValues.label]).toEqual([9, 8]);
});

test('an XYZ holds the chosen atoms with their ids and the cell', async () => {
  const cell = {
    vectors: [
      [5, 0, 0],
      [1, 6, 0],
      [0, 0, 7],
    ],
    origin: [-1, 0, 0],
  };
  const frame = {
    positions: mesh.positions,
    elements: Uint8Array.of(1, 29, 8, 0),
    cell,
    columns: { id: Int32Array.of(10, 20, 30, 40) },
  };
  const back = await (await readAtoms(writeXyz(frame, { atoms: [1, 3] }))).frame(0);
  expect([...back.positions, ...back.elements, ...back.columns.id]).toEqual([
    1, 0, 0, 0, 1, 0.125, 29, 0, 20, 40,
  ]);
  expect(back.cell).toMatchObject(cell);
});

test('an XYZ spells its numbers as toFixed and String do', () => {
  const values = [
    0,
    -0.25,
    0.9999996,
    9.5,
    10,
    -99.9999999,
    1234.0000049,
    999_999_999.5,
    -3e12,
    NaN,
  ];
  const ids = Float64Array.of(0, 9, 10, 2 ** 31 - 1, 2 ** 31, -4, 1.5, 1e21, 100, NaN);
  for (const [n, x] of values.entries()) {
    const columns = { id: ids.subarray(n, n + 1) };
    const bytes = writeXyz({ positions: new Float32Array(3), origin: [x, 0, 0], columns });
    const line = new TextDecoder().decode(bytes).split('\n')[2];
    expect(line).toBe(`X ${x.toFixed(6)} 0.000000 0.000000 ${ids[n]}`);
  }
});
