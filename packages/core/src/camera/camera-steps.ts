import { MathUtils, Vector3 } from 'three';
import type { CameraState } from './camera-state.ts';
import {
  distanceOf,
  givenNear,
  offsetOf,
  orientationOf,
  pointAt,
  scaleSides,
} from './view-volume.ts';

/** How close the view comes to looking along `up`, where it would lose its bearing. In radians. */
export const POLE_GAP = 1e-5;

function turnedOffset(camera: CameraState, yaw: number, pitch: number): Vector3 {
  const [offset, up] = [offsetOf(camera), new Vector3(...camera.up).normalize()];
  const level = new Vector3().setFromMatrixColumn(orientationOf(camera), 0).cross(up);
  const polar = Math.atan2(offset.dot(level), offset.dot(up));
  const turned = MathUtils.clamp(polar - pitch, POLE_GAP, Math.PI - POLE_GAP);
  return level
    .multiplyScalar(Math.sin(turned))
    .addScaledVector(up, Math.cos(turned))
    .applyAxisAngle(up, yaw)
    .multiplyScalar(distanceOf(camera));
}

/** Carries the camera around its target, to its right and upward, in radians. It stops at the poles. */
export function orbit(camera: CameraState, yaw: number, pitch: number): CameraState {
  const position = turnedOffset(camera, yaw, pitch).add(new Vector3(...camera.target));
  return { ...camera, position: position.toArray() };
}

/** Turns the camera on the spot, to its right and upward, in radians. It stops at the poles. */
export function look(camera: CameraState, yaw: number, pitch: number): CameraState {
  const target = new Vector3(...camera.position).sub(turnedOffset(camera, -yaw, -pitch));
  return { ...camera, target: target.toArray() };
}

/** Moves the camera and its target alike. */
export function shift(camera: CameraState, by: Vector3): CameraState {
  const [position, target] = [camera.position, camera.target].map((point) =>
    new Vector3(...point).add(by).toArray(),
  );
  return { ...camera, position, target };
}

/** Slides the picture by a distance in clip space, measured at the target's depth. */
export function pan(camera: CameraState, aspect: number, x: number, y: number): CameraState {
  return shift(camera, pointAt(camera, aspect, 0, 0).sub(pointAt(camera, aspect, x, y)));
}

/** Magnifies the picture while a point of the world stays where it shows. */
export function magnify(camera: CameraState, by: number, about: Vector3): CameraState {
  if (camera.projection === 'orthographic') {
    const toward = about.clone().sub(new Vector3(...camera.target));
    const across = toward.projectOnPlane(offsetOf(camera).normalize());
    return { ...shift(camera, across.multiplyScalar(1 - 1 / by)), zoom: camera.zoom * by };
  }
  const [position, target] = [camera.position, camera.target].map((point) =>
    new Vector3(...point).lerp(about, 1 - 1 / by).toArray(),
  );
  return { ...camera, position, target };
}

/** Makes a point the target, keeping the direction of view and the size of what is at that point. */
export function pivotOn(camera: CameraState, point: Vector3): CameraState {
  const moved = shift(camera, point.clone().sub(new Vector3(...camera.target)));
  if (camera.projection === 'orthographic') return moved;
  const back = offsetOf(camera).normalize();
  const depth = new Vector3(...camera.position).sub(point).dot(back);
  return { ...moved, position: back.multiplyScalar(depth).add(point).toArray() };
}

/** The other projection, with everything at the target's depth showing where it did. */
export function reproject(camera: CameraState, projection: CameraState['projection']): CameraState {
  if (projection === camera.projection) return camera;
  let next = { ...camera, projection };
  if (camera.frustum) {
    const spread = distanceOf(camera) / (givenNear({ ...camera, projection: 'perspective' }) ?? 1);
    next.frustum = scaleSides(camera.frustum, projection === 'perspective' ? 1 / spread : spread);
  }
  if (projection === 'perspective') {
    // Zoom would be a change of lens here, where distance is what users expect.
    next = { ...magnify(next, camera.zoom, new Vector3(...camera.target)), zoom: 1 };
  }
  return next;
}
