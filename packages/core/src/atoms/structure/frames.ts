import type { AtomFile } from '@facetry/formats';
import { toStructure, type Structure } from './structure.ts';

/** Frames kept beside the one in use take no more than this. */
const CACHE_BYTES = 192 << 20;
const MOST_KEPT = 512;

function bytesOf({ positions, columns, count }: Structure): number {
  return Object.values(columns).reduce(
    (sum, column) => sum + ('labels' in column ? column.codes : column).byteLength,
    positions.byteLength + count,
  );
}

/** A file's frames, with the latest kept and the likely next one read ahead. */
export class Frames {
  readonly #file: AtomFile;
  readonly #budget: number;
  /** From the least recently used to the most. */
  readonly #kept = new Map<number, Promise<Structure>>();
  #frameBytes = 0;
  #last = 0;
  #stride = 1;
  #jumped = false;
  #count?: number;

  constructor(file: AtomFile, budget = CACHE_BYTES) {
    this.#file = file;
    this.#budget = budget;
  }

  async count(): Promise<number> {
    return (this.#count ??= await this.#file.frameCount());
  }

  async get(index: number): Promise<Structure> {
    if (index !== this.#last) this.#stride = index === this.#last - 1 ? -1 : 1;
    this.#jumped = index > 0 && Math.abs(index - this.#last) > 1;
    this.#last = index;
    const structure = await this.#read(index);
    this.#frameBytes = bytesOf(structure);
    this.#evict();
    return structure;
  }

  /** Gives the likely next frame, unless the last move was a jump. */
  async prefetch(): Promise<Structure | undefined> {
    if (!this.#count || this.#count < 2 || this.#frameBytes > this.#budget) return undefined;
    const last = this.#last;
    // A frame that cannot be read is reported when it is asked for.
    const next = this.#read((last + this.#stride + this.#count) % this.#count).catch(() => {});
    this.#evict();
    const structure = await next;
    return (this.#last === last && !this.#jumped && structure) || undefined;
  }

  #read(index: number): Promise<Structure> {
    const frame = this.#kept.get(index) ?? this.#file.frame(index).then(toStructure);
    this.#kept.delete(index);
    this.#kept.set(index, frame);
    frame.catch(() => this.#kept.delete(index));
    return frame;
  }

  #evict(): void {
    const room = 1 + Math.min(MOST_KEPT, Math.floor(this.#budget / this.#frameBytes));
    for (const index of this.#kept.keys()) {
      if (this.#kept.size > room && index !== this.#last) this.#kept.delete(index);
    }
  }
}
