import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { spanAlong, toCuts, toPlanes } from './cuts.ts';

const whole = fc.integer({ min: -2, max: 2 });
const vector = fc.tuple(whole, whole, whole);
const plane = fc.record({ normal: vector.filter((it) => it.some(Boolean)), constant: whole });
const keeps = (planes, point) =>
  planes.every(
    ({ normal, constant }) =>
      normal.reduce((sum, part, n) => sum + part * point[n], constant) >= -1e-9,
  );

test('planes that pass through the panel keep the same points', async () => {
  const pairs = plane.map((it) => [
    it,
    { normal: it.normal.map((part) => -2 * part), constant: 3 },
  ]);
  const planes = fc.array(
    fc.oneof(
      plane.map((it) => [it]),
      pairs,
    ),
    { maxLength: 3 },
  );
  await fc.assert(
    fc.property(planes, vector, (given, point) => {
      expect(keeps(toPlanes(toCuts(given.flat())), point)).toBe(keeps(given.flat(), point));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('two planes that face each other are one slab', () => {
  const planes = [
    { normal: [0, 0, -2], constant: 10 },
    { normal: [0, 0, 1], constant: -1 },
  ];
  expect(toCuts(planes)).toEqual([{ axis: [0, 0, 1], position: 3, thickness: 4 }]);
});

test('a box spans its nearest and farthest corner', () => {
  expect(spanAlong([0.6, -0.8, 0], { min: [0, 0, 0], max: [10, 5, 7] })).toEqual([-4, 6]);
});
