import { Ray, Vector3 } from 'three';
import type { CameraRig } from './camera-rig.ts';
import type { CameraState } from './camera-state.ts';
import { distanceOf, orientationOf } from './view-volume.ts';

/** Changes smaller than this, as an angle or a share of the distance, are rounding. */
const NOISE = 1e-7;

/**
 * What a fiber child, such as drei's `OrbitControls` or a `useFrame`, has done to a three camera
 * that stood for `state`. `pivot` is where the child's controls aim, if it has any.
 */
export function childEdits(
  camera: CameraRig['camera'],
  state: CameraState,
  pivot: Vector3 = new Vector3(...state.target),
): Partial<CameraState> | undefined {
  const { position, zoom } = camera;
  const fov = 'fov' in camera ? camera.fov : state.fov;
  const distance = distanceOf(state);
  const sight = new Ray(position, new Vector3(0, 0, -1).applyQuaternion(camera.quaternion));
  const before = new Vector3(0, 0, -1).applyMatrix4(orientationOf(state));
  const up = camera.up.clone().normalize();
  const tilted = up.distanceTo(new Vector3(...state.up).normalize()) > NOISE;
  const moved =
    position.distanceTo(new Vector3(...state.position)) > NOISE * distance ||
    sight.direction.distanceTo(before) > NOISE;
  if (!moved && !tilted && zoom === state.zoom && fov === state.fov) return undefined;
  const lens = { zoom, fov, up: tilted ? up.toArray() : state.up };
  if (!moved) return lens;
  const depth = pivot.clone().sub(position).dot(sight.direction);
  const target = sight.at(depth > NOISE * distance ? depth : distance, new Vector3());
  return { ...lens, position: position.toArray(), target: target.toArray() };
}
