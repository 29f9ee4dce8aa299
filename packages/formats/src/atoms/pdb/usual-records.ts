import { decimalUnits, UNUSUAL, wholeIn } from '../table/fixed-columns.ts';
import { cached } from '../table/pair-cache.ts';

/** Values a row, laid out as in `AtomRecords`. */
const WIDTH = 16;
const BLANKS = 0x20202020;
/**
 * For each text: where the four bytes that end with it start, the mask that leaves it, and its
 * field. They are record, name, altLoc, residue, chain, insertion code, segment and element.
 */
const TEXTS = Int32Array.from(
  [
    [0, -1, 3],
    [12, -1, 5],
    [13, 255, 6],
    [17, -1, 7],
    [18, 255, 8],
    [23, 255, 10],
    [72, -1, 13],
    [74, 0xffff, 14],
  ].flat(),
);

/** From "2+" or "+2"; missing otherwise. */
export function chargeOf(first: number, second: number): number {
  const digit = Math.max(first, second) - 48;
  const sign = 44 - Math.min(first, second);
  return digit >>> 0 <= 9 && Math.abs(sign) === 1 ? sign * digit : NaN;
}

/**
 * The short cut through records as the standard has them, of 66 to 80 bytes, whose texts are all
 * in `caches`: those of `TEXTS`, then the guessed elements. Gives how many it read. It takes only arrays and numbers, as `scanPlain` explains.
 */
export function scanRecords(
  bytes: Uint8Array,
  view: DataView,
  first: number,
  length: number,
  stride: number,
  most: number,
  values: Float64Array,
  end: number,
  caches: Int32Array[],
): number {
  let rows = scanNumbers(bytes, view, first, length, stride, most, values, end);
  for (let text = 0; text < 8; text++) {
    rows = scanText(view, first, length, stride, rows, values, end, caches[text], text);
  }
  return scanGuesses(view, first, stride, rows, values, end, caches[8]);
}

/** Masks those of the four bytes from `column` on that a line of this length has. */
function present(column: number, length: number): number {
  return column >= length ? 0 : -1 << (8 * Math.max(0, column + 4 - length));
}

function scanNumbers(
  bytes: Uint8Array,
  view: DataView,
  first: number,
  length: number,
  stride: number,
  most: number,
  values: Float64Array,
  end: number,
): number {
  const [early, late] = [present(66, length), present(68, length)];
  for (let row = 0, start = first, at = end; row < most; row++, start += stride, at += WIDTH) {
    if (bytes[start + length] > 13 || bytes[start + stride - 1] !== 10) return row;
    // No line may end in the columns that belong to no field.
    if (
      ((view.getInt32(start + 66) ^ BLANKS) & early) |
      ((view.getInt32(start + 68) ^ BLANKS) & late)
    )
      return row;
    if (length > 78 && (bytes[start + 78] < 32 || bytes[start + length - 1] < 32)) return row;
    if (bytes[start] === 65 && view.getUint16(start + 4) !== 0x2020) return row;
    for (let field = 0, from = start + 30; field < 5; field++) {
      // Three of %8.3f, then two of %6.2f.
      const wide = field < 3;
      if (bytes[from + (wide ? 4 : 3)] !== 46) return row;
      const word = view.getInt32(from, true);
      from += wide ? 8 : 6;
      const scale = wide ? 1000 : 100;
      const fraction = view.getInt32(from - 4, true);
      const units = decimalUnits(
        wide ? word : (word << 8) | 32,
        fraction,
        wide ? -256 : -65536,
        scale,
      );
      if (units === UNUSUAL) return row;
      values[at + (wide ? field : field + 8)] = units / scale;
    }
    const number = wholeIn(bytes, start + 22, start + 26);
    if (number < 0 || number === 9999) return row;
    values[at + 4] = wholeIn(bytes, start + 6, start + 11);
    values[at + 9] = number;
    values[at + 15] =
      length < 80 || bytes[start + 79] === 32
        ? NaN
        : chargeOf(bytes[start + 78], bytes[start + 79]);
  }
  return most;
}

function scanText(
  view: DataView,
  first: number,
  length: number,
  stride: number,
  most: number,
  values: Float64Array,
  end: number,
  cache: Int32Array,
  text: number,
): number {
  const mask = TEXTS[3 * text + 1] & present(TEXTS[3 * text], length);
  const padding = TEXTS[3 * text + 1] & ~mask & BLANKS;
  let from = first + TEXTS[3 * text];
  let at = end + TEXTS[3 * text + 2];
  for (let row = 0, key = 0, code = -1; row < most; row++, from += stride, at += WIDTH) {
    const word = (view.getInt32(from) & mask) | padding;
    if (word !== key) code = cached(cache, (key = word), 0);
    if (code < 0) return row;
    values[at] = code;
  }
  return most;
}

/** Fills in the elements that are not stated, by name and residue. */
function scanGuesses(
  view: DataView,
  first: number,
  stride: number,
  most: number,
  values: Float64Array,
  end: number,
  guesses: Int32Array,
): number {
  for (let row = 0, start = first, at = end + 14; row < most; row++, start += stride, at += WIDTH) {
    if (values[at] !== 0) continue;
    if ((values[at] = cached(guesses, view.getInt32(start + 12), view.getInt32(start + 17))) < 0)
      return row;
  }
  return most;
}
