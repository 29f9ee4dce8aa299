import { Matrix3, Vector3 } from 'three';
import type { DepthBuffer } from './depth-buffer.ts';
import { keeps, type Lens } from './lens.ts';
import type { Rect } from './rect.ts';
import { Shapes } from './shapes.ts';

type Target = Pick<DepthBuffer, 'depths' | 'owners' | 'width'>;

const ONE_PIXEL: Rect = { left: 0, top: 0, right: 1, bottom: 1 };
const spot: Target = { depths: new Float64Array(1), owners: new Uint32Array(1), width: 1 };

/** Whether a sphere is not wholly outside any of the planes. */
function touches(planes: Float64Array, x: number, y: number, z: number, radius: number): boolean {
  for (let p = 0; p < planes.length; p += 4) {
    const height = planes[p] * x + planes[p + 1] * y + planes[p + 2] * z + planes[p + 3];
    const square = planes[p] ** 2 + planes[p + 1] ** 2 + planes[p + 2] ** 2;
    if (height < 0 && height * height > radius * radius * square) return false;
  }
  return true;
}

/** Atoms or points. Clip planes keep or drop each one whole, by its centre. */
export class Spheres extends Shapes {
  readonly count: number;
  readonly #positions: Float32Array;
  readonly #radii: Float32Array | number;
  readonly #stride: number;
  /** The quadratic form that gives a vector's squared length from the lens's x, y and z of it. */
  readonly #form = new Float64Array(9);
  /** The current centre's x, y, w and z, and the radius. */
  readonly #current = new Float64Array(5);
  /** The most pixels that a unit of length spans within the lens's window, where w is 1. */
  #stretchX = 0.5;
  #stretchY = 0.5;
  #stretchZ = 0.5;
  #lens?: Lens;
  #cut = false;
  #owner = 0;

  /** A centre starts at every `stride` numbers. */
  constructor(positions: Float32Array, radii: Float32Array | number, stride = 3) {
    super();
    this.count = positions.length / stride;
    this.#stride = stride;
    this.#positions = positions;
    this.#radii = radii;
  }

  enclose(element: number, box: Float64Array): void {
    const radius = this.#radiusOf(element);
    for (let k = 0; k < 3; k++) {
      const centre = this.#positions[this.#stride * element + k];
      if (centre - radius < box[k]) box[k] = centre - radius;
      if (centre + radius > box[k + 3]) box[k + 3] = centre + radius;
    }
  }

  locate(element: number, point: Float64Array): void {
    for (let k = 0; k < 3; k++) point[k] = this.#positions[this.#stride * element + k];
  }

  survives(element: number, planes: Float64Array): boolean {
    const positions = this.#positions;
    const at = this.#stride * element;
    return keeps(planes, positions[at], positions[at + 1], positions[at + 2]);
  }

