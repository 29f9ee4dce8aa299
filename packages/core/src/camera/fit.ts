import { Vector3, type Box3 } from 'three';
import { boxCorners } from './camera-rig.ts';
import type { CameraState, FrustumSides } from './camera-state.ts';
import { distanceOf, orientationOf, scaleSides, sidesAt } from './view-volume.ts';

/** The picture is this many times as wide as what is fitted into it. */
const MARGIN = 1.1;

/** Something to fit, in world coordinates. */
export interface Subject {
  box: Box3;
  /** The greatest dot product of a direction with any of its points. Default: the box's. */
  reach?(direction: Vector3): number;
}

export function boxReach(box: Box3, direction: Vector3): number {
  return Math.max(...boxCorners(box).map((corner) => corner.dot(direction)));
}

function holdsAxis({ left, right, bottom, top }: FrustumSides): boolean {
  return left < 0 && right > 0 && bottom < 0 && top > 0;
}

/** In view space: a point's dot product with each is 1 where it lies on that side. */
function sideNormals({ left, right, bottom, top }: FrustumSides, z: number): Vector3[] {
  return [
    new Vector3(1 / left, 0, z),
    new Vector3(1 / right, 0, z),
    new Vector3(0, 1 / bottom, z),
    new Vector3(0, 1 / top, z),
  ];
}

/**
 * The camera that just shows all of a subject, from the same direction. An orthographic one also
 * stays outside `scene`, since it gains nothing by entering.
 */
export function fitCamera(
  camera: CameraState,
  { box, reach = (direction) => boxReach(box, direction) }: Subject,
  aspect: number,
  scene: Box3 = box,
): CameraState {
  const centre = box.getCenter(new Vector3());
  const orientation = orientationOf(camera);
  const furthest = (normals: Vector3[]): number =>
    Math.max(...normals.map((it) => reach(it.applyMatrix4(orientation)) - centre.dot(it)));
  const flat = camera.projection === 'orthographic';
  // A frustum that misses the axis is one tile of a larger picture, which `fov` stands for.
  const frustum = camera.frustum && holdsAxis(camera.frustum) ? camera.frustum : null;
  const lens = { ...camera, zoom: 1, frustum: flat ? null : frustum };
  const slopes = scaleSides(sidesAt(lens, aspect), 1 / (distanceOf(camera) * MARGIN));
  // An orthographic fit also holds once the projection is switched.
  const needed = furthest([...sideNormals(slopes, 1), ...(flat ? sideNormals(slopes, 0) : [])]);
  // Stay outside the box's sphere, so that orbiting never enters the model.
  const radius = box.min.distanceTo(box.max) / 2;
  const close = radius > 0 ? Math.max(needed, 1.2 * radius) : distanceOf(camera);
  const clear = flat ? boxCorners(scene).map((corner) => 1.2 * corner.distanceTo(centre)) : [];
  const distance = Math.max(close, ...clear);
  let zoom = distance / close;
  if (flat && frustum) zoom = 1 / (MARGIN * furthest(sideNormals(frustum, 0)) || 1);
  const position = new Vector3(0, 0, distance).applyMatrix4(orientation).add(centre);
  return { ...camera, position: position.toArray(), target: centre.toArray(), zoom };
}
