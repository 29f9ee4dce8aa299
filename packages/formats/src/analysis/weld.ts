import { Growable } from '../io/growable.ts';
import type { NumberColumn } from '../types.ts';

const BATCH_POINTS = 1024;

/** Numbers distinct triples in the order of their first appearance. Equality is exact. */
export class Welder {
  /** Callers write triples here and then call `weld`. A batch keeps the hash loop tight. */
  readonly batch = new Float64Array(3 * BATCH_POINTS);
  /** The distinct triples. */
  readonly points: Growable<Float64Array>;
  private readonly batchWords = new Int32Array(this.batch.buffer);
  /** Open addressing. A slot holds 0, or a point's number plus one under its hash's high bits. */
  private slots: Int32Array;

  constructor(expected: number) {
    this.points = new Growable(Float64Array, 3 * (Math.ceil(expected) + BATCH_POINTS));
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * expected + 16)));
  }

  get count(): number {
    return this.points.length / 3;
  }

  /** Appends to `out` the number of each of the batch's first `count` triples. */
  weld(count: number, out: Growable<Uint32Array>): void {
    while (4 * (this.count + count) > 3 * this.slots.length) this.rehash();
    const { batch, slots } = this;
    const points = this.points.reserve(3 * count);
    hashBatch(batch, this.batchWords, count, slots);
    const numbers = out.reserve(count).subarray(out.length, out.length + count);
    this.points.length = 3 * match(batch, slots, points, this.count, numbers);
    out.length += count;
  }

  private rehash(): void {
    const slots = (this.slots = new Int32Array(4 * this.slots.length));
    const words = new Int32Array(this.points.array.buffer);
    const mask = slots.length - 1;
    for (let point = 0, count = this.count; point < count; point++) {
      const code = hash(words, 6 * point);
      let slot = code & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (code & ~mask) | (point + 1);
    }
  }
}

const codes = new Int32Array(BATCH_POINTS);
const touched = new Int32Array(BATCH_POINTS);

function hashBatch(batch: Float64Array, words: Int32Array, count: number, slots: Int32Array): void {
  const mask = slots.length - 1;
  // Adding zero turns -0 into 0, which has other bits.
  for (let i = 0; i < 3 * count; i++) batch[i] += 0;
  for (let i = 0; i < count; i++) codes[i] = hash(words, 6 * i);
  // A prefetch: with no branch on what is read, the table's cache misses overlap.
  for (let i = 0; i < count; i++) touched[i] = slots[codes[i] & mask];
}

/** Fills `numbers`, adding the triples that are new, and gives how many are known then. */
function match(
  batch: Float64Array,
  slots: Int32Array,
  points: Float64Array,
  known: number,
  numbers: Uint32Array,
): number {
  const mask = slots.length - 1;
  known |= 0;
  for (let i = 0; i < numbers.length; i++) {
    const x = batch[3 * i];
    const y = batch[3 * i + 1];
    const z = batch[3 * i + 2];
    const high = codes[i] & ~mask;
    let slot = codes[i] & mask;
    let found = slots[slot];
    while (found !== 0) {
      const p = 3 * (found & mask) - 3;
      if ((found & ~mask) === high && points[p] === x && points[p + 1] === y && points[p + 2] === z)
        break;
      slot = (slot + 1) & mask;
      found = slots[slot];
    }
    if (found === 0) {
      points[3 * known] = x;
      points[3 * known + 1] = y;
      points[3 * known + 2] = z;
      slots[slot] = found = high | ++known;
    }
    numbers[i] = (found & mask) - 1;
  }
  return known;
}

/** Mixes the bits of three doubles. */
function hash(words: Int32Array, at: number): number {
  let h = Math.imul(words[at] ^ Math.imul(words[at + 1], 0x2c1b3c6d), 0x85ebca6b);
  h ^= h >>> 15;
  h = Math.imul(h ^ words[at + 2] ^ Math.imul(words[at + 3], 0x297a2d39), 0xc2b2ae35);
  h ^= h >>> 15;
  h = Math.imul(h ^ words[at + 4] ^ Math.imul(words[at + 5], 0x27d4eb2f), 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  return h ^ (h >>> 15);
}

export interface Weld {
  /** For each row, its number among the distinct ones. */
  remap: Uint32Array;
  /** How many distinct rows there are. */
  count: number;
}

/** Numbers the distinct rows of `values`, which has `width` numbers a row. NaN counts as 0. */
export function weldRows(
  values: NumberColumn,
  width: 1 | 2 | 3,
  expected = values.length / width,
): Weld {
  const welder = new Welder(expected);
  const remap = new Growable(Uint32Array, values.length / width);
  const { batch } = welder;
  for (let from = 0; from < values.length;) {
    let at = 0;
    for (; from < values.length && at < batch.length; at += 3) {
      // NaN equals nothing, so many of them would pile up in one chain of the table.
      for (let k = 0; k < width; k++) batch[at + k] = values[from++] || 0;
    }
    welder.weld(at / 3, remap);
  }
  return { remap: remap.finish(), count: welder.count };
}

/** Joins vertices that share a position exactly, such as those split for uvs or normals. */
export function weldVertices(positions: Float32Array): Weld {
  return weldRows(positions, 3);
}
