import { BLOCK_WORDS, type Block } from './index-set.ts';

/** Collects indices in the blocks of an `IndexSet`, which can cross from a worker as they are. */
export class IndexSetBuilder {
  readonly blocks: Block[];

  /** Blocks that are given must be the builder's own if anything is to be added. */
  constructor(blocks: Block[] = []) {
    this.blocks = blocks;
  }

  add(index: number): void {
    this.#blockOf(index)[(index & 0xffff) >>> 5] |= 1 << (index & 31);
  }

  /** Adds `start` up to, but not including, `end`. */
  addRun(start: number, end: number): void {
    for (let at = start; at < end;) {
      const length = Math.min(32 - (at & 31), end - at);
      this.#blockOf(at)[(at & 0xffff) >>> 5] |= (-1 >>> (32 - length)) << (at & 31);
      at += length;
    }
  }

  /** Adds the indices from `list[start]` up to `list[end]` that `except` does not have. */
  addEach(list: Uint32Array, start: number, end: number, except: IndexSetBuilder): void {
    const all = except.blocks.length === 0;
    for (let at = start; at < end; at++) if (all || !except.has(list[at])) this.add(list[at]);
  }

  has(index: number): boolean {
    const block = this.blocks[index >>> 16];
    return block !== undefined && (block[(index & 0xffff) >>> 5] & (1 << (index & 31))) !== 0;
  }

  #blockOf(index: number): Uint32Array {
    return (this.blocks[index >>> 16] ??= new Uint32Array(BLOCK_WORDS));
  }
}
