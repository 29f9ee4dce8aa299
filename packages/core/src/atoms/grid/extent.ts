import type { Vec3 } from '@facetry/formats';

export interface Extent {
  min: Vec3;
  max: Vec3;
  /** False if a coordinate is NaN or infinite. */
  finite: boolean;
}

/** The box around points, or around those of them in `members`. Each takes `stride` numbers. */
export function extentOfPoints(points: Float32Array, members?: Uint32Array, stride = 3): Extent {
  const count = members?.length ?? points.length / stride;
  let x0 = Infinity;
  let y0 = Infinity;
  let z0 = Infinity;
  let x1 = -Infinity;
  let y1 = -Infinity;
  let z1 = -Infinity;
  let sum = 0;

  const extent: Extent = { min: [x0, y0, z0], max: [x1, y1, z1], finite: true };
  const { min, max } = extent;
  for (let k = 0; k < count; k++) {
    const at = stride * (members ? members[k] : k);
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    if (x < x0) min[0] = x0 = x;
    if (x > x1) max[0] = x1 = x;
    if (y < y0) min[1] = y0 = y;
    if (y > y1) max[1] = y1 = y;
    if (z < z0) min[2] = z0 = z;
    if (z > z1) max[2] = z1 = z;
    sum += x + y + z;
  }
  extent.finite = Number.isFinite(sum);
  return extent;
}

/** Up to `wanted` places below `count`, spread evenly but in step with no lattice. */
export function samplePlaces(count: number, wanted: number): Uint32Array {
  const length = Math.min(count, wanted);
  const places = new Uint32Array(length);
  for (let k = 0; k < length; k++) {
    const from = Math.floor((k * count) / length);
    const to = Math.floor(((k + 1) * count) / length);
    places[k] = from + ((k * k * Math.SQRT2) % 1) * (to - from);
  }
  return places;
}
