import { Growable } from '../../io/growable.ts';
import { describeBadCorner } from '../polygons.ts';
import type { ReadContext } from '../reader.ts';
import type { Rows, TakeRow } from '../rows.ts';
import { isFloat } from './ply-header.ts';
import type { PlyColumn, PlyTable } from './ply-table.ts';

/** Fills a table from ASCII rows. */
export async function readTextTable(
  rows: Rows,
  table: PlyTable,
  context: ReadContext,
): Promise<void> {
  const takeAny = anyRow(rows, table, context);
  await rows.read(table.count, table.what, commonRow(table, takeAny) ?? takeAny);
  for (const column of table.columns) {
    if (!isFloat(column.type) && !column.isCoordinate && !column.polygons) narrow(column, context);
  }
}

/** Gives a column its integer type, unless the text held what that cannot, such as 0.5 or 300. */
function narrow(column: PlyColumn, context: ReadContext): void {
  const read = column.values.finish();
  const narrowed = new Growable(column.type, read.length);
  narrowed.append(read);
  const { array } = narrowed;
  let fits = true;
  for (let i = 0; i < read.length && fits; i++) fits = array[i] === read[i];
  if (fits) column.values = narrowed;
  else
    context.warn(`The values of "${column.name}" do not fit its type and were read as they stand.`);
}

/** Short cuts for the rows that most files consist of: a bare face, and finite scalars. */
function commonRow({ columns, vertices }: PlyTable, takeAny: TakeRow): TakeRow | undefined {
  const polygons = columns[0]?.polygons;
  if (columns.length === 1 && polygons) {
    return (row, length) =>
      (row[0] === length - 1 && polygons.add(row, 1, length - 1, vertices)) || takeAny(row, length);
  }
  if (columns.some((column) => column.countType)) return undefined;
  const lists = columns.map((column) => column.values);
  return (row, length) => {
    let sum = 0;
    for (let i = 0; i < length; i++) sum += row[i];
    if (length !== lists.length || !Number.isFinite(sum)) return takeAny(row, length);
    for (let i = 0; i < length; i++) lists[i].reserve(1)[lists[i].length++] = row[i];
    return true;
  };
}

function anyRow(rows: Rows, { columns, vertices, what }: PlyTable, context: ReadContext): TakeRow {
  const { scanner } = rows;
  return (row, length) => {
    let needed = 0;
    for (let i = 0; i < columns.length; i++, needed++) {
      if (needed >= length) return false;
      if (!columns[i].countType) continue;
      if (row[needed] >>> 0 !== row[needed])
        scanner.fail(`a list cannot have ${row[needed]} items`);
      needed += row[needed];
    }
    if (needed > length) return false;
    if (needed < length) {
      if (rows.wrapped)
        scanner.fail(`the row before has fewer values than the header gives ${what}`);
      context.warn(
        `Values past those declared were skipped, first on line ${scanner.line}.`,
        'extra',
      );
    }

    for (let i = 0, at = 0; i < columns.length; i++) {
      const column = columns[i];
      const { polygons } = column;
      const size = column.countType ? row[at++] : 1;
      if (polygons) {
        if (!polygons.add(row, at, size, vertices)) {
          scanner.fail(describeBadCorner(row.subarray(at, at + size), vertices));
        }
        at += size;
        continue;
      }
      if (column.countType) column.sizes.add(size);
      else if (column.isCoordinate && !Number.isFinite(row[at]))
        scanner.fail(`a coordinate is ${row[at]}`);
      const out = column.values.reserve(size);
      for (const end = at + size; at < end; at++) out[column.values.length++] = row[at];
    }
    return true;
  };
}
