import { Vector3, type Box3 } from 'three';
import { boxCorners } from './camera-rig.ts';
import type { CameraState, FrustumSides } from './camera-state.ts';
import { distanceOf, offsetOf, orientationOf, scaleSides, sidesAt } from './view-volume.ts';

/** Slight, since few models fill the corners of their box. */
const MARGIN = 1.03;

function holdsAxis({ left, right, bottom, top }: FrustumSides): boolean {
  return left < 0 && right > 0 && bottom < 0 && top > 0;
}

/** How many times as wide `sides` must be to hold a point of view space. */
function reach({ x, y }: Vector3, { left, right, bottom, top }: FrustumSides): number {
  return Math.max(x / left, x / right, y / bottom, y / top);
}

/**
 * The camera that just shows all of `box`, from the same direction. An orthographic one also stays
 * outside `scene`, since it gains nothing by entering.
 */
export function fitCamera(
  camera: CameraState,
  box: Box3,
  aspect: number,
  scene: Box3 = box,
): CameraState {
  const centre = box.getCenter(new Vector3());
  const orientation = orientationOf(camera);
  const toView = orientation.clone().transpose();
  const corners = boxCorners(box).map((corner) => corner.sub(centre).applyMatrix4(toView));
  const flat = camera.projection === 'orthographic';
  // A frustum that misses the axis is one tile of a larger picture, which `fov` stands for.
  const frustum = camera.frustum && holdsAxis(camera.frustum) ? camera.frustum : null;
  const lens = { ...camera, zoom: 1, frustum: flat ? null : frustum };
  const slopes = scaleSides(sidesAt(lens, aspect), 1 / (distanceOf(camera) * MARGIN));
  const needs = corners.map((corner) => reach(corner, slopes) + Math.max(corner.z, 0));
  // Stay outside the box's sphere, so that orbiting never enters the model.
  const close = Math.max(...needs, 0.6 * box.min.distanceTo(box.max)) || offsetOf(camera).length();
  const clear = flat ? boxCorners(scene).map((corner) => 1.2 * corner.distanceTo(centre)) : [];
  const distance = Math.max(close, ...clear) || 1;
  let zoom = distance / (close || 1);
  if (flat && frustum) {
    zoom = 1 / (MARGIN * Math.max(...corners.map((corner) => reach(corner, frustum))) || 1);
  }
  const position = new Vector3(0, 0, distance).applyMatrix4(orientation).add(centre);
  return { ...camera, position: position.toArray(), target: centre.toArray(), zoom };
}
