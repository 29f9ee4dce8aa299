import { parseNumber } from '../../io/numbers.ts';
import type { Scanner } from '../../io/scanner.ts';
import { bytesBefore, digitsValue, nonDigits } from '../../io/words.ts';
import type { AtomTable } from './atom-table.ts';

/** No count of units is this. */
export const UNUSUAL = -1e9;

/**
 * A decimal as a count of its last digit's units, from the four bytes before its point and its last
 * four, of which `fractionBytes` masks the decimals.
 */
export function decimalUnits(
  whole: number,
  fraction: number,
  fractionBytes: number,
  scale: number,
): number {
  // Of blanks, signs and digits, only digits have bit 4.
  const bits = bytesBefore((whole & 0x10101010) | 0x10000000) << 3;
  const sign = (whole ^ 0x20202020) & ~(-1 << bits);
  const high = (whole ^ 0x30303030) & (-1 << bits);
  const low = (fraction ^ 0x30303030) & fractionBytes;
  const negative = (0 - sign) >> 31;
  if (nonDigits(high) | nonDigits(low) | (sign ^ (((13 & negative) << bits) >> 8))) return UNUSUAL;
  return (((Math.imul(digitsValue(high), scale) + digitsValue(low)) ^ negative) - negative) | 0;
}

/** Reads `count` into `out`, and gives how many came before one that is no number, and so NaN. */
type FixedReader = (
  bytes: Uint8Array,
  view: DataView,
  start: number,
  count: number,
  out: Float64Array,
  at: number,
) => number;

/** Numbers of `width` columns. Those printed as by `%8.3f` take a short cut past `parseNumber`. */
export function fixedNumbers(width: number, decimals: number): FixedReader {
  const lead = width - decimals - 1;
  const usual = decimals >= 1 && decimals <= 4 && lead >= 3 && lead <= 5;
  const fractionBytes = -1 << (32 - 8 * decimals);
  const scale = usual ? 10 ** decimals : 1;
  return (bytes, view, start, count, out, at) => {
    for (let field = 0, from = start; field < count; field++, from += width) {
      if (usual && bytes[from + lead] === 46 && (lead < 5 || bytes[from] === 32)) {
        const word = view.getInt32(from + lead - 4, true);
        const whole = lead === 3 ? (word & ~255) | 32 : word;
        const fraction = view.getInt32(from + width - 4, true);
        const units = decimalUnits(whole, fraction, fractionBytes, scale);
        out[at + field] = units / scale;
        if (units !== UNUSUAL) continue;
      }
      if (Number.isNaN((out[at + field] = parseNumber(bytes, from, from + width)))) return field;
    }
    return count;
  };
}

/** The digits that fill `start` to `end` after any blanks, or -1. */
export function wholeIn(bytes: Uint8Array, start: number, end: number): number {
  let pos = start;
  while (pos < end - 1 && bytes[pos] === 32) pos++;
  let value = 0;
  for (; pos < end; pos++) {
    const digit = bytes[pos] - 48;
    if (digit >>> 0 > 9) return -1;
    value = (Math.imul(value, 10) + digit) | 0;
  }
  return value;
}

/**
 * Passes lines of `stride` bytes until the table has `count` rows or `scan` stops short. That writes
 * up to `most` rows at the table's end, from the scanner's place, and gives their count.
 */
export function readEqualLines(
  scanner: Scanner,
  table: AtomTable,
  stride: number,
  count: number,
  scan: (most: number) => number,
): void {
  // In growing batches, so that a scan of several passes wastes little when a later one stops.
  for (let batch = 2; ; batch *= 8) {
    const inWindow = Math.floor((scanner.bytes.length - scanner.pos) / stride);
    const room = (table.values.length - table.end) / table.width;
    const most = Math.min(batch, count - table.count, room, inWindow) | 0;
    const rows = most > 0 ? scan(most) : 0;
    if (rows === 0) return;
    scanner.lineStart = scanner.pos += rows * stride;
    scanner.line += rows;
    table.commit(rows);
    if (rows < most) return;
  }
}

/** Four letters as `DataView.getInt32` reads them. */
export function fourLetters(text: string): number {
  return [0, 1, 2, 3].reduce((packed, at) => (packed << 8) | text.charCodeAt(at), 0);
}
