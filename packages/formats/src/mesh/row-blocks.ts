import { LINE_START, ROW, scanPlain } from '../io/scan-plain.ts';
import type { Scanner } from '../io/scanner.ts';
import { viewOf } from '../io/words.ts';

/** Takes `rows` rows of `width` finite numbers, or none of them and gives false. */
export type TakeBlock = (values: Float64Array, rows: number, width: number) => boolean;

const NO_TEXTS = new Int32Array(0);
const WIDEST = 256;
const KINDS = new Uint8Array(WIDEST);
const values = new Float64Array(4096);
const state = new Int32Array(4);

/** The short cut through lines of `width` plain numbers. Gives how many it passed, up to `most`. */
export function readBlocks(scanner: Scanner, width: number, most: number, take: TakeBlock): number {
  if (width > WIDEST) return 0;
  const view = viewOf(scanner.bytes);
  const kinds = KINDS.subarray(0, width);
  let done = 0;
  while (done < most) {
    const stop = width * Math.min(most - done, Math.floor(values.length / width));
    state.set([scanner.pos, 0, 0, scanner.pos]);
    scanPlain(scanner.bytes, view, kinds, NO_TEXTS, values, stop | 0, state);
    const rows = (state[ROW] / width) | 0;
    if (rows === 0 || !take(values, rows, width)) break;
    scanner.pos = scanner.lineStart = state[LINE_START];
    scanner.line += rows;
    done += rows;
    if (state[ROW] < stop) break;
  }
  return done;
}
