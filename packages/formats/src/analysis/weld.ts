import { Growable } from '../io/growable.ts';

type Triples = Float32Array | Float64Array | Uint32Array;

const BATCH_POINTS = 1024;

/**
 * Numbers distinct triples in the order of their first appearance. They are compared as bits, so
 * callers must turn -0 into 0.
 */
export class Welder<T extends Triples> {
  /** Callers write triples here and then call `weld`. A batch keeps the hash loop tight. */
  readonly batch: T;
  count = 0;
  private readonly Type: new (buffer: ArrayBuffer) => T;
  private readonly batchWords: Int32Array<ArrayBuffer>;
  /** Words a triple: 3 or 6. */
  private readonly width: number;
  private readonly words: Growable<Int32Array<ArrayBuffer>>;
  /** Open addressing. A slot holds 0, or a point's number plus one under its hash's high bits. */
  private slots: Int32Array;

  constructor(Type: { new (buffer: ArrayBuffer): T; BYTES_PER_ELEMENT: number }, expected: number) {
    this.Type = Type;
    this.width = ((3 * Type.BYTES_PER_ELEMENT) / 4) | 0;
    this.batchWords = new Int32Array(this.width * BATCH_POINTS);
    this.batch = new Type(this.batchWords.buffer);
    this.words = new Growable(Int32Array, this.width * (Math.ceil(expected) + BATCH_POINTS));
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * expected + 16)));
  }

  /** The distinct triples, as a view that holds until the next `weld`. */
  get points(): T {
    return new this.Type(this.words.array.buffer).subarray(0, 3 * this.count) as T;
  }

  /** Appends to `out` the number of each of the batch's first `count` triples. */
  weld(count: number, out: Growable<Uint32Array>): void {
    while (4 * (this.count + count) > 3 * this.slots.length) this.rehash();
    const { batchWords, slots, width } = this;
    const words = this.words.reserve(width * count);
    hashBatch(batchWords, width, count, slots);
    const numbers = out.reserve(count).subarray(out.length, out.length + count);
    this.count = match(batchWords, width, slots, words, this.count, numbers);
    this.words.length = width * this.count;
    out.length += count;
  }

  private rehash(): void {
    const slots = (this.slots = new Int32Array(4 * this.slots.length));
    const { count, width, words } = this;
    const mask = slots.length - 1;
    for (let point = 0; point < count; point++) {
      const code = hash(words.array, width * point, width);
      let slot = code & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (code & ~mask) | (point + 1);
    }
  }
}

const codes = new Int32Array(BATCH_POINTS);
const touched = new Int32Array(BATCH_POINTS);

function hashBatch(batch: Int32Array, width: number, count: number, slots: Int32Array): void {
  const mask = slots.length - 1;
  for (let i = 0, at = 0; i < count; i++, at = (at + width) | 0) codes[i] = hash(batch, at, width);
  // A prefetch: with no branch on what is read, the table's cache misses overlap.
  for (let i = 0; i < count; i++) touched[i] = slots[codes[i] & mask];
}

/** Fills `numbers`, adding the triples that are new, and gives how many are known then. */
function match(
  batch: Int32Array,
  width: number,
  slots: Int32Array,
  points: Int32Array,
  known: number,
  numbers: Uint32Array,
): number {
  const mask = slots.length - 1;
  known |= 0;
  for (let i = 0, at = 0; i < numbers.length; i++, at = (at + width) | 0) {
    const high = codes[i] & ~mask;
    let slot = codes[i] & mask;
    let found = slots[slot];
    for (; found !== 0; found = slots[(slot = (slot + 1) & mask)]) {
      if ((found & ~mask) !== high) continue;
      const p = Math.imul(width, (found & mask) - 1);
      if (same(batch, at, points, p) && (width === 3 || same(batch, at + 3, points, p + 3))) break;
    }
    if (found === 0) {
      for (let k = 0; k < width; k++) points[width * known + k] = batch[at + k];
      slots[slot] = found = high | ++known;
    }
    numbers[i] = (found & mask) - 1;
  }
  return known;
}

function same(a: Int32Array, i: number, b: Int32Array, j: number): boolean {
  return ((a[i] ^ b[j]) | (a[i + 1] ^ b[j + 1]) | (a[i + 2] ^ b[j + 2])) === 0;
}

function hash(words: Int32Array, at: number, width: number): number {
  let h = mix(words, at, 0);
  if (width > 3) h = mix(words, at + 3, h);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  return h ^ (h >>> 15);
}

/** The shifts bring down the high bits, which are all that round floats have. */
function mix(words: Int32Array, at: number, before: number): number {
  let h = Math.imul(before ^ (before >>> 15) ^ words[at], 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 15) ^ words[at + 1], 0xc2b2ae35);
  return Math.imul(h ^ (h >>> 15) ^ words[at + 2], 0x9e3779b1);
}

export interface Weld {
  /** For each row, its number among the distinct ones. */
  remap: Uint32Array;
  /** How many distinct rows there are. */
  count: number;
}

/** Numbers the distinct rows of `values`, which has `width` numbers a row. NaN counts as 0. */
export function weldRows(
  values: Float32Array | Uint32Array,
  width: 1 | 2 | 3,
  expected = values.length / width,
): Weld {
  const Type = values instanceof Uint32Array ? Uint32Array : Float32Array;
  const welder = new Welder<typeof values>(Type, expected);
  const remap = new Growable(Uint32Array, values.length / width);
  const { batch } = welder;
  for (let from = 0; from < values.length;) {
    let at = 0;
    for (; from < values.length && at < batch.length; at += 3) {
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
