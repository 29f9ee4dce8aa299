import type { Scanner } from '../../io/scanner.ts';
import type { AtomTable } from '../table/atom-table.ts';
import { decimalUnits, readEqualLines, UNUSUAL, wholeIn } from '../table/fixed-columns.ts';
import { cached } from '../table/pair-cache.ts';

/** The short cut through lines exactly as GROMACS prints them, whose names have been met before. */
export function readUsualLines(
  scanner: Scanner,
  view: DataView,
  table: AtomTable,
  count: number,
): void {
  const { bytes } = scanner;
  const { values, width, labels } = table;
  const length = 20 + 8 * (width - 4);
  const stride = length + (bytes[scanner.pos + length] === 13 ? 2 : 1);
  const [residues, names] = [labels[1].packed.slots, labels[2].packed.slots];
  readEqualLines(scanner, table, stride, count, (most) =>
    scanLabels(
      bytes,
      view,
      scanner.pos,
      stride,
      scanVectors(bytes, view, scanner.pos, stride, most, values, table.end, width),
      values,
      table.end,
      width,
      residues,
      names,
    ),
  );
}

// Both give how many lines they read, and take only arrays and numbers, as `scanPlain` explains.
// They are apart so that each is small enough to have its calls inlined.

function scanVectors(
  bytes: Uint8Array,
  view: DataView,
  first: number,
  stride: number,
  most: number,
  values: Float64Array,
  end: number,
  width: number,
): number {
  for (let row = 0, start = first, at = end; row < most; row++, start += stride, at += width) {
    if (bytes[start + stride - 1] !== 10) return row;
    // Positions have three decimals and stay in nm, which the table converts.
    for (let field = 4, from = start + 20; field < 7; field++, from += 8) {
      const fraction = view.getInt32(from + 4, true);
      const units = decimalUnits(view.getInt32(from, true), fraction, -256, 1000);
      if (units === UNUSUAL || (fraction & 255) !== 46) return row;
      values[at + field] = units / 1000;
    }
    // Velocities have four, and become Å/ps.
    for (let field = 7, from = start + 44; field < width; field++, from += 8) {
      const word = view.getInt32(from, true);
      const units = decimalUnits((word << 8) | 32, view.getInt32(from + 4, true), -1, 10_000);
      if (units === UNUSUAL || word >>> 24 !== 46) return row;
      values[at + field] = units / 1000;
    }
  }
  return most;
}

function scanLabels(
  bytes: Uint8Array,
  view: DataView,
  first: number,
  stride: number,
  most: number,
  values: Float64Array,
  end: number,
  width: number,
  residues: Int32Array,
  names: Int32Array,
): number {
  for (let row = 0, start = first, at = end; row < most; row++, start += stride, at += width) {
    const number = wholeIn(bytes, start, start + 5);
    const residue = cached(residues, view.getInt32(start + 6), bytes[start + 5]);
    const name = cached(names, view.getInt32(start + 11), bytes[start + 10]);
    const serial = wholeIn(bytes, start + 15, start + 20);
    if ((number | residue | name | serial) < 0) return row;
    values[at] = number;
    values[at + 1] = residue;
    values[at + 2] = name;
    values[at + 3] = serial;
  }
  return most;
}
