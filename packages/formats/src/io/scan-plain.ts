import { digitsValue, nonDigits } from './words.ts';

/** What a field holds. Kinds and places are literals in the loop, where an export would be a load. */
export const [NUMBER, NUMBER_OR_MARK, TEXT] = [0, 1, 2];
/** The places in `state`: the byte, the field, the row's start in `values`, and the line's start. */
export const [POS, FIELD, ROW, LINE_START] = [0, 1, 2, 3];
/** A column's share of the cache: 256 pairs of a text of up to four bytes and its code. */
export const CACHE_WORDS = 512;
/** More than one value can take, so that words are never read past the window. */
const MARGIN = 48;
/** These are exact doubles, so one multiplication or division rounds once. */
const POWERS = Float64Array.from({ length: 23 }, (_, n) => Number(`1e${n}`));

export function slotOf(field: number, key: number): number {
  return (field << 9) | ((Math.imul(key, 0x61c88647) >>> 24) << 1);
}

/**
 * Reads plain numbers and cached texts, row after row, until `values` is filled up to `stop` or
 * something else comes. It takes only arrays and numbers: compiled code that knows an object's shape
 * is thrown away when the last such object is collected, and so between any two files.
 */
export function scanPlain(
  bytes: Uint8Array,
  view: DataView,
  kinds: Uint8Array,
  texts: Int32Array,
  values: Float64Array,
  stop: number,
  state: Int32Array,
): void {
  const width = kinds.length | 0;
  const last = (bytes.length - MARGIN) | 0;
  let pos = state[0];
  let field = state[1];
  let at = state[2];
  let lineStart = state[3];
  // Lengths are found by branches, not arithmetic, so that the processor can run ahead of them.
  while (pos < last) {
    let c = bytes[pos];
    if (c === 32 || c === 9) {
      pos = (pos + 1) | 0;
      continue;
    }
    if (field === width) {
      if (c === 10) pos = (pos + 1) | 0;
      else if (c === 13 && bytes[pos + 1] === 10) pos = (pos + 2) | 0;
      else break;
      lineStart = pos;
      field = 0;
      if ((at = (at + width) | 0) === stop) break;
      continue;
    }

    const kind = kinds[field];
    let end = pos;
    if (kind === 2) {
      let key = 0;
      for (; c > 32; c = bytes[(end = (end + 1) | 0)]) key = (key << 8) | c;
      const slot = slotOf(field, key);
      if (texts[slot] !== key || key === 0 || end - pos > 4) break;
      values[(at + field) | 0] = texts[slot + 1];
    } else {
      const negative = c === 45;
      if (negative) c = bytes[(end = (end + 1) | 0)];
      const first = end;
      let whole = 0;
      for (; (c - 48) >>> 0 < 10; c = bytes[(end = (end + 1) | 0)]) {
        whole = (Math.imul(whole, 10) + c - 48) | 0;
      }
      let number = whole;
      if (((end - first - 1) | 0) >>> 0 > 8) {
        // CIF's "? " and ". ".
        if (kind !== 1 || end > pos || (c !== 63 && c !== 46) || bytes[++end] !== 32) break;
        number = NaN;
        c = 32;
      } else if (c === 46) {
        const point = (end = (end + 1) | 0);
        let digits = view.getInt32(end, true) ^ 0x30303030;
        while (nonDigits(digits) === 0 && end - point < 20) {
          number = number * 1e4 + digitsValue(digits);
          digits = view.getInt32((end = (end + 4) | 0), true) ^ 0x30303030;
        }
        for (c = bytes[end]; (c - 48) >>> 0 < 10; c = bytes[(end = (end + 1) | 0)]) {
          number = number * 10 + (c - 48);
        }
        let power = (end - point) | 0;
        if ((c | 32) === 101) {
          // An exponent as C and JavaScript print it: a sign and one or two digits.
          const sign = bytes[end + 1];
          let exponent = bytes[end + 2] - 48;
          if ((sign !== 43 && sign !== 45) || exponent >>> 0 > 9) break;
          c = bytes[(end = (end + 3) | 0)];
          if ((c - 48) >>> 0 < 10) {
            exponent = 10 * exponent + c - 48;
            c = bytes[(end = (end + 1) | 0)];
          }
          power = (power + Math.imul(sign - 44, exponent)) | 0;
        }
        if (power > 22 || power < -22 || end - point > 26) break;
        number = power < 0 ? number * POWERS[-power] : number / POWERS[power];
      }
      if (c > 32) break;
      values[(at + field) | 0] = negative ? -number : number;
    }
    field = (field + 1) | 0;
    pos = c === 32 ? (end + 1) | 0 : end;
  }
  state[0] = pos;
  state[1] = field;
  state[2] = at;
  state[3] = lineStart;
}
