/** Indices a block holds: 2,048 words, which is also one row of the selection texture. */
export const BLOCK_SIZE = 65_536;
export const BLOCK_WORDS = BLOCK_SIZE / 32;

export type Block = Uint32Array | undefined;

function countBits(block: Block): number {
  let total = 0;
  for (let i = 0; block && i < BLOCK_WORDS; i++) {
    let word = block[i] - ((block[i] >>> 1) & 0x55555555);
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
    total += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return total;
}

const lows = new Uint16Array(BLOCK_SIZE);

/** A block's members in rising order, counted from its start. The next call overwrites them. */
export function membersOf(block: Block): Uint16Array {
  let length = 0;
  for (let w = 0; block && w < BLOCK_WORDS; w++) {
    for (let word = block[w] | 0; word !== 0; word &= word - 1) {
      lows[length++] = w * 32 + 31 - Math.clz32(word & -word);
    }
  }
  return lows.subarray(0, length);
}

function sameBits(a: Block, b: Block): boolean {
  if (a === b || !a || !b) return a === b;
  for (let i = 0; i < BLOCK_WORDS; i++) if (a[i] !== b[i]) return false;
  return true;
}

/**
 * An immutable set of face or atom indices, at a bit an element. Sets made from one another share
 * the blocks that did not change, so undo steps and GPU uploads cost only what differs.
 */
export class IndexSet implements Iterable<number> {
  static readonly empty: IndexSet = new IndexSet([]);

  readonly size: number;
  /** @internal A block with no member is absent. */
  readonly blocks: readonly Block[];
  readonly #counts: readonly number[];

  private constructor(blocks: readonly Block[], known?: IndexSet) {
    const counts = Array.from(blocks, (block, b) =>
      block && block === known?.blocks[b] ? known.#counts[b] : countBits(block),
    );
    this.#counts = counts;
    this.blocks = counts.map((count, b) => (count ? blocks[b] : undefined));
    this.size = counts.reduce((sum, count) => sum + count, 0);
  }

  static from(indices: Iterable<number>): IndexSet {
    if (indices instanceof IndexSet) return indices;
    const indexed = Array.isArray(indices) || ArrayBuffer.isView(indices);
    const list = (indexed ? indices : [...indices]) as ArrayLike<number>;
    const blocks: Block[] = [];
    for (let i = 0; i < list.length; i++) {
      const index = list[i];
      if (index >>> 0 !== index) {
        throw new RangeError(`An index must be a whole number from 0 to 2³² − 1, not ${index}.`);
      }
      const block = (blocks[index >>> 16] ??= new Uint32Array(BLOCK_WORDS));
      block[(index & 0xffff) >>> 5] |= 1 << (index & 31);
    }
    return new IndexSet(blocks);
  }

  /** Index `i` is a member if bit `i % 32` of word `i / 32` is set. */
  static fromBits(words: Uint32Array): IndexSet {
    const blocks: Block[] = [];
    for (let start = 0; start < words.length; start += BLOCK_WORDS) {
      const block = new Uint32Array(BLOCK_WORDS);
      block.set(words.subarray(start, start + BLOCK_WORDS));
      blocks.push(block);
    }
    return new IndexSet(blocks);
  }

  /** @internal Takes the blocks over. */
  static fromBlocks(blocks: readonly Block[]): IndexSet {
    return new IndexSet(blocks);
  }

  /** Every index below `count`. */
  static all(count: number): IndexSet {
    const full = new Uint32Array(BLOCK_WORDS).fill(0xffffffff);
    const last = new Uint32Array(BLOCK_WORDS);
    const rest = count % BLOCK_SIZE;
    last.fill(0xffffffff, 0, rest >>> 5)[rest >>> 5] = 2 ** (rest & 31) - 1;
    const length = Math.floor(count / BLOCK_SIZE);
    return new IndexSet([...Array.from({ length }, () => full), last]);
  }

  has(index: number): boolean {
    const block = index >>> 0 === index ? this.blocks[index >>> 16] : undefined;
    return !!block && ((block[(index & 0xffff) >>> 5] >>> (index & 31)) & 1) === 1;
  }

  union(other: IndexSet): IndexSet {
    return this.#combine(other, -1, -1, -1);
  }

  difference(other: IndexSet): IndexSet {
    return this.#combine(other, -1, 0, 0);
  }

  intersection(other: IndexSet): IndexSet {
    return this.#combine(other, 0, -1, 0);
  }

  symmetricDifference(other: IndexSet): IndexSet {
    return this.#combine(other, -1, 0, -1);
  }

  /** The members below `count`. */
  below(count: number): IndexSet {
    if (this.blocks.length * BLOCK_SIZE <= count) return this;
    const cut = Math.floor(count / BLOCK_SIZE);
    const edge = new IndexSet([this.blocks[cut]]).intersection(IndexSet.all(count % BLOCK_SIZE));
    const kept = new IndexSet([...this.blocks.slice(0, cut), edge.blocks[0]], this);
    return kept.size === this.size ? this : kept;
  }

  equals(other: IndexSet): boolean {
    if (other === this) return true;
    return (
      this.size === other.size && this.blocks.every((block, b) => sameBits(block, other.blocks[b]))
    );
  }

  /** The members in rising order. Much faster than iterating, for millions. */
  toArray(): Uint32Array {
    const members = new Uint32Array(this.size);
    let length = 0;
    this.blocks.forEach((block, b) => {
      const own = membersOf(block);
      for (let n = 0; n < own.length; n++) members[length++] = b * BLOCK_SIZE + own[n];
    });
    return members;
  }

  *[Symbol.iterator](): Iterator<number> {
    for (const [b, block] of this.blocks.entries()) {
      for (const low of membersOf(block).slice()) yield b * BLOCK_SIZE + low;
    }
  }

  toJSON(): number[] {
    return [...this];
  }

  /** Each mask is all ones to keep, or zero to drop: what only this set has, both, only the other. */
  #combine(other: IndexSet, ours: number, both: number, theirs: number): IndexSet {
    const length = Math.max(this.blocks.length, other.blocks.length);
    const blocks = Array.from({ length }, (_, b): Block => {
      const [x, y] = [this.blocks[b], other.blocks[b]];
      if (!x || !y) return (ours ? x : undefined) ?? (theirs ? y : undefined);
      const block = new Uint32Array(BLOCK_WORDS);
      let changed = 0;
      for (let i = 0; i < BLOCK_WORDS; i++) {
        block[i] = (x[i] & ~y[i] & ours) | (x[i] & y[i] & both) | (~x[i] & y[i] & theirs);
        changed |= block[i] ^ x[i];
      }
      return changed ? block : x;
    });
    const unchanged = blocks.every((block, b) => block === this.blocks[b]);
    return unchanged ? this : new IndexSet(blocks, this);
  }
}
