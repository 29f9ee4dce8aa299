import { BLOCK_SIZE, type IndexSet } from '../../selection/index-set.ts';

/** Tells which chunks hold a selected or labelled face. A change costs only the blocks that differ. */
export class MarkedChunks {
  readonly #chunkOfFace: Uint16Array;
  /** By block number: a set may hold one block in several places. */
  readonly #known: WeakMap<Uint32Array, number[]>[] = [];
  readonly #marked: Uint8Array;
  #sets: readonly IndexSet[] = [];

  constructor(chunkOfFace: Uint16Array, chunkCount: number) {
    this.#chunkOfFace = chunkOfFace;
    this.#marked = new Uint8Array(chunkCount);
  }

  update(sets: readonly IndexSet[]): void {
    if (sets.length === this.#sets.length && sets.every((set, i) => set === this.#sets[i])) return;
    this.#sets = [...sets];
    this.#marked.fill(0);
    for (const { blocks } of sets) {
      blocks.forEach((block, b) => {
        for (const chunk of block ? this.#chunksOf(block, b) : []) this.#marked[chunk] = 1;
      });
    }
  }

  any({ first, last }: { first: number; last: number }): boolean {
    return this.#marked.subarray(first, last + 1).includes(1);
  }

  #chunksOf(block: Uint32Array, number: number): number[] {
    const known = (this.#known[number] ??= new WeakMap());
    if (!known.has(block)) {
      const chunkOf = this.#chunkOfFace.subarray(number * BLOCK_SIZE, (number + 1) * BLOCK_SIZE);
      const found = new Uint8Array(this.#marked.length);
      for (let face = 0; face < chunkOf.length; face++) {
        if (block[face >>> 5] === 0) face |= 31;
        else if ((block[face >>> 5] >>> face) & 1) found[chunkOf[face]] = 1;
      }
      known.set(
        block,
        [...found.keys()].filter((chunk) => found[chunk]),
      );
    }
    return known.get(block)!;
  }
}
