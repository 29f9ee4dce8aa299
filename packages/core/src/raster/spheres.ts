import { keeps, type Lens } from './lens.ts';
import { Shapes } from './shapes.ts';

/** Atoms or points. Clip planes keep or drop each one whole, by its centre. */
export class Spheres extends Shapes {
  readonly count: number;
  readonly #positions: Float32Array;
  readonly #radii: Float32Array | number;
  /** The inverse of the lens's rows x, y and z, less their constants, row by row. */
  readonly #inverse = new Float64Array(9);
  /** The current centre's pixel, w and z, and the radius. */
  readonly #current = new Float64Array(5);
  /** The most pixels that a unit of length spans within the lens's window, where w is 1. */
  #stretchX = 0.5;
  #stretchY = 0.5;
  #lens?: Lens;
  #cut = false;

  constructor(positions: Float32Array, radii: Float32Array | number) {
    super();
    this.count = positions.length / 3;
    this.#positions = positions;
    this.#radii = radii;
  }

  enclose(element: number, box: Float64Array): void {
    const radius = this.#radiusOf(element);
    for (let k = 0; k < 3; k++) {
      const centre = this.#positions[3 * element + k];
      if (centre - radius < box[k]) box[k] = centre - radius;
      if (centre + radius > box[k + 3]) box[k + 3] = centre + radius;
    }
  }

  locate(element: number, point: Float64Array): void {
    for (let k = 0; k < 3; k++) point[k] = this.#positions[3 * element + k];
  }

  survives(element: number, planes: Float64Array): boolean {
    const at = this.#positions;
    return keeps(planes, at[3 * element], at[3 * element + 1], at[3 * element + 2]);
  }

  look(lens: Lens, cut: boolean): void {
    this.#cut = cut;
    if (lens === this.#lens) return;
    this.#lens = lens;
    const sides = [0, 4, 8, 12].map((at) => Math.hypot(...lens.frustum.subarray(at, at + 3)));
    this.#stretchX = Math.max(sides[0], sides[1]);
    this.#stretchY = Math.max(sides[2], sides[3]);
    const rows = [0, 4, 12].map((at) => lens.rows.subarray(at, at + 3));
    const cofactor = (row: number, column: number): number => {
      const [p, q] = [rows[(row + 1) % 3], rows[(row + 2) % 3]];
      const [i, j] = [(column + 1) % 3, (column + 2) % 3];
      return p[i] * q[j] - p[j] * q[i];
    };
    const determinant = rows[0].reduce((sum, value, k) => sum + value * cofactor(0, k), 0);
    for (let i = 0; i < 9; i++) this.#inverse[i] = cofactor(i % 3, Math.floor(i / 3)) / determinant;
  }

  project(element: number): boolean {
    const { rows, projection, clipPlanes } = this.#lens!;
    const px = this.#positions[3 * element];
    const py = this.#positions[3 * element + 1];
    const pz = this.#positions[3 * element + 2];
    if (this.#cut && !keeps(clipPlanes, px, py, pz)) return false;
    const current = this.#current;
    const z = (current[3] = rows[12] * px + rows[13] * py + rows[14] * pz + rows[15]);
    const inverse = 1 / (current[2] = projection.perspective ? z : 1);
    const x = (current[0] = (rows[0] * px + rows[1] * py + rows[2] * pz + rows[3]) * inverse);
    const y = (current[1] = (rows[4] * px + rows[5] * py + rows[6] * pz + rows[7]) * inverse);
    const reach = (current[4] = this.#radiusOf(element)) * inverse;
    this.minX = x - reach * this.#stretchX;
    this.maxX = x + reach * this.#stretchX;
    this.minY = y - reach * this.#stretchY;
    this.maxY = y + reach * this.#stretchY;
    return z >= projection.near;
  }

  depthAt(x: number, y: number): number {
    const { projection } = this.#lens!;
    const inverse = this.#inverse;
    const current = this.#current;
    const offX = (x - current[0]) * current[2];
    const offY = (y - current[1]) * current[2];
    const slopeX = projection.perspective ? x : 0;
    const slopeY = projection.perspective ? y : 0;
    // The ray, from where it has the centre's depth, as an offset from the centre and a step.
    let offsets = 0;
    let along = 0;
    let steps = 0;
    for (let k = 0; k < 9; k += 3) {
      const offset = inverse[k] * offX + inverse[k + 1] * offY;
      const step = inverse[k] * slopeX + inverse[k + 1] * slopeY + inverse[k + 2];
      offsets += offset * offset;
      along += offset * step;
      steps += step * step;
    }
    const square = along * along - steps * (offsets - current[4] * current[4]);
    if (square < 0) return Infinity;
    const z = current[3] - (along + Math.sqrt(square)) / steps;
    return z >= projection.near && z <= projection.far ? z : Infinity;
  }

  narrow(): void {
    this.fromX = this.minX;
    this.toX = this.maxX;
  }

  edgeOn(): boolean {
    return false;
  }

  probeCount(): number {
    return 1;
  }

  probe(): boolean {
    this.probeX = this.#current[0];
    this.probeY = this.#current[1];
    this.probeZ = this.depthAt(this.probeX, this.probeY);
    return this.probeZ < Infinity;
  }

  #radiusOf(element: number): number {
    return typeof this.#radii === 'number' ? this.#radii : this.#radii[element];
  }
}
