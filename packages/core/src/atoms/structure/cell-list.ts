import type { Vec3 } from '@facetry/formats';
import { extentOfPoints, type Extent } from '../grid/extent.ts';
import { vec3 } from '../grid/grid.ts';

function fold(place: number, count: number): number {
  const cell = (place + 1) | 0;
  return cell < count ? cell : cell % count;
}

/**
 * Points sorted into cubes, so that a point's neighbours within `cutoff` are in the 27 around it.
 * Space is folded onto a table in proportion to the points, so a far-off stray costs nothing.
 */
export class CellList {
  /** Three numbers a point, cell by cell. */
  readonly sorted: Float32Array;
  /** Each sorted point's place in the array given. */
  readonly places: Uint32Array;
  readonly starts: Uint32Array;
  readonly extent: Extent;
  readonly #counts: Vec3;
  readonly #perCell: number;

  constructor(points: Float32Array, cutoff: number) {
    const count = points.length / 3;
    const { min, max } = (this.extent = extentOfPoints(points));
    const size = vec3((axis) => Math.max(0, max[axis] - min[axis]));
    const perCell = (this.#perCell = 1 / (Math.max(cutoff, ...size.map((s) => s / 1e9)) || 1));
    // With three or more along each axis, the cells around one are all different.
    const counts = (this.#counts = vec3((axis) => Math.floor(size[axis] * perCell) + 3));
    while (counts[0] * counts[1] * counts[2] > 2 * count + 64) {
      const longest = counts.indexOf(Math.max(...counts));
      counts[longest] = Math.floor(counts[longest] * 0.8);
    }
    const starts = new Uint32Array(counts[0] * counts[1] * counts[2] + 2);
    const cells = new Uint32Array(count);
    for (let i = 0; i < count; i++) {
      cells[i] = this.cellAt(points[3 * i], points[3 * i + 1], points[3 * i + 2]);
      starts[cells[i] + 2]++;
    }
    for (let cell = 2; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    const sorted = (this.sorted = new Float32Array(3 * count));
    const places = (this.places = new Uint32Array(count));
    for (let i = 0; i < count; i++) {
      const at = starts[cells[i] + 1]++;
      sorted[3 * at] = points[3 * i];
      sorted[3 * at + 1] = points[3 * i + 1];
      sorted[3 * at + 2] = points[3 * i + 2];
      places[at] = i;
    }
    this.starts = starts.subarray(0, -1);
  }

  /** For a place no further than the cutoff from the points' box. */
  cellAt(x: number, y: number, z: number): number {
    const { min } = this.extent;
    const counts = this.#counts;
    const cx = fold((x - min[0]) * this.#perCell, counts[0] | 0);
    const cy = fold((y - min[1]) * this.#perCell, counts[1] | 0);
    const cz = fold((z - min[2]) * this.#perCell, counts[2] | 0);
    return cx + counts[0] * (cy + counts[1] * cz);
  }

  /**
   * Writes the cells around one as runs, each its first cell and its end, and returns their length.
   * Lines of cells that lie wholly before `least` are left out.
   */
  runsAround(cell: number, runs: Int32Array, least = 0): number {
    const nx = this.#counts[0] | 0;
    const ny = this.#counts[1] | 0;
    const nz = this.#counts[2] | 0;
    const line = (cell / nx) | 0;
    const z = (line / ny) | 0;
    const x = cell - line * nx;
    const y = line - z * ny;
    let length = 0;
    for (let k = z - 1; k <= z + 1; k++) {
      for (let j = y - 1; j <= y + 1; j++) {
        const row =
          nx * ((j < 0 ? ny - 1 : j < ny ? j : 0) + ny * (k < 0 ? nz - 1 : k < nz ? k : 0));
        if (row + nx <= least) continue;
        runs[length++] = row + Math.max(x - 1, 0);
        runs[length++] = row + Math.min(x + 2, nx);
        if (x > 0 && x < nx - 1) continue;
        runs[length++] = row + nx - 1 - x;
        runs[length++] = row + nx - x;
      }
    }
    return length;
  }
}

/** Room for what `runsAround` writes. */
export const MOST_RUNS = 36;
