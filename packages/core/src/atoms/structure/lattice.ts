import type { Vec3 } from '@facetry/formats';
import { toCartesian, volume, type CellVectors } from '@facetry/formats/atoms/cell.ts';
import { vec3 } from '../grid/grid.ts';
import type { Structure } from './structure.ts';

/** Atoms a cubic Å, several times what any matter has. */
const IMPOSSIBLE_DENSITY = 0.6;
const MOST_IMAGES = 4096;

/** A structure's periodic cell, in the coordinates of its `positions`. */
export class Lattice {
  readonly #vectors: CellVectors;
  readonly #origin: Vec3;
  /** Rows that turn a vector into fractions of the cell; zero along what does not repeat. */
  readonly #reciprocal: Float64Array;

  /** Undefined where nothing repeats, or the cell is a placeholder too small for its atoms. */
  static of({ cell, origin, elements, count }: Structure): Lattice | undefined {
    const { periodic = [true, true, true], vectors } = cell ?? {};
    if (!cell || !vectors || !periodic.includes(true) || !(volume(vectors) > 0)) return undefined;
    if (elements && count / volume(vectors) > IMPOSSIBLE_DENSITY) return undefined;
    const corner = vec3((axis) => cell.origin[axis] - origin[axis]);
    return new Lattice(vectors, corner, periodic);
  }

  private constructor(vectors: CellVectors, origin: Vec3, periodic: boolean[]) {
    this.#vectors = vectors;
    this.#origin = origin;
    const rows = vectors.map((own, n) => {
      const [b, c] = [vectors[(n + 1) % 3], vectors[(n + 2) % 3]];
      const normal = vec3((k) => b[(k + 1) % 3] * c[(k + 2) % 3] - b[(k + 2) % 3] * c[(k + 1) % 3]);
      const scale = +periodic[n] / (own[0] * normal[0] + own[1] * normal[1] + own[2] * normal[2]);
      return normal.map((part) => part * scale);
    });
    this.#reciprocal = Float64Array.from(rows.flat());
  }

  /** The image of a vector that lies within half a cell along each direction. */
  shortest(x: number, y: number, z: number): Vec3 {
    const cells = vec3((n) => Math.round(this.#fraction(n, x, y, z)));
    const shift = toCartesian(this.#vectors, ...cells);
    return [x - shift[0], y - shift[1], z - shift[2]];
  }

  wrap(positions: Float32Array): Float32Array {
    const wrapped = positions.slice();
    const [ox, oy, oz] = this.#origin;
    for (let at = 0; at < positions.length; at += 3) {
      const x = positions[at] - ox;
      const y = positions[at + 1] - oy;
      const z = positions[at + 2] - oz;
      for (let n = 0; n < 3; n++) {
        // An atom on a face stays there, whichever way its coordinates were rounded.
        const cells = Math.floor(this.#fraction(n, x, y, z) + 1e-6);
        if (cells === 0) continue;
        for (let k = 0; k < 3; k++) wrapped[at + k] -= cells * this.#vectors[n][k];
      }
    }
    return wrapped;
  }

  /**
   * Wrapped points followed by their images within `margin` of the cell. `sources` gives the point
   * that each image copies.
   */
  withImages(wrapped: Float32Array, margin: number): { points: Float32Array; sources: number[] } {
    const reach = vec3((n) => margin * Math.hypot(...this.#reciprocal.subarray(3 * n, 3 * n + 3)));
    if (reach.reduce((product, cells) => product * (1 + 2 * cells), 1) > MOST_IMAGES) {
      throw new Error(`A distance of ${margin} Å spans too many copies of the cell.`);
    }
    const [ox, oy, oz] = this.#origin;
    const images: number[] = [];
    const sources: number[] = [];
    const [from, to] = [new Int32Array(3), new Int32Array(3)];
    for (let at = 0; at < wrapped.length; at += 3) {
      let any = 0;
      for (let n = 0; n < 3; n++) {
        const place = this.#fraction(
          n,
          wrapped[at] - ox,
          wrapped[at + 1] - oy,
          wrapped[at + 2] - oz,
        );
        from[n] = reach[n] && Math.ceil(-reach[n] - 1e-5 - place);
        to[n] = reach[n] && Math.floor(1 + reach[n] + 1e-5 - place);
        any |= from[n] | to[n];
      }
      for (let u = from[0]; any && u <= to[0]; u++) {
        for (let v = from[1]; v <= to[1]; v++) {
          for (let w = from[2]; w <= to[2]; w++) {
            if (u === 0 && v === 0 && w === 0) continue;
            const [x, y, z] = toCartesian(this.#vectors, u, v, w);
            images.push(wrapped[at] + x, wrapped[at + 1] + y, wrapped[at + 2] + z);
            sources.push(at / 3);
          }
        }
      }
    }
    const points = new Float32Array(wrapped.length + images.length);
    points.set(wrapped);
    points.set(images, wrapped.length);
    return { points, sources };
  }

  #fraction(n: number, x: number, y: number, z: number): number {
    const row = this.#reciprocal;
    return row[3 * n] * x + row[3 * n + 1] * y + row[3 * n + 2] * z;
  }
}
