import { Quaternion, Vector3, type Box3, type Plane, type Ray } from 'three';
import { boxCorners } from '../camera/camera-rig.ts';
import type { ClipPlane } from '../store/viewer-state.ts';
import { clipPolygon } from './region/clip-polygon.ts';

/** A plane that is turned to within this many radians of an axis settles on it. */
const AXIS_PULL = 0.08;

export function planeThrough(point: Vector3, normal: Vector3): ClipPlane {
  return { normal: normal.toArray(), constant: 0 - normal.dot(point) };
}

export function nearestAxis(direction: Vector3): Vector3 {
  const sizes = direction.toArray().map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return new Vector3().setComponent(axis, Math.sign(direction.getComponent(axis)));
}

/** The constants at which a plane with this normal first and last touches the box. */
export function travelOf(normal: Vector3, box: Box3): [min: number, max: number] {
  const constants = boxCorners(box).map((corner) => -normal.dot(corner));
  return [Math.min(...constants), Math.max(...constants)];
}

/** Where a plane passes through a box that is grown a little. */
export function sheetOf(plane: Plane, box: Box3): Vector3[] {
  const size = box.min.distanceTo(box.max);
  const { min, max } = box.clone().expandByScalar(0.03 * size);
  const centre = plane.projectPoint(box.getCenter(new Vector3()), new Vector3());
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), plane.normal);
  const square = [0, 1, 2, 3].map((n) => {
    const corner = new Vector3(Math.cos((n * Math.PI) / 2), Math.sin((n * Math.PI) / 2), 0);
    return corner.applyQuaternion(turn).multiplyScalar(size).add(centre).toArray();
  });
  const sides = [
    [1, 0, 0, -min.x, -1, 0, 0, max.x],
    [0, 1, 0, -min.y, 0, -1, 0, max.y],
    [0, 0, 1, -min.z, 0, 0, -1, max.z],
  ];
  return clipPolygon(square, sides.flat()).map((corner) => new Vector3().fromArray(corner));
}

/** How far from `origin` a line comes closest to a ray. */
export function alongLine(origin: Vector3, direction: Vector3, ray: Ray): number {
  const across = direction.clone().projectOnPlane(ray.direction);
  return across.dot(ray.origin.clone().sub(origin)) / across.lengthSq();
}

/** The direction from a ball's centre to where a ray meets it: its near side, or else its far one. */
export function onBall(centre: Vector3, radius: number, ray: Ray, near: boolean): Vector3 {
  const across = ray.origin.clone().sub(centre).projectOnPlane(ray.direction).divideScalar(radius);
  const depth = Math.sqrt(Math.max(0, 1 - across.lengthSq()));
  const direction = across.addScaledVector(ray.direction, near ? -depth : depth).normalize();
  const axis = nearestAxis(direction);
  return axis.angleTo(direction) < AXIS_PULL ? axis : direction;
}
