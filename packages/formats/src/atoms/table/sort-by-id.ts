import type { AtomFrame, NumberColumn } from '../../types.ts';
import type { AtomContext } from '../reader.ts';
import { numbersOf, rowsOf } from './columns.ts';

/** Ids up to this many times as spread out as their count are ranked with a bitmap. */
const BITMAP_SPREAD = 32;

/** Puts a frame's rows in the order of its `id` column, in place. */
export function sortById(frame: AtomFrame, context: Pick<AtomContext, 'warn'>): void {
  const { columns } = frame;
  if (!columns.id) return;
  const ids = numbersOf(columns.id);
  if (ids && isAscending(ids)) return;
  const ranks = ids && (rankByBitmap(ids) ?? rankBySorting(ids));
  if (!ranks) {
    context.warn('The ids are not unique numbers, so atoms keep their order; see "fileId".');
    columns.fileId = columns.id;
    delete columns.id;
    return;
  }
  // One spare word an atom serves all the columns.
  const spare = new Int32Array(frame.count);
  for (const values of [frame.positions, ...Object.values(columns).map(rowsOf)]) {
    if (values.BYTES_PER_ELEMENT < 4) moveNarrow(values, ranks, spare);
    else moveWords(new Int32Array(values.buffer, 0, values.byteLength / 4), ranks, spare);
  }
}

function isAscending(ids: NumberColumn): boolean {
  for (let row = 1; row < ids.length; row++) if (!(ids[row] > ids[row - 1])) return false;
  return true;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Each row's new place in linear time; nothing if the ids repeat or are too spread out. */
function rankByBitmap(ids: NumberColumn): Int32Array | undefined {
  if (!(ids instanceof Int32Array)) return undefined;
  let least = ids[0];
  let most = ids[0];
  for (let row = 0; row < ids.length; row++) {
    least = Math.min(least, ids[row]);
    most = Math.max(most, ids[row]);
  }
  if (most - least > BITMAP_SPREAD * ids.length) return undefined;

  const present = new Int32Array(((most - least) >>> 5) + 1);
  const ranks = new Int32Array(ids.length);
  for (let row = 0; row < ids.length; row++) {
    const id = (ranks[row] = ids[row] - least);
    present[id >>> 5] |= 1 << id;
  }
  let seen = 0;
  const before = present.map((word) => (seen += countBits(word)) - countBits(word));
  if (seen < ids.length) return undefined;
  if (most - least + 1 === ids.length) return ranks;
  for (let row = 0; row < ids.length; row++) {
    const id = ranks[row];
    ranks[row] = before[id >>> 5] + countBits(present[id >>> 5] & ~(-1 << id));
  }
  return ranks;
}

function rankBySorting(ids: NumberColumn): Int32Array | undefined {
  const sorted = ids.toSorted();
  if (!isAscending(sorted)) return undefined;
  return new Int32Array(ids.length).map((_, row) => rowOfId(sorted, ids[row]));
}

/** The row of an id among ascending ones, or -1. */
export function rowOfId(ids: NumberColumn, id: number): number {
  const direct = (id - ids[0]) | 0;
  if (direct >= 0 && direct < ids.length && ids[direct] === id) return direct;
  let low = 0;
  for (let high = ids.length - 1; low < high;) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return ids[low] === id ? low : -1;
}

function moveWords(words: Int32Array, ranks: Int32Array, spare: Int32Array): void {
  const count = ranks.length;
  const stride = (words.length / count) | 0;
  for (let part = 0; part < stride; part++) {
    for (let row = 0; row < count; row++) spare[ranks[row]] = words[row * stride + part];
    if (stride === 1) words.set(spare);
    else for (let row = 0; row < count; row++) words[row * stride + part] = spare[row];
  }
}

function moveNarrow(values: NumberColumn, ranks: Int32Array, spare: Int32Array): void {
  const Type = values.constructor as new (buffer: ArrayBufferLike, at: 0, n: number) => Uint8Array;
  const moved = new Type(spare.buffer, 0, values.length);
  for (let row = 0; row < ranks.length; row++) moved[ranks[row]] = values[row];
  values.set(moved);
}
