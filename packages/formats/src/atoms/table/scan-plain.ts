import { bytesBefore, digitsValue, nonDigits } from './words.ts';

/** The places in `state`: the byte, the field, the row's start in `values`, and the line's start. */
export const [POS, FIELD, ROW, LINE_START] = [0, 1, 2, 3];
/** What a field holds. */
export const NUMBER = 0;
export const NUMBER_OR_MARK = 1;
export const TEXT = 2;
/** A column's share of the cache: 256 pairs of a text of up to four bytes and its code. */
export const CACHE_WORDS = 512;
/** More than one value can take, so that words are never read past the window. */
const MARGIN = 48;

const POWERS = new Int32Array([1, 10, 100, 1000]);

export function slotOf(field: number, key: number): number {
  return (field << 9) | ((Math.imul(key, 0x61c88647) >>> 24) << 1);
}

/**
 * Reads plain decimals and cached texts, row after row, until `values` is filled up to `stop` or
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
  const width = kinds.length;
  const last = bytes.length - MARGIN;
  let pos = state[POS];
  let field = state[FIELD];
  let at = state[ROW];
  let lineStart = state[LINE_START];
  while (pos < last) {
    let word = view.getInt32(pos, true);
    if ((word & 255) === 32) {
      pos += word === 0x20202020 ? 4 : bytesBefore(word ^ 0x20202020);
      continue;
    }
    if (field === width) {
      if ((word & 255) === 10) pos += 1;
      else if ((word & 0xffff) === 0x0a0d) pos += 2;
      else break;
      lineStart = pos;
      field = 0;
      if ((at += width) === stop) break;
      continue;
    }

    const kind = kinds[field];
    if (kind === TEXT) {
      const blanks = (word - 0x21212121) & ~word & 0x80808080;
      const length = blanks === 0 ? 4 : bytesBefore(blanks);
      if (blanks !== 0) word &= ~(-1 << (length << 3));
      const slot = slotOf(field, word);
      const after = bytes[pos + length];
      if (texts[slot] !== word || word === 0 || after > 32) break;
      values[at + field++] = texts[slot + 1];
      pos += after === 32 ? length + 1 : length;
      continue;
    }

    const negative = (((word & 255) ^ 45) - 1) >>> 31;
    let end = pos + negative;
    let digits = view.getInt32(end, true) ^ 0x30303030;
    let marks = nonDigits(digits);
    let value = 0;
    if (marks === 0) {
      value = digitsValue(digits);
      marks = nonDigits((digits = view.getInt32((end += 4), true) ^ 0x30303030));
    }
    let length = marks === 0 ? 0 : bytesBefore(marks);
    value =
      (Math.imul(value, POWERS[length]) + digitsValue((digits << 8) << (24 - (length << 3)))) | 0;
    end += length;
    let after = bytes[end];
    let number = value;
    const hasDigits = end > pos + negative;
    if (after === 46) {
      let scale = 1;
      marks = nonDigits((digits = view.getInt32(++end, true) ^ 0x30303030));
      for (; marks === 0 && scale < 1e16; scale *= 1e4) {
        number = number * 1e4 + digitsValue(digits);
        marks = nonDigits((digits = view.getInt32((end += 4), true) ^ 0x30303030));
      }
      length = marks === 0 ? 0 : bytesBefore(marks);
      const power = POWERS[length];
      number =
        (number * power + digitsValue((digits << 8) << (24 - (length << 3)))) / (scale * power);
      after = bytes[(end += length)];
    }

    if (hasDigits && after <= 32) {
      values[at + field++] = number * (1 - 2 * negative);
      pos = after === 32 ? end + 1 : end;
    } else if (
      kind === NUMBER_OR_MARK &&
      ((word & 0xffff) === 0x203f || (word & 0xffff) === 0x202e)
    ) {
      // CIF's "? " and ". ".
      values[at + field++] = NaN;
      pos += 2;
    } else break;
  }
  state[POS] = pos;
  state[FIELD] = field;
  state[ROW] = at;
  state[LINE_START] = lineStart;
}
