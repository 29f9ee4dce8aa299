/** A place in bytes that end with a line break, so that scanning needs no other bound. */
export interface TextCursor {
  bytes: Uint8Array;
  pos: number;
}

/** Powers of ten up to here are exact doubles, so one multiplication or division rounds once. */
const EXACT_POWER = 22;
export const POWERS = Float64Array.from({ length: 2 * EXACT_POWER + 1 }, (_, n) =>
  Number(`1e${n}`),
);
const decoder = new TextDecoder();

/**
 * Parses up to `most` numbers, with blanks between them, into `out` from `at` on, and gives their
 * count. It stops at the line's end or before anything that is not a finite number. A number ends
 * at a blank, a line break or the byte `stop`. Up to 15 digits round correctly; longer ones may
 * be off in the last bit or two of a double, but always by the same as in `scanPlain`.
 */
export function scanNumbers(
  cursor: TextCursor,
  out: Float64Array,
  at: number,
  most: number,
  stop: number,
): number {
  const bytes = cursor.bytes;
  let pos = cursor.pos;
  let count = 0;
  while (count < most) {
    let c = bytes[pos];
    while (c <= 32 && c !== 10 && c !== 13) c = bytes[++pos];
    if (c <= 32) break;
    const start = pos;
    const negative = c === 45;
    if (negative || c === 43) c = bytes[++pos];

    // The first nine digits fit an integer, which is several times faster to build than a double.
    const first = pos;
    let whole = 0;
    while (c >= 48 && c <= 57) {
      whole = (Math.imul(whole, 10) + c - 48) | 0;
      c = bytes[++pos];
    }
    let digits = pos - first;
    if (c <= 32 && digits > 0 && digits < 10 && !negative) {
      out[at + count++] = whole;
      continue;
    }
    let value = digits < 10 ? whole : withDigits(0, bytes, first, pos);
    let power = 0;
    if (c === 46) {
      const point = ++pos;
      c = bytes[pos];
      while (c >= 48 && c <= 57) c = bytes[++pos];
      value = withDigits(value, bytes, point, pos);
      power = point - pos;
      digits -= power;
    }

    const mantissaEnd = pos;
    let exponent = 0;
    if (c > 32 && c !== stop) {
      // E, Fortran's D, or its bare sign before three digits, as in 1.5-100.
      const lettered = (c | 33) === 101;
      if (lettered) c = bytes[++pos];
      const down = c === 45;
      if (down || c === 43) c = bytes[++pos];
      const from = pos;
      while (c >= 48 && c <= 57) {
        if (exponent < 1e6) exponent = exponent * 10 + (c - 48);
        c = bytes[++pos];
      }
      const complete = lettered ? pos > from : pos - from === 3 && power < 0;
      if (!complete || (c > 32 && c !== stop)) digits = 0;
      if (down) exponent = 0 - exponent;
      power += exponent;
    }

    if (digits === 0) {
      pos = start;
      break;
    }
    if (power !== 0 || digits > 40) {
      const far = digits > 15 ? 2 * EXACT_POWER : EXACT_POWER;
      if (digits > 40 || power > EXACT_POWER || power < -far) {
        value = Number(`${decoder.decode(bytes.subarray(first, mantissaEnd))}e${exponent}`);
        if (value === Infinity) {
          pos = start;
          break;
        }
      } else value = power < 0 ? value / POWERS[-power] : value * POWERS[power];
    }
    out[at + count++] = negative ? -value : value;
  }
  cursor.pos = pos;
  return count;
}

/** Appends digits four at a time, as `scanPlain` does: where sums round, both must round alike. */
function withDigits(value: number, bytes: Uint8Array, start: number, end: number): number {
  for (let pos = start; pos < end;) {
    const from = pos;
    let group = 0;
    for (; pos < end && pos < from + 4; pos++) group = group * 10 + bytes[pos] - 48;
    value = value * POWERS[pos - from] + group;
  }
  return value;
}

const field: TextCursor = { bytes: new Uint8Array(128), pos: 0 };
const parsed = new Float64Array(1);

/** The number that fills `start` to `end`, blanks aside, or NaN. It may touch its neighbours. */
export function parseNumber(bytes: Uint8Array, start: number, end: number): number {
  return parseField(bytes, start, end) ? parsed[0] : NaN;
}

// The value goes through `parsed`, because a returned double is boxed unless the call is inlined.
function parseField(bytes: Uint8Array, start: number, end: number): boolean {
  while (start < end && bytes[start] <= 32) start++;
  while (start < end && bytes[end - 1] <= 32) end--;
  const negative = bytes[start] === 45;
  let pos = negative ? start + 1 : start;
  let value = 0;
  let digits = 0;
  let point = -1;
  for (; pos < end; pos++) {
    const c = bytes[pos];
    if (c >= 48 && c <= 57) {
      value = value * 10 + (c - 48);
      digits++;
    } else if (c === 46 && point < 0) point = digits;
    else break;
  }
  if (pos === end && digits > 0 && digits <= 15) {
    if (point >= 0) value /= POWERS[digits - point];
    parsed[0] = negative ? -value : value;
    return true;
  }

  const length = end - start;
  if (length <= 0 || length >= field.bytes.length) return false;
  for (let i = 0; i < length; i++) field.bytes[i] = bytes[start + i];
  field.bytes[length] = 10;
  field.pos = 0;
  return scanNumbers(field, parsed, 0, 1, 0) === 1 && field.pos === length;
}
