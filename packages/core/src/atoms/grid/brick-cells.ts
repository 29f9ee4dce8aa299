import type { BrickPlan } from './brick-plan.ts';
import type { SortedBricks } from './brick-sort.ts';
import { layOutCells, type CellLayout } from './cell-layout.ts';
import { byCorner, countTouches } from './footprint.ts';
import { HEADER_TEXELS } from './grid.ts';
import type { Pages } from './pages.ts';
import { inRuns, RUN } from '../../workers/runs.ts';

/** A ray tests every entry of a cell, so past this a draw could trip the GPU's watchdog. */
const MOST_IN_CELL = 65_536;
/** More would leave an entry under two bits a coordinate. */
const MOST_IN_BRICK = 2 ** 25 - 1;
const SIGN_BIT = 1 << 31;

function overlapError(): Error {
  const most = MOST_IN_CELL.toLocaleString('en-US');
  return new Error(`More than ${most} atoms overlap in one place. Check the radius and the unit.`);
}

function atLeast(array: Int32Array, length: number): Int32Array {
  return array.length >= length ? array : new Int32Array(Math.ceil(length * 1.25));
}

function zeros(array: Int32Array, length: number): Int32Array {
  return atLeast(array, length).fill(0, 0, length);
}

/** Arrays that a simulation has not filled yet hold millions of atoms at one point. */
function repeatsLast(
  records: Float32Array,
  radii: Float32Array | undefined,
  record: number,
): boolean {
  const at = 4 * record;
  return (
    records[at] === records[at - 4] &&
    records[at + 1] === records[at - 3] &&
    records[at + 2] === records[at - 2] &&
    !(radii && radii[record] > radii[record - 1])
  );
}

/** Writes the texels of one brick after another (see `GridTexels`), reusing its scratch space. */
export class BrickCells {
  /** Whether it has left out a sphere that the one before hides. */
  thinned = false;
  readonly #grid: BrickPlan & SortedBricks;
  readonly #solid: boolean;
  readonly #pages: Pages;
  /** For each sphere: its footprint among the cells, and its entry in the lowest of them. */
  #placed: Int32Array = new Int32Array();
  #placedCount = 0;
  /** How many spheres have each footprint. */
  #tally: Int32Array = new Int32Array();
  /** How many entries each cell has. */
  #counts: Int32Array = new Int32Array();
  /** For each cell: the word for its next entry, and where that goes on after the third. */
  #cursors: Int32Array = new Int32Array();
  /** One run of `#placed`, parted by span. */
  readonly #bySpan = new Int32Array(8 * 2 * RUN);
  readonly #spanEnds = new Int32Array(8);

  constructor(grid: BrickPlan & SortedBricks, solid: boolean, pages: Pages) {
    this.#grid = grid;
    this.#solid = solid;
    this.#pages = pages;
  }

