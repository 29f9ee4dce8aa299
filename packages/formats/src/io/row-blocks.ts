import type { NumberColumn } from '../types.ts';
import type { Growable } from './growable.ts';
import { CACHE_WORDS, cacheText, LINE_START, ROW, scanPlain, TEXT } from './scan-plain.ts';
import type { Scanner } from './scanner.ts';
import { viewOf } from './words.ts';

/** Takes `rows` rows of `width` finite numbers, or none of them and gives false. */
export type TakeBlock = (values: Float64Array, rows: number, width: number) => boolean;

/** What each field of a line holds, as `scanPlain` takes it. */
export interface RowPattern {
  kinds: Uint8Array;
  texts: Int32Array;
}

/** After a shorter run of like rows than this, as many are read singly before the next try. */
export const SHORT_RUN = 16;

const values = new Float64Array(4096);
const state = new Int32Array(4);

/**
 * Lines of `width` numbers, but for the fields in `words`: those hold one of the listed words, of up
 * to four letters, and give its place in the list. A late word may have to be read the slow way.
 */
export function rowPattern(width: number, words: (readonly string[])[] = []): RowPattern {
  const kinds = new Uint8Array(width);
  const texts = new Int32Array(CACHE_WORDS * words.length);
  words.forEach((list, field) => {
    if (list.length > 0) kinds[field] = TEXT;
    for (let code = list.length - 1; code >= 0; code--) {
      const letters = Uint8Array.from(list[code], (letter) => letter.charCodeAt(0));
      cacheText(texts, field, letters, code);
    }
  });
  return { kinds, texts };
}

/** The short cut through lines of one pattern. Gives how many it passed, up to `most`. */
export function readBlocks(
  scanner: Scanner,
  { kinds, texts }: RowPattern,
  most: number,
  take: TakeBlock,
): number {
  const view = viewOf(scanner.bytes);
  const width = kinds.length;
  let done = 0;
  while (done < most && width <= values.length) {
    const stop = width * Math.min(most - done, Math.floor(values.length / width));
    state.set([scanner.pos, 0, 0, scanner.pos]);
    scanPlain(scanner.bytes, view, kinds, texts, values, stop | 0, state);
    const rows = (state[ROW] / width) | 0;
    if (rows === 0 || !take(values, rows, width)) break;
    scanner.pos = scanner.lineStart = state[LINE_START];
    scanner.line += rows;
    done += rows;
    if (state[ROW] < stop) break;
  }
  return done;
}

/** Passes up to `most` lines, or none, and gives their count. */
export type ShortCut = (most: number) => number;

/** `readBlocks` for a caller that tries it before every line. */
export function shortCut(scanner: Scanner, pattern: RowPattern, take: TakeBlock): ShortCut {
  let nextTry = 0;
  return (most) => {
    if (scanner.line < nextTry) return 0;
    const run = readBlocks(scanner, pattern, most, take);
    if (run < SHORT_RUN) nextTry = scanner.line + SHORT_RUN;
    return run;
  };
}

/** Appends the `count` fields from `first` on of each row. */
export function appendFields(
  list: Growable<NumberColumn>,
  block: Float64Array,
  rows: number,
  width: number,
  first: number,
  count: number,
): void {
  const out = list.reserve(rows * count);
  for (let field = 0; field < count; field++) {
    copyField(block, first + field, rows * width, width, out, list.length + field, count);
  }
  list.length += rows * count;
}

function copyField(
  block: Float64Array,
  from: number,
  end: number,
  width: number,
  out: NumberColumn,
  to: number,
  step: number,
): void {
  for (; from < end; from += width, to += step) out[to] = block[from];
}

/** Whether every row has `value` in this field. */
export function allHave(
  block: Float64Array,
  rows: number,
  width: number,
  field: number,
  value: number,
): boolean {
  for (let at = field; at < rows * width; at += width) if (block[at] !== value) return false;
  return true;
}
