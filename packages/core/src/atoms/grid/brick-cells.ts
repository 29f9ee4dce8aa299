import { layOutCells, type CellLayout } from './cell-layout.ts';
import { HEADER_TEXELS, type Grid } from './grid.ts';

/** A ray tests every entry of a cell, so past this a draw could trip the GPU's watchdog. */
export const MOST_IN_CELL = 65_536;
/** More would leave an entry under two bits a coordinate. */
const MOST_IN_BRICK = 2 ** 25 - 1;
const SIGN_BIT = 1 << 31;
const SKIPPED = -1;

function overlapError(): Error {
  const most = MOST_IN_CELL.toLocaleString('en-US');
  return new Error(`More than ${most} atoms overlap in one place. Check the radius and the unit.`);
}

function atLeast(array: Int32Array, length: number): Int32Array {
  return array.length >= length ? array : new Int32Array(Math.ceil(length * 1.25));
}

/** Writes the texels of one brick after another (see `GridTexels`), reusing its scratch space. */
export class BrickCells {
  readonly #grid: Grid & { slack: number };
  readonly #radii: Float32Array | undefined;
  readonly #solid: boolean;
  /** For each record: its lowest cell times 8 plus a bit for each axis it spans; its entry there. */
  #placed: Int32Array = new Int32Array(0);
  /** For each cell: its count of entries; the word from which its fourth and later ones count. */
  #lists: Int32Array = new Int32Array(0);
  #words: Int32Array = new Int32Array(0);

  constructor(grid: Grid & { slack: number }, radii: Float32Array | undefined, solid: boolean) {
    this.#grid = grid;
    this.#radii = radii;
    this.#solid = solid;
  }