  look(lens: Lens, cut: boolean): void {
    this.#cut = cut;
    if (lens === this.#lens) return;
    this.#lens = lens;
    const sides = [0, 4, 8, 12].map((at) => Math.hypot(...lens.frustum.subarray(at, at + 3)));
    this.#stretchX = Math.max(sides[0], sides[1]);
    this.#stretchY = Math.max(sides[2], sides[3]);
    const [x, y, z] = [0, 4, 12].map((at) => new Vector3().fromArray(lens.rows, at));
    this.#stretchZ = z.length();
    const products = [x, y, z].flatMap((row) => [x, y, z].map((other) => row.dot(other)));
    this.#form.set(new Matrix3().fromArray(products).invert().elements);
  }

  project(element: number): boolean {
    const { rows, projection, clipPlanes, frustum } = this.#lens!;
    const at = this.#stride * element;
    const px = this.#positions[at];
    const py = this.#positions[at + 1];
    const pz = this.#positions[at + 2];
    if (this.#cut && !keeps(clipPlanes, px, py, pz)) return false;
    const current = this.#current;
    const x = (current[0] = rows[0] * px + rows[1] * py + rows[2] * pz + rows[3]);
    const y = (current[1] = rows[4] * px + rows[5] * py + rows[6] * pz + rows[7]);
    const z = (current[3] = rows[12] * px + rows[13] * py + rows[14] * pz + rows[15]);
    const radius = (current[4] = this.#radiusOf(element));
    const w = (current[2] = projection.perspective ? z : 1);
    this.minZ = z - radius * this.#stretchZ;
    if (z < projection.near) {
      // Beside the eye, a sphere can show at the edge of a wide view although its centre is behind.
      this.minX = this.minY = -1e6;
      this.maxX = this.maxY = 1e6;
      return projection.perspective && touches(frustum, px, py, pz, radius);
    }
    const perW = 1 / w;
    this.minX = (x - radius * this.#stretchX) * perW;
    this.maxX = (x + radius * this.#stretchX) * perW;
    this.minY = (y - radius * this.#stretchY) * perW;
    this.maxY = (y + radius * this.#stretchY) * perW;
    return true;
  }

  depthAt(x: number, y: number): number {
    spot.depths[0] = Infinity;
    this.#fill(spot, 0, ONE_PIXEL, x, y);
    return spot.depths[0];
  }

  /** Draws the current sphere on some pixels of a buffer's window, faster than `DepthBuffer.draw`. */
  drawOn(buffer: DepthBuffer, pixels: Rect, owner: number): void {
    this.#owner = owner;
    this.#fill(
      buffer,
      buffer.placeOf(pixels.left, pixels.top),
      pixels,
      pixels.left + 0.5,
      pixels.top + 0.5,
    );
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
    const current = this.#current;
    const { perspective, near, far } = this.#lens!.projection;
    if (current[3] < near) return false;
    this.probeX = current[0] / current[2];
    this.probeY = current[1] / current[2];
    // The ray through the centre enters a radius before it.
    const form = this.#form;
    const x = perspective ? this.probeX : 0;
    const y = perspective ? this.probeY : 0;
    const steps = (form[0] * x + 2 * (form[1] * y + form[2])) * x + (form[4] * y + 2 * form[5]) * y;
    this.probeZ = current[3] - current[4] / Math.sqrt(steps + form[8]);
    return this.probeZ >= near && this.probeZ <= far;
  }

  /** Fills a block of the size of `size`, whose first pixel is at `start` and has its centre at x, y. */
  #fill(target: Target, start: number, size: Rect, x: number, y: number): void {
    const { depths, owners, width } = target;
    const { perspective, near, far } = this.#lens!.projection;
    const { minZ } = this;
    const owner = this.#owner;
    const form = this.#form;
    const current = this.#current;
    const xx = form[0];
    const xy = form[1];
    const xz = form[2];
    const w = current[2];
    const centre = current[3];
    const spread = perspective ? 1 : 0;
    const columns = size.right - size.left;
    for (let rows = size.bottom - size.top; rows > 0; rows--, y++, start += width) {
      // A ray, from where it has the centre's depth, is an offset from the centre and a slope.
      const offY = y * w - current[1];
      const slopeY = y * spread;
      const rowX = xy * slopeY + xz;
      const rowY = form[4] * slopeY + form[5];
      const rowSteps = (rowY + form[5]) * slopeY + form[8];
      const rowOutside = form[4] * offY * offY - current[4] * current[4];
      let offX = x * w - current[0];
      let slopeX = x * spread;
      for (let at = start; at < start + columns; at++, offX += w, slopeX += spread) {
        const before = depths[at];
        if (before <= minZ) continue;
        const byX = xx * slopeX + rowX;
        const steps = (byX + rowX) * slopeX + rowSteps;
        const along = byX * offX + (xy * slopeX + rowY) * offY;
        const square = along * along - steps * ((xx * offX + 2 * xy * offY) * offX + rowOutside);
        if (square < 0) continue;
        const z = centre - (along + Math.sqrt(square)) / steps;
        if (z >= before || z < near || z > far) continue;
        depths[at] = z;
        owners[at] = owner;
      }
    }
  }

  #radiusOf(element: number): number {
    return typeof this.#radii === 'number' ? this.#radii : this.#radii[element];
  }
}
