import type { Vec3 } from '@facetry/formats';
import { MathUtils, Matrix4, Vector3, type Box3 } from 'three';
import { boxCorners } from './camera-rig.ts';
import type { CameraState } from './camera-state.ts';

const MARGIN = 1.12;

/** The first view of a model: from the front, a little to the right and above. */
export const OPENING_VIEWS: Record<'y' | 'z', { from: Vec3; up: Vec3 }> = {
  y: { from: [0.5, 0.4, 1], up: [0, 1, 0] },
  z: { from: [0.5, -1, 0.55], up: [0, 0, 1] },
};

/** The camera that just shows all of `box`, looking at it from the direction `from`. */
export function fitCamera(
  camera: CameraState,
  box: Box3,
  aspect: number,
  from: Vector3 = new Vector3(...camera.position).sub(new Vector3(...camera.target)),
): CameraState {
  const centre = box.getCenter(new Vector3());
  const toView = new Matrix4().lookAt(from, new Vector3(), new Vector3(...camera.up)).transpose();
  const slope = Math.tan(MathUtils.degToRad(camera.fov) / 2) / MARGIN;
  const needs = boxCorners(box).map((corner) => {
    const { x, y, z } = corner.sub(centre).applyMatrix4(toView);
    return Math.max(Math.abs(x) / aspect, Math.abs(y)) / slope + Math.max(z, 0);
  });
  // Stay outside the box's sphere, so that orbiting never enters the model.
  const distance = Math.max(...needs, 0.6 * box.min.distanceTo(box.max)) || 1;
  const position = from.clone().setLength(distance).add(centre);
  return { ...camera, position: position.toArray(), target: centre.toArray(), zoom: 1 };
}
