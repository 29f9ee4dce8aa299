import { extentOfPoints } from '../grid/extent.ts';
import { CellList, MOST_RUNS } from './cell-list.ts';
import { Lattice } from './lattice.ts';
import type { Structure } from './structure.ts';

/** A cell with more points than this is first tested by the box around them. */
const CROWDED = 16;

function gather(positions: Float32Array, rows: Uint32Array): Float32Array {
  const points = new Float32Array(3 * rows.length);
  for (let i = 0; i < points.length; i++) points[i] = positions[3 * rows[(i / 3) | 0] + (i % 3)];
  return points;
}

class NearTest {
  readonly #list: CellList;
  readonly #square: number;
  readonly #boxes = new Map<number, number[]>();
  readonly #runs = new Int32Array(MOST_RUNS);
  readonly #whole: number[];

  constructor(points: Float32Array, distance: number) {
    this.#list = new CellList(points, distance);
    this.#square = distance ** 2;
    this.#whole = [...this.#list.extent.min, ...this.#list.extent.max];
  }

  holds(x: number, y: number, z: number): boolean {
    if (!this.#reaches(this.#whole, x, y, z)) return false;
    const [list, runs] = [this.#list, this.#runs];
    const own = list.cellAt(x, y, z);
    if (this.#inCell(own, x, y, z)) return true;
    for (let run = list.runsAround(own, runs) - 2; run >= 0; run -= 2) {
      if (list.starts[runs[run]] === list.starts[runs[run + 1]]) continue;
      for (let cell = runs[run]; cell < runs[run + 1]; cell++) {
        if (cell !== own && this.#inCell(cell, x, y, z)) return true;
      }
    }
    return false;
  }

  #reaches(box: number[], x: number, y: number, z: number): boolean {
    const dx = Math.max(box[0] - x, 0, x - box[3]);
    const dy = Math.max(box[1] - y, 0, y - box[4]);
    const dz = Math.max(box[2] - z, 0, z - box[5]);
    return dx * dx + dy * dy + dz * dz <= this.#square;
  }

  #inCell(cell: number, x: number, y: number, z: number): boolean {
    const { sorted, starts } = this.#list;
    const [from, to] = [3 * starts[cell], 3 * starts[cell + 1]];
    if (to - from > 3 * CROWDED && !this.#reaches(this.#boxOf(cell), x, y, z)) return false;
    for (let at = from; at < to; at += 3) {
      const square = (sorted[at] - x) ** 2 + (sorted[at + 1] - y) ** 2 + (sorted[at + 2] - z) ** 2;
      if (square <= this.#square) return true;
    }
    return false;
  }

  #boxOf(cell: number): number[] {
    let box = this.#boxes.get(cell);
    if (!box) {
      const { sorted, starts } = this.#list;
      const { min, max } = extentOfPoints(sorted.subarray(3 * starts[cell], 3 * starts[cell + 1]));
      this.#boxes.set(cell, (box = [...min, ...max]));
    }
    return box;
  }
}

/** 1 for each atom whose centre is within `distance` of one of `rows`, also across a periodic cell. */
export function rowsWithin(structure: Structure, rows: Uint32Array, distance: number): Uint8Array {
  const near = new Uint8Array(structure.count);
  if (rows.length === 0) return near;
  const lattice = Lattice.of(structure);
  const positions = lattice?.wrap(structure.positions) ?? structure.positions;
  const targets = gather(positions, rows);
  const test = new NearTest(lattice?.withImages(targets, distance).points ?? targets, distance);
  for (const row of rows) near[row] = 1;
  for (let row = 0; row < near.length; row++) {
    near[row] ||= +test.holds(positions[3 * row], positions[3 * row + 1], positions[3 * row + 2]);
  }
  return near;
}
