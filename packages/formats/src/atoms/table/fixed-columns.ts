import { parseNumber } from '../../io/numbers.ts';

const SCALES = new Float64Array([1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9]);

/**
 * Writes the number that fills `start` to `end` to `out[at]`, or NaN, and tells which. The plain
 * right-aligned decimals that programs write take a short cut; the rest goes to `parseNumber`.
 */
export function readFixed(
  bytes: Uint8Array,
  start: number,
  end: number,
  out: Float64Array,
  at: number,
): boolean {
  let pos = start;
  while (pos < end && bytes[pos] === 32) pos++;
  const negative = bytes[pos] === 45;
  if (negative) pos++;
  let value = 0;
  let point = end - 1;
  let plain = pos < end && end - pos < 10;
  for (const first = pos; pos < end; pos++) {
    const digit = bytes[pos] - 48;
    if (digit >>> 0 < 10) value = (value * 10 + digit) | 0;
    else if (digit === -2 && point === end - 1 && pos > first && pos < point) point = pos;
    else plain = false;
  }
  if (!plain) return !Number.isNaN((out[at] = parseNumber(bytes, start, end)));
  out[at] = (negative ? -value : value) / SCALES[end - 1 - point];
  return true;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Four letters as `DataView.getInt32` reads them. */
export function fourLetters(text: string): number {
  return [0, 1, 2, 3].reduce((packed, at) => (packed << 8) | text.charCodeAt(at), 0);
}
