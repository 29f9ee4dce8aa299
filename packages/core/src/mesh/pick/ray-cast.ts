import type { Vec3 } from '@facetry/formats';
import { walkTree, type FaceTree } from '../build/face-tree.ts';
import type { Triangles } from '../build/triangles.ts';

/** Relative to the mesh's origin. Hits lie from `near` to `far` along it. */
export interface Segment {
  origin: Vec3;
  direction: Vec3;
  near: number;
  far: number;
}

export interface RayHit {
  face: number;
  distance: number;
  /** Of the face's three corners at the point. */
  weights: Vec3;
  /** As the ray sees it. */
  counterClockwise: boolean;
}

/** Is asked about a face that the ray meets, and whether it meets the counter-clockwise side. */
export type FaceFilter = (face: number, counterClockwise: boolean) => boolean;

/** Widens boxes by more than rounding can err, so that none is missed at its edge. */
const SLACK = 1e-12;

/**
 * The nearest face along a ray; the first in the file among equals. The test is the watertight one
 * of Woop, Benthin and Wald (2013): no ray slips between two faces that share an edge.
 */
export function castRay(
  mesh: Triangles,
  tree: FaceTree,
  ray: Segment,
  accepts: FaceFilter,
): RayHit | null {
  const { positions: p, indices } = mesh;
  const { origin, direction, near } = ray;
  const sizes = direction.map(Math.abs);
  const kz = sizes.indexOf(Math.max(...sizes));
  const [kx, ky] = direction[kz] > 0 ? [(kz + 1) % 3, (kz + 2) % 3] : [(kz + 2) % 3, (kz + 1) % 3];
  const [sx, sy, sz] = [
    direction[kx] / direction[kz],
    direction[ky] / direction[kz],
    1 / direction[kz],
  ];
  const [ox, oy, oz] = [origin[kx], origin[ky], origin[kz]];
  const slack = SLACK * Math.max(...origin.map(Math.abs), ...tree.tiers.at(-1)!.map(Math.abs));
  let { far } = ray;
  let best: RayHit | null = null;

  const testFace = (face: number): void => {
    const a = 3 * indices[3 * face];
    const b = 3 * indices[3 * face + 1];
    const c = 3 * indices[3 * face + 2];
    const az = p[a + kz] - oz;
    const bz = p[b + kz] - oz;
    const cz = p[c + kz] - oz;
    const ax = p[a + kx] - ox - sx * az;
    const ay = p[a + ky] - oy - sy * az;
    const bx = p[b + kx] - ox - sx * bz;
    const by = p[b + ky] - oy - sy * bz;
    const cx = p[c + kx] - ox - sx * cz;
    const cy = p[c + ky] - oy - sy * cz;
    const u = cx * by - cy * bx;
    const v = ax * cy - ay * cx;
    const w = bx * ay - by * ax;
    if ((u < 0 || v < 0 || w < 0) && (u > 0 || v > 0 || w > 0)) return;
    const sum = u + v + w;
    const distance = (sz * (u * az + v * bz + w * cz)) / sum;
    if (!(distance >= near && distance <= far) || (best && distance === far && face > best.face))
      return;
    if (!accepts(face, sum > 0)) return;
    far = distance;
    best = { face, distance, weights: [u / sum, v / sum, w / sum], counterClockwise: sum > 0 };
  };

  const meets = (boxes: Float32Array, at: number): boolean => {
    let enter = near;
    let leave = far;
    for (let k = 0; k < 3; k++) {
      const low = (boxes[at + k] - slack - origin[k]) / direction[k];
      const high = (boxes[at + k + 3] + slack - origin[k]) / direction[k];
      // A NaN, from a ray in the plane of a side, passes both comparisons.
      if (Math.min(low, high) > enter) enter = Math.min(low, high);
      if (Math.max(low, high) < leave) leave = Math.max(low, high);
    }
    return enter <= leave;
  };

  walkTree(tree, meets, testFace);
  return best;
}
