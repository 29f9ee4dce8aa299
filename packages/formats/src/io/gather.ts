import type { NumberColumn } from '../types.ts';

/** Row `i` of the result is row `rows[i]` of `values`, or zeros where there is no such row. */
export function gather<T extends NumberColumn>(
  values: T,
  width: number,
  rows: ArrayLike<number>,
): T {
  const out = new (values.constructor as new (length: number) => T)(rows.length * width);
  const count = values.length / width;
  for (let i = 0; i < rows.length; i++) {
    if (rows[i] >= count) continue;
    const from = rows[i] * width;
    for (let k = 0; k < width; k++) out[i * width + k] = values[from + k];
  }
  return out;
}

export function gatherColumns(
  columns: Record<string, NumberColumn> | undefined,
  rows: Uint32Array,
): Record<string, NumberColumn> | undefined {
  if (!columns) return undefined;
  return Object.fromEntries(
    Object.entries(columns).map(([name, values]) => [name, gather(values, 1, rows)]),
  );
}
