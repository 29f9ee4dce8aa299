import type { Vec3 } from '@facetry/formats';
import { EMPTY_BOX, widenBox } from '../../geometry/widen-box.ts';
import { inRuns } from '../../workers/runs.ts';

export interface Extent {
  min: Vec3;
  max: Vec3;
  /** False if a coordinate is NaN or infinite. */
  finite: boolean;
}

/** The box around points, or around those of them in `members`. Each takes `stride` numbers. */
export function extentOfPoints(points: Float32Array, members?: Uint32Array, stride = 3): Extent {
  const box = EMPTY_BOX.slice();
  const count = members?.length ?? Math.floor(points.length / stride);
  inRuns(count, (from, to) => widenBox(box, points, members, stride, from, to));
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
