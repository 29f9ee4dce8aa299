/** The chosen rows in their order, or all `count` of them. `what` is "face" or "atom". */
export function chosenRows(
  chosen: Iterable<number> | undefined,
  count: number,
  what: string,
): Uint32Array {
  if (!chosen) {
    const all = new Uint32Array(count);
    for (let row = 0; row < count; row++) all[row] = row;
    return all;
  }
  const rows = chosen instanceof Uint32Array ? chosen : [...chosen];
  for (let n = 0; n < rows.length; n++) {
    const row = rows[n];
    if (row >>> 0 !== row || row >= count) throw new RangeError(`There is no ${what} ${row}.`);
  }
  return rows instanceof Uint32Array ? rows : Uint32Array.from(rows);
}
