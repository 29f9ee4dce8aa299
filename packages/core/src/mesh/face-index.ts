import type { MeshData, Vec3 } from '@facetry/formats';
import type { Plane, Ray, Vector3 } from 'three';
import { walkTree, type FaceTree } from './build/face-tree.ts';
import { partOf } from './build/triangles.ts';
import type { Sides } from './drawn-sides.ts';
import { castRay, type RayHit } from './pick/ray-cast.ts';

/** What keeps faces out of the picture. */
export interface Visibility extends Sides {
  /** A byte a part, not 0 where it is hidden. Absent where none is. */
  hiddenParts?: Uint8Array;
  /** In file coordinates. */
  clipPlanes: readonly Plane[];
}

/** The stretch of a ray, from 0 to `far`, that the planes keep. It is empty if the first exceeds the second. */
function keptStretch(ray: Ray, far: number, planes: readonly Plane[]): [number, number] {
  let near = 0;
  for (const plane of planes) {
    const height = plane.distanceToPoint(ray.origin);
    const climb = plane.normal.dot(ray.direction);
    if (climb > 0) near = Math.max(near, -height / climb);
    else if (climb < 0) far = Math.min(far, -height / climb);
    else if (height < 0) far = -1;
  }
  return [near, far];
}

/** Finds a mesh's faces by place. */
export class FaceIndex {
  /** The caller changes nothing in it. */
  readonly mesh: MeshData;
  visibility: Visibility = { clipPlanes: [], counterClockwise: true, clockwise: true };
  readonly #tree: FaceTree;

  constructor(mesh: MeshData, tree: FaceTree) {
    this.mesh = mesh;
    this.#tree = tree;
  }

  /** Whether the face belongs to a part that is hidden. */
  isHidden(face: number): boolean {
    return !!this.visibility.hiddenParts?.[partOf(this.mesh.parts!, face)];
  }

  /** The nearest face that is drawn, along a ray in file coordinates. */
  cast(ray: Ray, farthest: number): RayHit | null {
    const { clipPlanes, counterClockwise, clockwise } = this.visibility;
    const [near, far] = keptStretch(ray, farthest, clipPlanes);
    const [x, y, z] = this.mesh.origin;
    const origin: Vec3 = [ray.origin.x - x, ray.origin.y - y, ray.origin.z - z];
    return castRay(
      this.mesh,
      this.#tree,
      { origin, direction: ray.direction.toArray(), near, far },
      (face, front) => (front ? counterClockwise : clockwise) && !this.isHidden(face),
    );
  }

  /** The greatest dot product of a direction with any vertex of a face, in file coordinates. */
  reach({ x, y, z }: Vector3): number {
    const { positions: p, indices, origin } = this.mesh;
    const [i, j, k] = [x > 0 ? 3 : 0, y > 0 ? 4 : 1, z > 0 ? 5 : 2];
    let most = -Infinity;
    const include = (face: number): void => {
      for (let corner = 3 * face; corner < 3 * face + 3; corner++) {
        const v = 3 * indices[corner];
        most = Math.max(most, x * p[v] + y * p[v + 1] + z * p[v + 2]);
      }
    };
    // A sample comes near the answer, which rules out nearly all boxes.
    const faces = indices.length / 3;
    for (let n = 0; n < 1024; n++) include(Math.floor(((n * 0.618034) % 1) * faces));
    this.walk((box, at) => x * box[at + i] + y * box[at + j] + z * box[at + k] > most, include);
    return most + x * origin[0] + y * origin[1] + z * origin[2];
  }

  /**
   * Visits every face, hidden or not, in the boxes that pass `test`. It gets six numbers from `at`:
   * the least corner and the greatest, relative to the mesh's origin like its positions.
   */
  walk(test: (boxes: Float32Array, at: number) => boolean, visit: (face: number) => void): void {
    walkTree(this.#tree, test, visit);
  }
}
