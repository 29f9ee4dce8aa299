import { Growable } from '../io/growable.ts';

/** The lengths of a run of lists. It stores nothing while they are all 3, as most faces are. */
export class ListSizes {
  count = 0;
  private stored?: Growable<Uint32Array>;

  add(size: number, times = 1): void {
    if (size !== 3 || this.stored) this.store(size, times);
    this.count += times;
  }

  private store(size: number, times: number): void {
    const stored = (this.stored ??= new Growable(Uint32Array));
    stored.padTo(this.count, 3);
    const out = stored.reserve(times);
    for (let i = 0; i < times; i++) out[stored.length++] = size;
  }

  /** Nothing where every size is 3. */
  finish(): Uint32Array | undefined {
    return this.stored?.finish();
  }
}

/** Faces as a file lists them, with any number of corners. */
export class Polygons {
  readonly corners: Growable<Uint32Array>;
  readonly sizes = new ListSizes();

  constructor(expected = 0) {
    this.corners = new Growable(Uint32Array, 3 * expected);
  }

  /** Adds the face in `row`, or gives false if a corner is not a whole number below `vertices`. */
  add(row: Float64Array, start: number, size: number, vertices: number): boolean {
    const out = this.corners.reserve(size);
    const at = this.corners.length;
    for (let i = 0; i < size; i++) {
      const vertex = row[start + i] | 0;
      if (vertex !== row[start + i] || vertex < 0 || vertex >= vertices) return false;
      out[at + i] = vertex;
    }
    this.corners.length = at + size;
    this.sizes.add(size);
    return true;
  }
}

export function describeBadCorner(corners: Iterable<number>, vertices: number): string {
  const bad = [...corners].find((vertex) => vertex >>> 0 !== vertex || vertex >= vertices);
  return `a face uses vertex ${bad}, but there are ${vertices} vertices, counted from 0`;
}
