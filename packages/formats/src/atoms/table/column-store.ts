import type { NumberColumn } from '../../types.ts';

/** Rows of `width` values, up to `end`. */
export interface BlockSpan {
  values: Float64Array;
  width: number;
  end: number;
}

export type ColumnType = new (length: number) => NumberColumn;

/** Whole numbers up to here are exact in 32-bit floats. */
const EXACT_FLOAT = 2 ** 24;

/** Copies every `width`th value to `column` from `row` on. False if its type cannot hold them. */
export function store(
  column: NumberColumn,
  row: number,
  values: Float64Array,
  first: number,
  end: number,
  width: number,
): boolean {
  // The loops are alike on purpose: one that sees several kinds of array is much slower.
  let to = row;
  if (column instanceof Uint8Array) {
    for (let at = first; at < end; at += width) {
      if ((column[to++] = values[at] & 255) !== values[at]) return false;
    }
  } else if (column instanceof Int32Array) {
    for (let at = first; at < end; at += width) {
      if ((column[to++] = values[at] | 0) !== values[at]) return false;
    }
  } else if (column instanceof Float32Array) {
    for (let at = first; at < end; at += width) {
      const value = values[at];
      if (Math.abs(value) > EXACT_FLOAT && Math.fround(value) !== value) return false;
      column[to++] = value;
    }
  } else if (column instanceof Uint16Array) {
    for (let at = first; at < end; at += width) {
      if ((column[to++] = values[at] & 65535) !== values[at]) return false;
    }
  } else for (let at = first; at < end; at += width) column[to++] = values[at];
  return true;
}

/** The next type to try for a column whose first `rows` values must stay exact. */
export function widerType(column: NumberColumn, rows: number, isText: boolean): ColumnType {
  if (isText) return column instanceof Uint8Array ? Uint16Array : Uint32Array;
  if (column instanceof Uint8Array) return Int32Array;
  if (!(column instanceof Int32Array)) return Float64Array;
  const exact = column.subarray(0, rows).every((value) => Math.abs(value) <= EXACT_FLOAT);
  return exact ? Float32Array : Float64Array;
}

/** A new array of `length` that starts with the first `kept` values of `column`. */
export function resize<T extends NumberColumn>(
  column: T,
  kept: number,
  length: number,
  Type = column.constructor as ColumnType,
): T {
  const resized = new Type(length);
  if (kept > 0) resized.set(column.subarray(0, kept));
  return resized as T;
}

/** The first `length` values. A little slack stays behind a long array, to spare a copy. */
export function trim<T extends NumberColumn>(column: T, length: number): T {
  if (column.length === length) return column;
  const spare = length > 2 ** 16 && column.length < 1.125 * length;
  return (spare ? column.subarray(0, length) : column.slice(0, length)) as T;
}
