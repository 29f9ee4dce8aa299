import { expect, test } from 'vitest';
import { gas } from '../fixtures/scenes.ts';
import { extentOfPoints } from '../grid/extent.ts';
import { isMaskable } from './maskable.ts';

const positions = gas(600_000, 100);
const rows = new Uint32Array(600_000).map((_, row) => row);

test.each([
  ['a tenth of the atoms, scattered, is', (row) => row % 10 !== 0, true],
  ['a thin film is', (row) => positions[3 * row] > 1, true],
  ['a slab of a tenth is not', (row) => positions[3 * row] > 10, false],
  ['half of the atoms is not', (row) => row % 2 !== 0, false],
])('%s hidden by a mask', (_, shown, expected) => {
  expect(isMaskable(positions, extentOfPoints(positions), rows.filter(shown))).toBe(expected);
});
