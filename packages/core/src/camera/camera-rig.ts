import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3, type Box3 } from 'three';
import type { CameraState } from './camera-state.ts';
import { childEdits } from './child-edits.ts';
import { distanceOf, givenNear, orientationOf, scaleSides, sidesAt } from './view-volume.ts';

export function boxCorners({ min, max }: Box3): Vector3[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map(
    (i) => new Vector3((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z),
  );
}

/** The planes that were asked for, else ones that hug what lies at these depths. */
function depthRange(state: CameraState, depths: number[]): { near: number; far: number } {
  const perspective = state.projection === 'perspective';
  const [distance, given] = [distanceOf(state), givenNear(state)];
  const deepest = Math.max(...depths, distance, given ?? 0);
  // From inside the scene, get as close as the depth buffer's 24 bits allow.
  const closest = perspective ? MathUtils.clamp(distance / 200, deepest / 1e6, deepest / 2e3) : 0;
  const far = state.far ?? deepest * (perspective ? 4 : 2);
  const hugging = Math.max(Math.min(...depths) / 2, closest);
  const near = given ?? (far > 0 ? Math.min(hugging, far / 2) : closest);
  // Planes that have crossed show nothing, where the formulas would turn depth inside out.
  return { near, far: Math.max(far, near + 1e-6 * (Math.abs(near) || distance)) };
}

/** Turns the store's camera into a three camera, with near and far planes that hug the scene. */
export class CameraRig {
  // `manual` stops fiber from writing its own projection.
  readonly #perspective = Object.assign(new PerspectiveCamera(), { manual: true });
  readonly #orthographic = Object.assign(new OrthographicCamera(), { manual: true });
  camera: PerspectiveCamera | OrthographicCamera = this.#perspective;
  #shown?: CameraState;

  /** What a child has done to the three camera since the last update, unless the store has moved on. */
  takeEdits(state: CameraState, controls?: object | null): Partial<CameraState> | undefined {
    if (state !== this.#shown) return undefined;
    this.#shown = undefined;
    const { target } = (controls ?? {}) as { target?: Vector3 };
    return childEdits(this.camera, state, target?.isVector3 ? target : undefined);
  }

  update(state: CameraState, aspect: number, scene: Box3): void {
    this.#shown = state;
    const perspective = state.projection === 'perspective';
    const camera = (this.camera = perspective ? this.#perspective : this.#orthographic);
    camera.position.fromArray(state.position);
    camera.up.fromArray(state.up).normalize();
    camera.quaternion.setFromRotationMatrix(orientationOf(state));
    camera.updateMatrixWorld();

    const depths = scene.isEmpty()
      ? [0]
      : boxCorners(scene).map((corner) => -corner.applyMatrix4(camera.matrixWorldInverse).z);
    const { near, far } = depthRange(state, depths);
    const sides = sidesAt(state, aspect, near);
    const { left, right, bottom, top } = sides;
    const { fov, zoom } = state;
    const matrix = camera.projectionMatrix;
    // Helpers that size themselves by the camera read these fields.
    if (perspective) {
      Object.assign(camera, { near, far, zoom, aspect, fov });
      matrix.makePerspective(left, right, top, bottom, near, far);
    } else {
      Object.assign(camera, { near, far, zoom }, scaleSides(sides, zoom));
      matrix.makeOrthographic(left, right, top, bottom, near, far);
    }
    camera.projectionMatrixInverse.copy(matrix).invert();
  }
}
