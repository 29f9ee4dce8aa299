import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { IndexSet } from '../selection/index-set.ts';
import { followIds } from './follow-ids.ts';

test('rows follow their ids, sorted or not', async () => {
  const ids = fc.uniqueArray(fc.nat(60), { maxLength: 40 }).map((list) => Int32Array.from(list));
  const property = fc.property(ids, ids, fc.boolean(), (before, after, sort) => {
    if (sort) for (const list of [before, after]) list.sort();
    const rows = [...before.keys()].filter((row) => row % 3 !== 1);
    const expected = [...after.keys()].filter((row) => rows.includes(before.indexOf(after[row])));
    expect([...followIds(IndexSet.from(rows), before, after)]).toEqual(expected);
  });
  await fc.assert(property, { seed: 1 });
});

test('a row that keeps its id stays alone, even if others have the same', () => {
  const ids = Int32Array.of(7, 7, 3, 7);
  expect([...followIds(IndexSet.from([1]), ids, ids.slice())]).toEqual([1]);
});
