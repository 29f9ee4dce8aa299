import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { IndexSet } from './index-set.ts';

const nearEdges = fc
  .tuple(
    fc.constantFrom(0, 32, 65_536, 131_072, 2 ** 24, 50_000_000),
    fc.integer({ min: -3, max: 40 }),
  )
  .map(([edge, offset]) => Math.max(0, edge + offset));
const indices = fc.array(nearEdges, { maxLength: 30 });
const rising = (values) => [...new Set(values)].sort((a, b) => a - b);

test('set operations agree with plain arrays', async () => {
  const agrees = fc.property(indices, indices, nearEdges, (a, b, limit) => {
    const [x, y] = [IndexSet.from(a), IndexSet.from(b)];
    const both = a.filter((i) => b.includes(i));
    expect([...x]).toEqual(rising(a));
    expect([...x.toArray()]).toEqual(rising(a));
    expect(x.size).toBe(rising(a).length);
    expect(x.has(limit)).toBe(a.includes(limit));
    expect([...x.union(y)]).toEqual(rising([...a, ...b]));
    expect([...x.intersection(y)]).toEqual(rising(both));
    expect([...x.difference(y)]).toEqual(rising(a.filter((i) => !b.includes(i))));
    expect([...x.symmetricDifference(y)]).toEqual(
      rising([...a, ...b].filter((i) => !both.includes(i))),
    );
    expect([...x.below(limit)]).toEqual(rising(a.filter((i) => i < limit)));
    expect(x.equals(y)).toBe(String(rising(a)) === String(rising(b)));
    expect(x.union(y).difference(y).equals(x.difference(y))).toBe(true);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 200 });
});

test.each([0, 1, 31, 32, 65_535, 65_536, 50_000_001])(
  'all of %i holds just the indices below it',
  (count) => {
    const all = IndexSet.all(count);
    expect([all.size, all.has(count - 1), all.has(count)]).toEqual([count, count > 0, false]);
  },
);

test('a small change to a huge set shares all other blocks', () => {
  const all = IndexSet.all(50_000_000);
  const less = all.difference(IndexSet.from([70_000]));
  expect(less.blocks.filter((block, b) => block !== all.blocks[b])).toHaveLength(1);
  expect(all.union(IndexSet.from([5]))).toBe(all);
});

test.each([-1, 1.5, Number.NaN, 2 ** 32])('%d is refused as an index', (index) => {
  expect(() => IndexSet.from([index])).toThrow(/whole number/);
  expect(IndexSet.all(10).has(index)).toBe(false);
});
