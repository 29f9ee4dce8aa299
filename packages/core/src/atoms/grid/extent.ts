import type { Vec3 } from '@facetry/formats';
import { inRuns } from '../../workers/runs.ts';

export interface Extent {
  min: Vec3;
  max: Vec3;
  /** False if a coordinate is NaN or infinite. */
  finite: boolean;
}

/** `box` holds the three least coordinates, the three greatest, and the sum of all. */
function widen(
  box: Float64Array,
  points: Float32Array,
  members: Uint32Array | undefined,
  stride: number,
  from: number,
  to: number,
): void {
  let sum = 0;
  for (let k = from; k < to; k++) {
    const at = stride * (members ? members[k] : k);
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    if (x < box[0]) box[0] = x;
    if (y < box[1]) box[1] = y;
    if (z < box[2]) box[2] = z;
    if (x > box[3]) box[3] = x;
    if (y > box[4]) box[4] = y;
    if (z > box[5]) box[5] = z;
    sum += x + y + z;
  }
  box[6] += sum;
}

/** The box around points, or around those of them in `members`. Each takes `stride` numbers. */
export function extentOfPoints(points: Float32Array, members?: Uint32Array, stride = 3): Extent {
  const box = new Float64Array(7).fill(Infinity, 0, 3).fill(-Infinity, 3, 6);
  const count = members?.length ?? Math.floor(points.length / stride);
  inRuns(count, (from, to) => widen(box, points, members, stride, from, to));
  const [x0, y0, z0, x1, y1, z1, sum] = box;
  return { min: [x0, y0, z0], max: [x1, y1, z1], finite: Number.isFinite(sum) };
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