  /** The brick's texels, to be stored from texel `address`. They hold until the next call. */
  write(brick: number, address: number): Int32Array {
    const [first, end] = this.#grid.starts.subarray(brick, brick + 2);
    if (end - first > MOST_IN_BRICK) throw overlapError();
    const layout = layOutCells(this.#grid, brick, this.#radii);
    const { low, counts, step, cellSteps, marginSteps, reach, bits } = layout;
    const cells = counts[0] * counts[1] * counts[2];
    this.#placed = atLeast(this.#placed, 2 * (end - first));
    this.#lists = atLeast(this.#lists, 2 * cells).fill(0, 0, 2 * cells);
    this.#place(layout, first, end);
    const length = this.#reserve(cells);
    const words = (this.#words = atLeast(this.#words, length).fill(0, 0, length));
    this.#fill(layout, end - first);
    this.#link(cells, address);
    const floats = new Float32Array(words.buffer);
    floats.set([...low, step * cellSteps]);
    words.set([...counts, first], 4);
    // An entry is up to half a step's diagonal from the true centre.
    floats.set([cellSteps, marginSteps, reach / step + 0.88, bits], 8);
    return words.subarray(0, length);
  }

  #place(layout: CellLayout, first: number, end: number): void {
    const { records, slack, reach } = this.#grid;
    const cellSteps = layout.cellSteps | 0;
    const { marginSteps, bits } = layout;
    const radii = this.#radii;
    const placed = this.#placed;
    const lists = this.#lists;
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
    let r = (reach + slack) * perStep;
    let lastX = NaN;
    let lastY = NaN;
    let lastZ = NaN;
    let lastR = NaN;
    for (let record = first, at = 0; record < end; record++, at += 2) {
      if (radii) r = (radii[record] + slack) * perStep;
      const x = (records[4 * record] - lx) * perStep;
      const y = (records[4 * record + 1] - ly) * perStep;
      const z = (records[4 * record + 2] - lz) * perStep;
      // Arrays that a simulation has not filled yet hold millions of atoms at one point.
      if (x === lastX && y === lastY && z === lastZ && r <= lastR && solid) {
        placed[at] = SKIPPED;
        continue;
      }
      lastX = x;
      lastY = y;
      lastZ = z;
      lastR = r;
      // Cutting off the fraction also takes what starts before the brick to its first cell.
      const x0 = ((x - r) * perCell) | 0;
      const y0 = ((y - r) * perCell) | 0;
      const z0 = ((z - r) * perCell) | 0;
      const moreX = Math.min(((x + r) * perCell) | 0, nx - 1) - x0;
      const moreY = Math.min(((y + r) * perCell) | 0, ny - 1) - y0;
      const moreZ = Math.min(((z + r) * perCell) | 0, nz - 1) - z0;
      const cell = x0 + nx * (y0 + ny * z0);
      placed[at] = (cell << 3) | moreX | (moreY << 1) | (moreZ << 2);
      placed[at + 1] =
        (((x + marginSteps) | 0) - x0 * cellSteps) |
        ((((y + marginSteps) | 0) - y0 * cellSteps) << bits) |
        ((((z + marginSteps) | 0) - z0 * cellSteps) << (2 * bits)) |
        ((record - first + 1) << (3 * bits));
      // Without branches, which would be guessed wrong half the time.
      const here = 2 * cell;
      const dx = 2 * moreX;
      const dy = -moreY & (2 * nx);
      const dz = -moreZ & (2 * nx * ny);
      lists[here]++;
      lists[here + dx] += moreX;
      lists[here + dy] += moreY;
      lists[here + dx + dy] += moreX & moreY;
      lists[here + dz] += moreZ;
      lists[here + dx + dz] += moreX & moreZ;
      lists[here + dy + dz] += moreY & moreZ;
      lists[here + dx + dy + dz] += moreX & moreY & moreZ;
    }
  }

  /** Gives each long list its overflow, and returns the brick's length in words. */
  #reserve(cells: number): number {
    const lists = this.#lists;
    let length = 4 * (HEADER_TEXELS + cells);
    for (let cell = 0; cell < cells; cell++) {
      const count = lists[2 * cell];
      if (count > MOST_IN_CELL) throw overlapError();
      lists[2 * cell] = 0;
      lists[2 * cell + 1] = count > 4 ? length - 3 : 4 * (HEADER_TEXELS + cell);
      if (count > 4) length += count & ~3;
    }
    return length;
  }

  #fill({ counts: [nx, ny], cellSteps, bits }: CellLayout, count: number): void {
    const [placed, lists, words] = [this.#placed, this.#lists, this.#words];
    const byCorner = (x: number, y: number, z: number): Int32Array =>
      Int32Array.of(0, x, y, x + y, z, x + z, y + z, x + y + z);
    const cellShift = byCorner(1, nx, nx * ny);
    const entryShift = byCorner(cellSteps, cellSteps << bits, cellSteps << (2 * bits));
    for (let at = 0; at < 2 * count; at += 2) {
      if (placed[at] === SKIPPED) continue;
      const lowest = placed[at] >> 3;
      const span = placed[at] & 7;
      const entry = placed[at + 1];
      for (let corner = span; ; corner = (corner - 1) & span) {
        const cell = lowest + cellShift[corner];
        const slot = lists[2 * cell]++;
        const own = 4 * (HEADER_TEXELS + cell);
        const overflow = (lists[2 * cell + 1] - own) & ((2 - slot) >> 31);
        words[own + overflow + slot] = entry - entryShift[corner];
        if (corner === 0) break;
      }
    }
  }

  #link(cells: number, address: number): void {
    const [lists, words] = [this.#lists, this.#words];
    for (let cell = 0; cell < cells; cell++) {
      const count = lists[2 * cell];
      if (count <= 4) continue;
      const start = lists[2 * cell + 1] + 3;
      words[4 * (HEADER_TEXELS + cell) + 3] = -(address + start / 4);
      for (let at = start; at + 4 < start + count - 3; at += 4) words[at] |= SIGN_BIT;
    }
  }
}
