import { Vector3, type Ray } from 'three';
import { ARROW_HEAD_LENGTH, ARROW_HEAD_WIDTH } from '../layer-data.ts';

/** Where a ray enters a solid. */
export interface Meeting {
  distance: number;
  normal: Vector3;
}

interface Cone {
  start: Vector3;
  axis: Vector3;
  height: number;
  /** The radius at the start, and how much it grows for each unit of height. */
  base: number;
  slope: number;
}

function meetCone(ray: Ray, { start, axis, height, base, slope }: Cone): Meeting | undefined {
  const from = ray.origin.clone().sub(start);
  const [y, dy] = [from.dot(axis), ray.direction.dot(axis) || 1e-30];
  const across = from.addScaledVector(axis, -y);
  const drift = ray.direction.clone().addScaledVector(axis, -dy);
  const acrossAt = (distance: number): Vector3 => across.clone().addScaledVector(drift, distance);
  const [width, growth] = [base + slope * y, slope * dy];
  const cap = ((dy < 0 ? height : 0) - y) / dy;
  if (acrossAt(cap).length() < width + cap * growth) {
    return { distance: cap, normal: axis.clone().multiplyScalar(-Math.sign(dy)) };
  }
  const a = drift.lengthSq() - growth ** 2;
  const b = across.dot(drift) - width * growth;
  const c = across.lengthSq() - width ** 2;
  const root = Math.sqrt(b * b - a * c);
  const distance = b > 0 ? (-b - root) / a : c / (root - b);
  const level = y + distance * dy;
  if (!(level >= 0 && level <= height)) return undefined;
  const normal = acrossAt(distance).addScaledVector(axis, -slope * (width + distance * growth));
  return { distance, normal };
}

export function meetStick(
  ray: Ray,
  start: Vector3,
  span: Vector3,
  radius: number,
): Meeting | undefined {
  const axis = span.clone().normalize();
  return meetCone(ray, { start, axis, height: span.length(), base: radius, slope: 0 });
}

export function meetArrow(
  ray: Ray,
  start: Vector3,
  span: Vector3,
  radius: number,
): Meeting | undefined {
  const axis = span.clone().normalize();
  const height = Math.min(span.length() / 2, ARROW_HEAD_LENGTH * radius);
  const shaft = span.clone().addScaledVector(axis, -height);
  const base = ARROW_HEAD_WIDTH * radius;
  const stem = meetStick(ray, start, shaft, radius);
  const head = meetCone(ray, {
    start: shaft.add(start),
    axis,
    height,
    base,
    slope: -base / height,
  });
  return head && !(stem && stem.distance <= head.distance) ? head : stem;
}

export function meetSphere(ray: Ray, centre: Vector3, radius: number): Meeting | undefined {
  const nearest = centre.clone().sub(ray.origin).dot(ray.direction);
  const square = radius ** 2 - ray.at(nearest, new Vector3()).distanceToSquared(centre);
  if (!(square > 0)) return undefined;
  const distance = nearest - Math.sqrt(square);
  return { distance, normal: ray.at(distance, new Vector3()).sub(centre) };
}
