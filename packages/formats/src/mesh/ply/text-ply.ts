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
}

/** Short cuts for the rows that most files consist of: a bare face, and a vertex of floats. */
function commonRow({ columns, vertices }: PlyTable, takeAny: TakeRow): TakeRow | undefined {
  const polygons = columns[0]?.polygons;
  if (columns.length === 1 && polygons) {
    return (row, length) =>
      (row[0] === length - 1 && polygons.add(row, 1, length - 1, vertices)) || takeAny(row, length);
  }
  if (columns.length === 3 && columns.every((column) => column.isCoordinate && !column.countType)) {
    const [x, y, z] = columns.map((column) => column.values);
    return (row, length) => {
      if (length !== 3 || (row[0] + row[1] + row[2]) * 0 !== 0) return takeAny(row, length);
      x.push(row[0]);
      y.push(row[1]);
      z.push(row[2]);
      return true;
    };
  }
  return undefined;
}

function anyRow(rows: Rows, { columns, vertices, what }: PlyTable, context: ReadContext): TakeRow {
  const { scanner } = rows;
  const whole = columns.map((column) => !isFloat(column.type) && !column.isCoordinate);

  /** Text may hold what its declared type cannot, such as 0.5 or 300 for a uchar. */
  function widen(column: PlyColumn, value: number): void {
    context.warn(`The values of "${column.name}" do not fit its type and were read as they stand.`);
    const wider = new Growable(Float64Array, column.values.array.length);
    wider.append(column.values.array.subarray(0, column.values.length - 1));
    wider.push(value);
    column.values = wider;
    whole[columns.indexOf(column)] = false;
  }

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
      else if (column.isCoordinate && row[at] * 0 !== 0) scanner.fail(`a coordinate is ${row[at]}`);
      for (const end = at + size; at < end; at++) {
        const { values } = column;
        values.push(row[at]);
        if (whole[i] && values.array[values.length - 1] !== row[at]) widen(column, row[at]);
      }
    }
    return true;
  };
}