  /** Returns the texel at which the brick starts. */
  write(brick: number): number {
    const [first, end] = this.#grid.starts.subarray(brick, brick + 2);
    if (end - first > MOST_IN_BRICK) throw overlapError();
    const layout = layOutCells(this.#grid, brick);
    const { low, counts, step, cellSteps, marginSteps, reach, bits } = layout;
    const cells = counts[0] * counts[1] * counts[2];
    const cellShifts = byCorner(1, counts[0], counts[0] * counts[1]);
    const entryShifts = byCorner(cellSteps, cellSteps << bits, cellSteps << (2 * bits));
    this.#placed = atLeast(this.#placed, 2 * (end - first));
    this.#placedCount = 0;
    this.#tally = zeros(this.#tally, 8 * cells);
    this.#counts = zeros(this.#counts, cells + cellShifts[7]);
    this.#cursors = atLeast(this.#cursors, 2 * cells);

    inRuns(end - first, (from, to) => this.#place(layout, first, from, to));
    this.thinned ||= this.#placedCount < end - first;
    countTouches(this.#tally, cells, cellShifts, this.#counts);
    const words = this.#pages.take(this.#reserve(cells));
    const address = (this.#pages.length - words.length) / 4;
    inRuns(this.#placedCount, (from, to) => this.#fill(words, cellShifts, entryShifts, from, to));
    this.#link(words, cells, address);

    const floats = new Float32Array(words.buffer, words.byteOffset, 4 * HEADER_TEXELS);
    floats.set([...low, step * cellSteps]);
    words.set([...counts, first], 4);
    // An entry is up to half a step's diagonal from the true centre.
    floats.set([cellSteps, marginSteps, reach / step + 0.88, bits], 8);
    return address;
  }

  #place(layout: CellLayout, first: number, from: number, to: number): void {
    const { records, radii, slack, reach } = this.#grid;
    const cellSteps = layout.cellSteps | 0;
    const marginSteps = +layout.marginSteps;
    const bits = layout.bits | 0;
    const placed = this.#placed;
    const tally = this.#tally;
    const solid = this.#solid;
    // Destructured numbers stay boxed in the loop.
    const lx = +layout.low[0];
    const ly = +layout.low[1];
    const lz = +layout.low[2];
    const nx = layout.counts[0] | 0;
    const ny = layout.counts[1] | 0;
    const nz = layout.counts[2] | 0;
    const perStep = 1 / layout.step;
    const perCell = 1 / cellSteps;
    let at = 2 * this.#placedCount;
    let r = (reach + slack) * perStep;
    for (let k = from; k < to; k++) {
      const record = first + k;
      if (solid && k > 0 && repeatsLast(records, radii, record)) continue;
      if (radii) r = (radii[record] + slack) * perStep;
      const x = (records[4 * record] - lx) * perStep;
      const y = (records[4 * record + 1] - ly) * perStep;
      const z = (records[4 * record + 2] - lz) * perStep;
      // Cutting off the fraction also takes what starts before the brick to its first cell.
      const x0 = ((x - r) * perCell) | 0;
      const y0 = ((y - r) * perCell) | 0;
      const z0 = ((z - r) * perCell) | 0;
      const footprint =
        ((x0 + nx * (y0 + ny * z0)) << 3) |
        (Math.min(((x + r) * perCell) | 0, nx - 1) - x0) |
        ((Math.min(((y + r) * perCell) | 0, ny - 1) - y0) << 1) |
        ((Math.min(((z + r) * perCell) | 0, nz - 1) - z0) << 2);
      tally[footprint]++;
      placed[at++] = footprint;
      placed[at++] =
        (((x + marginSteps) | 0) - x0 * cellSteps) |
        ((((y + marginSteps) | 0) - y0 * cellSteps) << bits) |
        ((((z + marginSteps) | 0) - z0 * cellSteps) << (2 * bits)) |
        ((k + 1) << (3 * bits));
    }
    this.#placedCount = at >> 1;
  }

  /** Gives each long list its overflow, and returns the brick's length in words. */
  #reserve(cells: number): number {
    const counts = this.#counts;
    const cursors = this.#cursors;
    let length = 4 * (HEADER_TEXELS + cells);
    for (let cell = 0; cell < cells; cell++) {
      const count = counts[cell];
      if (count > MOST_IN_CELL) throw overlapError();
      const own = 4 * (HEADER_TEXELS + cell);
      const long = (4 - count) >> 31;
      cursors[2 * cell] = own;
      cursors[2 * cell + 1] = (length - own - 3) & long;
      length += count & ~3 & long;
    }
    return length;
  }

  /** Spheres of one span go together, since a loop over each one's corners is mispredicted. */
  #fill(
    words: Int32Array,
    cellShifts: Int32Array,
    entryShifts: Int32Array,
    from: number,
    to: number,
  ): void {
    const placed = this.#placed;
    const cursors = this.#cursors;
    const bySpan = this.#bySpan;
    const ends = this.#spanEnds;
    for (let span = 0; span < 8; span++) ends[span] = 2 * RUN * span;
    for (let k = from; k < to; k++) {
      const footprint = placed[2 * k];
      const at = ends[footprint & 7];
      ends[footprint & 7] = at + 2;
      bySpan[at] = footprint >> 3;
      bySpan[at + 1] = placed[2 * k + 1];
    }
    for (let span = 0; span < 8; span++) {
      for (let corner = 0; corner <= span; corner++) {
        if (corner & ~span) continue;
        const cellShift = cellShifts[corner];
        const entryShift = entryShifts[corner];
        for (let at = 2 * RUN * span, end = ends[span]; at < end; at += 2) {
          const cell = (bySpan[at] + cellShift) | 0;
          const next = cursors[cell << 1];
          cursors[cell << 1] = (next + 1) | 0;
          const overflows = ((cell << 2) + (4 * HEADER_TEXELS + 2) - next) >> 31;
          words[(next + (cursors[(cell << 1) | 1] & overflows)) | 0] =
            (bySpan[at + 1] - entryShift) | 0;
        }
      }
    }
  }

  #link(words: Int32Array, cells: number, address: number): void {
    const counts = this.#counts;
    const cursors = this.#cursors;
    for (let cell = 0; cell < cells; cell++) {
      const count = counts[cell];
      if (count <= 4) continue;
      const fourth = 4 * (HEADER_TEXELS + cell) + 3;
      const start = fourth + cursors[2 * cell + 1];
      words[fourth] = -(address + (start >> 2));
      for (let at = start; at + 4 < start + count - 3; at += 4) words[at] |= SIGN_BIT;
    }
  }
}
