import { Growable } from '../../io/growable.ts';
import type { NumberColumn } from '../../types.ts';
import { describeBadCorner } from '../polygons.ts';
import type { ReadContext } from '../reader.ts';
import type { TakeBlock } from '../row-blocks.ts';
import type { Rows, TakeRow } from '../rows.ts';
import { isFloat } from './ply-header.ts';
import type { PlyColumn, PlyTable } from './ply-table.ts';

/** Fills a table from ASCII rows. */
export async function readTextTable(
  rows: Rows,
  table: PlyTable,
  context: ReadContext,
): Promise<void> {
  await rows.read(table.count, table.what, anyRow(rows, table, context), commonRows(table));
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
function commonRows({ columns, vertices }: PlyTable): TakeBlock | undefined {
  const polygons = columns[0]?.polygons;
  if (columns.length === 1 && polygons) {
    return (values, rows, width) => {
      const { corners, sizes } = polygons;
      const count = rows * (width - 1);
      if (!copyFaces(values, rows, width, vertices, corners.reserve(count), corners.length))
        return false;
      corners.length += count;
      sizes.add(width - 1, rows);
      return true;
    };
  }
  if (columns.some((column) => column.countType)) return undefined;
  return (values, rows, width) => {
    if (width !== columns.length) return false;
    columns.forEach(({ values: list }, first) => {
      copyColumn(values, first, rows, width, list.reserve(rows), list.length);
      list.length += rows;
    });
    return true;
  };
}

/** False unless each row is a count and then that many vertices. */
function copyFaces(
  values: Float64Array,
  rows: number,
  width: number,
  vertices: number,
  out: Uint32Array,
  at: number,
): boolean {
  for (let row = 0, from = 0; row < rows; row++) {
    if (values[from++] !== width - 1) return false;
    for (let corner = 1; corner < width; corner++, from++) {
      const vertex = values[from] | 0;
      if (vertex !== values[from] || vertex < 0 || vertex >= vertices) return false;
      out[at++] = vertex;
    }
  }
  return true;
}

function copyColumn(
  values: Float64Array,
  first: number,
  rows: number,
  width: number,
  out: NumberColumn,
  at: number,
): void {
  for (let row = 0; row < rows; row++) out[at + row] = values[first + row * width];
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
