import { Growable } from '../../io/growable.ts';
import { allHave, appendFields, type TakeBlock } from '../../io/row-blocks.ts';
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
  await rows.read(table.count, table.what, anyRow(rows, table, context), likeRows(table));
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

/** The short cut for rows whose lists are all as long as in the first. */
function likeRows({ columns, vertices }: PlyTable): TakeBlock {
  const starts = new Int32Array(columns.length);
  const sizes = new Int32Array(columns.length).fill(1);
  const faces = columns.findIndex(({ polygons }) => polygons);
  const polygons = columns[faces]?.polygons;
  return (values, rows, width) => {
    let at = 0;
    for (let i = 0; i < columns.length; at += sizes[i++]) {
      if (columns[i].countType) {
        if (at >= width || (sizes[i] = values[at]) < 0) return false;
        if (!allHave(values, rows, width, at++, sizes[i])) return false;
      }
      starts[i] = at;
    }
    if (at !== width) return false;
    if (polygons?.add(values, starts[faces], sizes[faces], vertices, rows, width) === false)
      return false;
    columns.forEach((column, i) => {
      if (i === faces) return;
      appendFields(column.values, values, rows, width, starts[i], sizes[i]);
      if (column.countType) column.sizes.add(sizes[i], rows);
    });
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
