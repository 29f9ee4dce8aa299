import { Growable } from '../io/growable.ts';

/** The chosen rows in their order, or all `count` of them. `what` is "face" or "atom". */
export function chosenRows(
  chosen: Iterable<number> | undefined,
  count: number,
  what: string,
): Uint32Array {
  if (!chosen) return new Uint32Array(count).map((_, i) => i);
  const rows = new Growable(Uint32Array);
  for (const row of chosen) {
    if (row >>> 0 !== row || row >= count) throw new RangeError(`There is no ${what} ${row}.`);
    rows.push(row);
  }
  return rows.finish();
}
