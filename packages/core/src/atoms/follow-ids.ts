import type { Column, NumberColumn } from '@facetry/formats';
import { IndexSet } from '../selection/index-set.ts';

export function valueAt(column: Column, row: number): number | string {
  return 'labels' in column ? column.labels[column.codes[row]] : column[row];
}

/** Both lists rise, so one pass over each finds every row. Undefined if they turn out not to. */
function merge(
  rows: Uint32Array,
  before: NumberColumn,
  after: NumberColumn,
): Uint32Array | undefined {
  for (const ids of [before, after]) {
    for (let row = 1; row < ids.length; row++) if (!(ids[row] > ids[row - 1])) return undefined;
  }
  const moved = new Uint32Array(rows.length);
  let found = 0;
  for (let k = 0, row = 0; k < rows.length; k++) {
    const id = before[rows[k]];
    while (after[row] < id) row++;
    if (row < after.length && after[row] === id) moved[found++] = row;
  }
  return moved.subarray(0, found);
}

/** The rows that the same atoms have in another frame. Those that have left it drop out. */
export function followIds(members: IndexSet, before: Column, after: Column): IndexSet {
  if (members.size === 0) return members;
  const rows = members.toArray();
  // The usual case, and the only right answer where ids repeat.
  if (rows.every((row) => valueAt(before, row) === valueAt(after, row))) return members;
  let moved = !('labels' in before || 'labels' in after) && merge(rows, before, after);
  if (!moved) {
    const wanted = new Set(Array.from(rows, (row) => valueAt(before, row)));
    const all = new Uint32Array(('labels' in after ? after.codes : after).length).map(
      (_, row) => row,
    );
    moved = all.filter((row) => wanted.has(valueAt(after, row)));
  }
  const next = IndexSet.from(moved);
  return next.equals(members) ? members : next;
}
