import type { Vec3 } from '@facetry/formats';
import { Quaternion, Vector3 } from 'three';
import type { CameraState } from './camera-state.ts';
import { POLE_GAP } from './camera-steps.ts';
import { distanceOf } from './view-volume.ts';

/** In the order of the keys 1 to 7. */
export const STANDARD_VIEWS = ['front', 'back', 'left', 'right', 'top', 'bottom', 'iso'] as const;

export type StandardView = (typeof STANDARD_VIEWS)[number];

/** Where each view looks from while y is up. */
const DIRECTIONS: Record<StandardView, Vec3> = {
  front: [0, 0, 1],
  back: [0, 0, -1],
  left: [-1, 0, 0],
  right: [1, 0, 0],
  top: [0, 1, 0],
  bottom: [0, -1, 0],
  iso: [1, 1, 1],
};

/** Takes a direction of a y-up world into one with this `up`. Where z is up, the front is −y. */
export function upright(direction: Vec3, up: Vec3): Vec3 {
  const tilt = new Quaternion().setFromUnitVectors(
    new Vector3(0, 1, 0),
    new Vector3(...up).normalize(),
  );
  return new Vector3(...direction).applyQuaternion(tilt).toArray();
}

/** Looks at the same target from the same distance, but from a named side or a direction. */
export function viewFrom(camera: CameraState, view: StandardView | Vec3): CameraState {
  if (!Array.isArray(view) && !STANDARD_VIEWS.includes(view)) {
    throw new RangeError(`There is no view "${view}". Use one of ${STANDARD_VIEWS.join(', ')}.`);
  }
  const { up, target } = camera;
  const from = new Vector3(...(Array.isArray(view) ? view : upright(DIRECTIONS[view], up)));
  if (from.lengthSq() === 0) throw new RangeError('A direction of view cannot be [0, 0, 0].');
  const tilt = from
    .normalize()
    .clone()
    .cross(new Vector3(...up).normalize());
  // A hair toward the front keeps `up` as it is, so that orbiting goes on as before.
  if (tilt.length() < POLE_GAP) from.add(new Vector3(...upright([0, 0, POLE_GAP], up)));
  const position = from.setLength(distanceOf(camera)).add(new Vector3(...target));
  return { ...camera, position: position.toArray() };
}
