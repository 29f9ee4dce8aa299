import { EMPTY_BOX, widenBox } from '../../geometry/widen-box.ts';
import { inRuns } from '../../workers/runs.ts';

export { faceNormal } from '@facetry/formats/mesh/face-normal.ts';

/** The two arrays that every step of building and picking reads. */
export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/** The least x, y and z, then the greatest, relative to the mesh's origin. */
export type Box = [number, number, number, number, number, number];

export function longestSide(box: Box): number {
  return Math.max(box[3] - box[0], box[4] - box[1], box[5] - box[2]);
}

/** Throws on a coordinate that is not finite. */
export function boxOf(positions: Float32Array): Box {
  const box = EMPTY_BOX.slice();
  inRuns(positions.length / 3, (from, to) => widenBox(box, positions, undefined, 3, from, to));
  if (Number.isFinite(box[6])) return [...box.subarray(0, 6)] as Box;
  const vertex = Math.floor(positions.findIndex((value) => !Number.isFinite(value)) / 3);
  const place = positions.subarray(3 * vertex, 3 * vertex + 3).join(', ');
  throw new RangeError(`Vertex ${vertex} is at (${place}), which is not a finite place.`);
}

/** The place in `parts`, which are in file order, of the one that holds the face. */
export function partOf(parts: readonly { start: number }[], face: number): number {
  let low = 0;
  for (let high = parts.length - 1; low < high;) {
    const middle = (low + high + 1) >>> 1;
    if (parts[middle].start <= face) low = middle;
    else high = middle - 1;
  }
  return low;
}
