import { CACHE_WORDS, LINE_START, NUMBER, ROW, scanPlain, slotOf, TEXT } from '../io/scan-plain.ts';
import type { Scanner } from '../io/scanner.ts';
import { viewOf } from '../io/words.ts';

/** Takes `rows` rows of `width` finite numbers, or none of them and gives false. */
export type TakeBlock = (values: Float64Array, rows: number, width: number) => boolean;

/** After a shorter run of like rows than this, as many are read singly before the next try. */
export const SHORT_RUN = 16;

const texts = new Int32Array(CACHE_WORDS);
const WIDEST = 256;
const KINDS = new Uint8Array(WIDEST);
const values = new Float64Array(4096);
const state = new Int32Array(4);

/**
 * The short cut through lines of `width` plain numbers. Gives how many it passed, up to `most`. With
 * a `keyword`, whose letters are packed with the last lowest, that stands for the first of them.
 */
export function readBlocks(
  scanner: Scanner,
  width: number,
  most: number,
  take: TakeBlock,
  keyword = 0,
): number {
  if (width > WIDEST) return 0;
  const view = viewOf(scanner.bytes);
  const kinds = KINDS.subarray(0, width);
  kinds[0] = keyword ? TEXT : NUMBER;
  texts.fill(0)[slotOf(0, keyword)] = keyword;
  let done = 0;
  while (done < most) {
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
