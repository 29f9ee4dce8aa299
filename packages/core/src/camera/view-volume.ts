import { MathUtils, Matrix4, Vector3 } from 'three';
import type { CameraState, FrustumSides } from './camera-state.ts';

/** From the target to the camera. */
export function offsetOf({ position, target }: CameraState): Vector3 {
  return new Vector3(...position).sub(new Vector3(...target));
}

export function distanceOf(camera: CameraState): number {
  return offsetOf(camera).length() || 1;
}

/** The rotation from view space to the world: its columns point right, up and back. */
export function orientationOf(camera: CameraState): Matrix4 {
  const up = new Vector3(...camera.up).normalize();
  return new Matrix4().lookAt(offsetOf(camera), new Vector3(), up);
}

/** The near plane that was asked for. Perspective cannot have one at or behind the eye. */
export function givenNear({ near, projection }: CameraState): number | null {
  return projection === 'orthographic' || (near ?? 0) > 0 ? near : null;
}

export function scaleSides({ left, right, bottom, top }: FrustumSides, by: number): FrustumSides {
  return { left: left * by, right: right * by, bottom: bottom * by, top: top * by };
}

/** The sides of what shows at a depth, by default the target's. */
export function sidesAt(
  camera: CameraState,
  aspect: number,
  depth: number = distanceOf(camera),
): FrustumSides {
  const { fov, frustum, zoom } = camera;
  const perspective = camera.projection === 'perspective';
  if (frustum) {
    return scaleSides(frustum, (perspective ? depth / (givenNear(camera) ?? 1) : 1) / zoom);
  }
  const half = Math.tan(MathUtils.degToRad(fov) / 2) * (perspective ? depth : distanceOf(camera));
  return scaleSides({ left: -aspect, right: aspect, bottom: -1, top: 1 }, half / zoom);
}

/** The point at the target's depth that shows at a place in clip space. */
export function pointAt(camera: CameraState, aspect: number, x: number, y: number): Vector3 {
  const { left, right, bottom, top } = sidesAt(camera, aspect);
  const across = MathUtils.lerp(left, right, (x + 1) / 2);
  return new Vector3(across, MathUtils.lerp(bottom, top, (y + 1) / 2), 0)
    .applyMatrix4(orientationOf(camera))
    .add(new Vector3(...camera.target));
}
