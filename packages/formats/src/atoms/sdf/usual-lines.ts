// Short cuts through V2000 lines as the standard has them, of one length, with no charge. They give
// how many they read, and take only arrays and numbers, as `scanPlain` explains.
import { decimalUnits, UNUSUAL, wholeIn } from '../table/fixed-columns.ts';
import { ELEMENTS_BY_BYTES } from './molecule.ts';

/** Up to the charge's last column. */
export const ATOM_COLUMNS = 39;
export const BOND_COLUMNS = 9;

/** Whether the line's first break, looked for from column `from` on, is its last byte or two. */
function endsOnTime(view: DataView, start: number, from: number, stride: number): boolean {
  const end = start + stride - (view.getUint8(start + stride - 2) === 13 ? 2 : 1);
  // Blanks and digits have bit 5, and line breaks do not.
  let all = view.getInt32(end - 4, true);
  for (let pos = start + from; pos < end - 4; pos += 4) all &= view.getInt32(pos, true);
  return (all & 0x20202020) === 0x20202020 && view.getUint8(start + stride - 1) === 10;
}

export function scanAtoms(
  view: DataView,
  first: number,
  stride: number,
  most: number,
  positions: Float32Array,
  elements: Uint8Array,
  at: number,
): number {
  for (let row = 0, start = first; row < most; row++, start += stride) {
    const element = ELEMENTS_BY_BYTES[view.getUint16(start + 31)];
    // " " + "  0" for the charge, and before that " " + " 0" for the mass.
    if (view.getInt32(start + 35) !== 0x30202030 || view.getUint16(start + 33) !== 0x2020)
      return row;
    if (element === 0 || view.getUint8(start + 30) !== 32 || !endsOnTime(view, start, 39, stride))
      return row;
    for (let axis = 0, from = start; axis < 3; axis++, from += 10) {
      const units = decimalUnits(
        view.getInt32(from + 1, true),
        view.getInt32(from + 6, true),
        -1,
        10_000,
      );
      if (units === UNUSUAL || view.getUint8(from) !== 32 || view.getUint8(from + 5) !== 46)
        return row;
      positions[3 * (at + row) + axis] = units / 10_000;
    }
    elements[at + row] = element;
  }
  return most;
}

export function scanBonds(
  bytes: Uint8Array,
  view: DataView,
  first: number,
  stride: number,
  most: number,
  pairs: Uint32Array,
  orders: Uint8Array,
  at: number,
  atoms: number,
): number {
  for (let row = 0, start = first; row < most; row++, start += stride) {
    const a = wholeIn(bytes, start, start + 3);
    const b = wholeIn(bytes, start + 3, start + 6);
    const order = wholeIn(bytes, start + 6, start + 9);
    if (a < 1 || b < 1 || a > atoms || b > atoms || order < 1 || order > 4) return row;
    if (!endsOnTime(view, start, 9, stride)) return row;
    pairs[2 * (at + row)] = a - 1;
    pairs[2 * (at + row) + 1] = b - 1;
    orders[at + row] = order;
  }
  return most;
}
