export { faceNormal } from '@facetry/formats/mesh/face-normal.ts';

/** The two arrays that every step of building and picking reads. */
export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/** The least x, y and z, then the greatest, relative to the mesh's origin. */
export type Box = [number, number, number, number, number, number];

export function emptyBox(): Box {
  return [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
}

export function longestSide(box: Box): number {
  return Math.max(box[3] - box[0], box[4] - box[1], box[5] - box[2]);
}

/** Throws on a coordinate that is not finite. */
export function boxOf(positions: Float32Array): Box {
  let [x0, y0, z0, x1, y1, z1] = emptyBox();
  for (let i = 0; i < positions.length; i += 3) {
    const x = positions[i];
    const y = positions[i + 1];
    const z = positions[i + 2];
    if (!Number.isFinite(x + y + z)) {
      throw new RangeError(
        `Vertex ${i / 3} is at (${x}, ${y}, ${z}), which is not a finite place.`,
      );
    }
    if (x < x0) x0 = x;
    if (x > x1) x1 = x;
    if (y < y0) y0 = y;
    if (y > y1) y1 = y;
    if (z < z0) z0 = z;
    if (z > z1) z1 = z;
  }
  return [x0, y0, z0, x1, y1, z1];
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
