import { POWERS } from './numbers.ts';
import { digitsValue, nonDigits } from './words.ts';

/** What a field holds. Kinds and places are literals in the loop, where an export would be a load. */
export const [NUMBER, NUMBER_OR_MARK, TEXT] = [0, 1, 2];
/** The places in `state`: the byte, the field, the row's start in `values`, and the line's start. */
export const [POS, FIELD, ROW, LINE_START] = [0, 1, 2, 3];
/** A column's share of the cache: 256 pairs of a text of up to four bytes and its code. */
export const CACHE_WORDS = 512;
/** More than one value can take, so that words are never read past the window. */
const MARGIN = 48;

/** The key is a text's bytes as a little-endian word. */
function slotOf(field: number, key: number): number {
  return (field << 9) | ((Math.imul(key, 0x61c88647) >>> 24) << 1);
}

/** Lets `scanPlain` give `code` for a text of up to four bytes, until another takes its slot. */
export function cacheText(texts: Int32Array, field: number, text: Uint8Array, code: number): void {
  const key = text.reduceRight((word, byte) => (word << 8) | byte, 0);
  texts[slotOf(field, key)] = key;
  texts[slotOf(field, key) + 1] = code;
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
  const powers = POWERS;
  const width = kinds.length | 0;
  const last = (bytes.length - MARGIN) | 0;
  let pos = state[0];
  let field = state[1];
  let at = state[2];
  let lineStart = state[3];
  // Lengths are found by branches, not arithmetic, so that the processor can run ahead of them.
  scan: while (pos < last) {
    let word = view.getInt32(pos, true);
    let c = word & 255;
    if (c <= 32) {
      if (word === 0x20202020) pos = (pos + 4) | 0;
      else if (c === 32 || c === 9) pos = (pos + 1) | 0;
      else {
        if (field !== width || (c !== 10 && (word & 0xffff) !== 0x0a0d)) break;
        lineStart = pos = (pos + (c === 10 ? 1 : 2)) | 0;
        field = 0;
        if ((at = (at + width) | 0) === stop) break;
      }
      continue;
    }
    if (field === width) break;

    const kind = kinds[field];
    let end = pos;
    if (kind === 2) {
      let key = c;
      if ((c = (word >> 8) & 255) <= 32) end = (end + 1) | 0;
      else if ((c = (word >> 16) & 255) <= 32) {
        key = word & 0xffff;
        end = (end + 2) | 0;
      } else if ((c = word >>> 24) <= 32) {
        key = word & 0xffffff;
        end = (end + 3) | 0;
      } else {
        key = word;
        if ((c = view.getUint8((end = (end + 4) | 0))) > 32) break;
      }
      const slot = slotOf(field, key);
      if (texts[slot] !== key) break;
      values[(at + field) | 0] = texts[slot + 1];
    } else {
      const negative = c === 45;
      if (negative) word = view.getInt32((end = (end + 1) | 0), true);
      const first = end;
      let number = 0;
      let point = 0;
      // The digits on both sides of the point, up to four at a time.
      for (;;) {
        const digits = word ^ 0x30303030;
        const marks = nonDigits(digits);
        if (marks === 0) {
          number = number * 1e4 + digitsValue(digits);
          if ((end = (end + 4) | 0) - first > 28) break scan;
        } else {
          if (marks & 0x80) c = word & 255;
          else if (marks & 0x8000) {
            number = number * 10 + (digits & 255);
            c = (word >> 8) & 255;
            end = (end + 1) | 0;
          } else if (marks & 0x800000) {
            number = number * 100 + ((Math.imul(digits & 0xffff, 0xa01) >> 8) & 255);
            c = (word >> 16) & 255;
            end = (end + 2) | 0;
          } else {
            number = number * 1000 + digitsValue(digits << 8);
            c = word >>> 24;
            end = (end + 3) | 0;
          }
          if (c !== 46 || point !== 0 || end === first) break;
          point = end = (end + 1) | 0;
        }
        word = view.getInt32(end, true);
      }
      // Powers of ten up to 22 are exact doubles, so one multiplication or division rounds once.
      let power = point === 0 ? 0 : (end - point) | 0;
      if (c > 32) {
        if (end === first) {
          // CIF's "? " and ". ".
          if (kind !== 1 || negative || (c !== 63 && c !== 46)) break;
          number = NaN;
          c = view.getUint8((end = (end + 1) | 0));
        } else {
          // An exponent as C and JavaScript print it: a sign and up to three digits.
          const sign = view.getUint8(end + 1);
          let exponent = view.getUint8((end = (end + 2) | 0)) - 48;
          if ((c | 32) !== 101 || (sign !== 43 && sign !== 45) || exponent >>> 0 > 9) break;
          for (let more = 2; ((c = view.getUint8((end = (end + 1) | 0))) - 48) >>> 0 < 10; more--) {
            if (more === 0) break;
            exponent = (Math.imul(exponent, 10) + c - 48) | 0;
          }
          power = (power + Math.imul(sign - 44, exponent)) | 0;
        }
        if (c > 32) break;
      } else if (end === first) break;
      if (power !== 0) {
        if (power > 22 || power < -22) break;
        number = power < 0 ? number * powers[-power] : number / powers[power];
      }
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
