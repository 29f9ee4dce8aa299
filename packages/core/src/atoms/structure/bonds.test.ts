import { toCartesian } from '@facetry/formats/atoms/cell.ts';
import { COVALENT_RADII } from '@facetry/formats/atoms/elements.ts';
import { expect, test } from 'vitest';
import { crystal, gas, join, pointAt } from '../fixtures/scenes.ts';
import { bondsOf } from './bonds.ts';
import { Lattice } from './lattice.ts';
import { toStructure } from './structure.ts';

const cellOf = (vectors: number[][], periodic?: boolean[]) =>
  ({ vectors, origin: [0, 0, 0], periodic }) as never;

/** Each bond as its rows and its length. */
function found(data, settings = {}) {
  const { direct, crossing, vectors } = bondsOf(toStructure(data), settings, () => 1);
  const list = (pairs, lengthOf) =>
    Array.from({ length: pairs.length / 2 }, (_, k) => {
      const [a, b] = pairs.array.subarray(2 * k, 2 * k + 2);
      return [Math.min(a, b), Math.max(a, b), lengthOf(k, a, b)];
    });
  const straight = (_, a, b) =>
    Math.hypot(...pointAt(data.positions, a).map((at, n) => at - data.positions[3 * b + n]));
  return sorted([
    ...list(direct, straight),
    ...list(crossing, (k) => Math.hypot(...pointAt(vectors.array, k))),
  ]);
}

function sorted(bonds: number[][]) {
  return bonds.sort((p, q) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2]);
}

function bruteForce(
  { positions, cell },
  joins: (a: number, b: number, length: number) => boolean,
  reach = 0,
) {
  const range = (axis) =>
    cell?.periodic?.[axis] === false
      ? [0]
      : Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
  const images = range(0).flatMap((u) => range(1).flatMap((v) => range(2).map((w) => [u, v, w])));
  const bonds: number[][] = [];
  for (const [n, [u, v, w]] of images.entries()) {
    const shift = cell ? toCartesian(cell.vectors, u, v, w) : [0, 0, 0];
    for (let a = 0; a < positions.length / 3; a++) {
      for (let b = 2 * n + 1 > images.length ? a : a + 1; b < positions.length / 3; b++) {
        const [x, y, z] = [0, 1, 2].map(
          (k) => positions[3 * b + k] + shift[k] - positions[3 * a + k],
        );
        if (joins(a, b, Math.sqrt(x * x + y * y + z * z))) bonds.push([a, b, Math.hypot(x, y, z)]);
      }
    }
  }
  return sorted(bonds).map(([a, b, length]) => [a, b, expect.closeTo(length, 3)]);
}

test('bonds from covalent radii equal brute force, also with an atom far away', () => {
  const positions = join(gas(900, 20), [1e7, 0, -1e7]);
  const elements = new Uint8Array(901).map((_, row) => [1, 6, 8, 16][row % 4]);
  const joins = (a, b, length) =>
    length > 0.4 && length <= COVALENT_RADII[elements[a]] + COVALENT_RADII[elements[b]] + 0.4;
  const truth = bruteForce({ positions, cell: undefined }, joins);
  expect(truth.length).toBeGreaterThan(500);
  expect(found({ positions, elements })).toEqual(truth);
});

test.each([
  [
    'a triclinic cell, with atoms outside it',
    60,
    [
      [9, 0, 0],
      [-3, 8, 0],
      [2, -2.5, 7],
    ],
    undefined,
  ],
  [
    'a slab',
    60,
    [
      [9, 0, 0],
      [3, 8, 0],
      [0, 0, 7],
    ],
    [true, true, false],
  ],
  [
    'a cell smaller than a bond',
    2,
    [
      [2.1, 0, 0],
      [0.4, 1.9, 0],
      [0, 0.3, 5],
    ],
    undefined,
  ],
])('periodic bonds equal brute force in %s', (_, count, vectors, periodic) => {
  const data = { positions: gas(count, 1.3 * vectors[0][0]), cell: cellOf(vectors, periodic) };
  const truth = bruteForce(data, (_a, _b, length) => length > 0 && length <= 2.6, 4);
  expect(truth.length).toBeGreaterThan(5);
  expect(found(data, { cutoff: 2.6 })).toEqual(truth);
});

