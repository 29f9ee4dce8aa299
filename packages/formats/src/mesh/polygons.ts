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

  /**
   * Adds the `size` corners from `first` on of each row, or nothing and gives false if one is not a
   * whole number below `vertices`.
   */
  add(
    values: Float64Array,
    first: number,
    size: number,
    vertices: number,
    rows = 1,
    width = 0,
  ): boolean {
    const { corners } = this;
    const out = corners.reserve(rows * size);
    if (!copyCorners(values, first, size, vertices, rows, width, out, corners.length)) return false;
    corners.length += rows * size;
    this.sizes.add(size, rows);
    return true;
  }
}

function copyCorners(
  values: Float64Array,
  first: number,
  size: number,
  vertices: number,
  rows: number,
  width: number,
  out: Uint32Array,
  at: number,
): boolean {
  for (let row = 0, start = first; row < rows; row++, start += width) {
    for (let from = start; from < start + size; from++) {
      const vertex = values[from] | 0;
      if (vertex !== values[from] || vertex < 0 || vertex >= vertices) return false;
      out[at++] = vertex;
    }
  }
  return true;
}

export function describeBadCorner(corners: Iterable<number>, vertices: number): string {
  const bad = [...corners].find((vertex) => vertex >>> 0 !== vertex || vertex >= vertices);
  return `a face uses vertex ${bad}, but there are ${vertices} vertices, counted from 0`;
}
