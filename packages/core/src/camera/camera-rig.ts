import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3, type Box3 } from 'three';
import type { CameraState, FrustumSides } from './camera-state.ts';

const target = new Vector3();

export function boxCorners({ min, max }: Box3): Vector3[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map(
    (i) => new Vector3((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z),
  );
}

/** The sides at a distance of 1 in perspective, and at any distance in orthographic view. */
function viewSides(state: CameraState, aspect: number, distance: number): FrustumSides {
  const perspective = state.projection === 'perspective';
  const half = Math.tan(MathUtils.degToRad(state.fov) / 2) * (perspective ? 1 : distance);
  const centred = { left: -half * aspect, right: half * aspect, bottom: -half, top: half };
  const { left, right, bottom, top } = state.frustum ?? centred;
  const by = state.zoom * (perspective && state.frustum ? (state.near ?? 1) : 1);
  return { left: left / by, right: right / by, bottom: bottom / by, top: top / by };
}

/** Turns the store's camera into a three camera, with near and far planes that hug the scene. */
export class CameraRig {
  // `manual` stops fiber from writing its own projection.
  readonly #perspective = Object.assign(new PerspectiveCamera(), { manual: true });
  readonly #orthographic = Object.assign(new OrthographicCamera(), { manual: true });
  camera: PerspectiveCamera | OrthographicCamera = this.#perspective;

  update(state: CameraState, aspect: number, scene: Box3): void {
    const perspective = state.projection === 'perspective';
    const camera = (this.camera = perspective ? this.#perspective : this.#orthographic);
    camera.position.fromArray(state.position);
    camera.up.fromArray(state.up);
    camera.lookAt(target.fromArray(state.target));
    camera.updateMatrixWorld();

    const distance = camera.position.distanceTo(target) || 1;
    const depths = scene.isEmpty()
      ? [0, distance]
      : boxCorners(scene).map((corner) => -corner.applyMatrix4(camera.matrixWorldInverse).z);
    const deepest = Math.max(...depths, distance);
    // From inside the scene, get as close as the depth buffer's 24 bits allow.
    const closest = perspective ? MathUtils.clamp(distance / 200, deepest / 1e6, deepest / 2e3) : 0;
    const far = state.far ?? Math.max(deepest, state.near ?? 0) * (perspective ? 4 : 2);
    const near = state.near ?? Math.min(Math.max(Math.min(...depths) / 2, closest), far / 2);

    const { left, right, bottom, top } = viewSides(state, aspect, distance);
    const matrix = camera.projectionMatrix;
    // Helpers that size themselves by the camera read these fields.
    if (perspective) {
      Object.assign(camera, { near, far, aspect, fov: state.fov, zoom: state.zoom });
      matrix.makePerspective(left * near, right * near, top * near, bottom * near, near, far);
    } else {
      Object.assign(camera, { near, far, left, right, bottom, top });
      matrix.makeOrthographic(left, right, top, bottom, near, far);
    }
    camera.projectionMatrixInverse.copy(matrix).invert();
  }
}