test('each atom of a periodic FCC crystal has twelve neighbours', () => {
  const side = 3 * 3.615;
  const cell = cellOf([
    [side, 0, 0],
    [0, side, 0],
    [0, 0, side],
  ]);
  expect(
    found({ positions: crystal(3, 0), elements: new Uint8Array(108).fill(29), cell }),
  ).toHaveLength(108 * 6);
});

test('cutoffs by pair take types and elements, and leave other pairs unbonded', () => {
  const positions = gas(300, 12);
  const type = new Int32Array(300).map((_, row) => 1 + (row % 3));
  const elements = Uint8Array.from(type, (value) => [0, 14, 8, 1][value]);
  const limit = (a, b) => ({ 2: 1.9, 9: 1.5 })[type[a] * type[b]] ?? -1;
  expect(
    found({ positions, elements, columns: { type } }, { cutoff: { 'O-Si': 1.9, '3-3': 1.5 } }),
  ).toEqual(bruteForce({ positions, cell: undefined }, (a, b, length) => length <= limit(a, b)));
});

const row = {
  positions: Float32Array.of(0, 0, 0, 1.5, 0, 0, 3, 0, 0, 9, 0, 0),
  elements: Uint8Array.of(6, 6, 6, 6),
};
const rowsOf = (bonds: number[][]) => bonds.map(([a, b]) => `${a}-${b}`);

test('stated bonds stand alone if complete, and otherwise join the found ones without repeats', () => {
  const stated = (complete) => ({ ...row, bonds: { pairs: Uint32Array.of(1, 0, 2, 3), complete } });
  expect(rowsOf(found(stated(true)))).toEqual(['0-1', '2-3']);
  expect(rowsOf(found(stated(false)))).toEqual(['0-1', '1-2', '2-3']);
  expect(rowsOf(found(stated(false), { source: 'file' }))).toEqual(['0-1', '2-3']);
  expect(rowsOf(found(stated(true), { source: 'distance' }))).toEqual(['0-1', '1-2']);
});

test('a stated bond takes the short way round the cell', () => {
  const cell = cellOf([
    [10, 0, 0],
    [0, 10, 0],
    [0, 0, 10],
  ]);
  expect(found({ ...row, cell, bonds: { pairs: Uint32Array.of(0, 3), complete: true } })).toEqual([
    [0, 3, 1],
  ]);
});

test('metals are bonded to each other in an alloy, but not in an oxide', () => {
  const positions = Float32Array.of(0, 0, 0, 3.3, 0, 0, 1.65, 1.3, 0);
  expect(rowsOf(found({ positions, elements: Uint8Array.of(72, 72, 8) }))).toEqual(['0-2', '1-2']);
  expect(rowsOf(found({ positions, elements: Uint8Array.of(72, 72, 29) }))).toHaveLength(3);
});

test('alternate locations are not bonded to each other', () => {
  const altLoc = { codes: Uint8Array.of(0, 1, 2, 0), labels: ['', 'A', 'B'] };
  expect(rowsOf(found({ ...row, columns: { altLoc } }))).toEqual(['0-1']);
});

test('a cutoff that bonds everything to everything is refused', () => {
  expect(() => found({ positions: gas(50_000, 50) }, { cutoff: 100 })).toThrow(
    /shorter bonds.cutoff/,
  );
});

test('wrapping moves atoms by whole cell vectors into the cell', () => {
  const vectors = [
    [5, 0, 0],
    [-2, 4, 0],
    [1, 1, 6],
  ] as never;
  const fractions = [
    [1.25, -0.5, 3.75],
    [0, 0.5, 0],
  ] as const;
  const positions = join(...fractions.map(([u, v, w]) => toCartesian(vectors, u, v, w)));
  const wrapped = Lattice.of(toStructure({ positions, cell: cellOf(vectors) }))!.wrap(positions);
  expect([...wrapped]).toEqual([
    ...toCartesian(vectors, 0.25, 0.5, 0.75),
    ...toCartesian(vectors, 0, 0.5, 0),
  ]);
});
