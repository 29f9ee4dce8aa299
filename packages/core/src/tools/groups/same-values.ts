import type { NumberColumn } from '@facetry/formats';
import { IndexSetBuilder } from '../../selection/index-set-builder.ts';

/**
 * The runs of rows around the seeds, which rise, in which no column changes. Residue numbers wrap
 * in large files, so equal ones far apart are different residues.
 */
export function runsAround(columns: NumberColumn[], seeds: Uint32Array): IndexSetBuilder {
  const rows = new IndexSetBuilder();
  const count = columns[0].length;
  const continues = (row: number): boolean =>
    columns.every((column) => Object.is(column[row], column[row - 1]));
  let end = 0;
  for (const seed of seeds) {
    if (seed < end) continue;
    let start = seed;
    while (start > 0 && continues(start)) start--;
    for (end = seed + 1; end < count && continues(end);) end++;
    rows.addRun(start, end);
  }
  return rows;
}

/** Every row whose value is that of a seed. */
export function rowsLike(column: NumberColumn, seeds: Uint32Array): IndexSetBuilder {
  const wanted = new Set<number>();
  for (let n = 0; n < seeds.length; n++) wanted.add(column[seeds[n]]);
  const rows = new IndexSetBuilder();
  // Equal values mostly come in runs, which spares most look-ups.
  for (let start = 0, end = 1; start < column.length; start = end++) {
    while (end < column.length && column[end] === column[start]) end++;
    if (wanted.has(column[start])) rows.addRun(start, end);
  }
  return rows;
}
