import { Vector3 } from 'three';
import type { Model } from '../model/model.ts';
import type { Anchor } from './measurement.ts';

/** In the model's file coordinates. Null for an element that the model does not have. */
export function locate(
  model: Model,
  { index, point, image }: Omit<Anchor, 'objectId'>,
): Vector3 | null {
  if (point) return new Vector3(...point);
  const shape = index === undefined ? null : model.engine?.shape({ index, image });
  if (!shape) return null;
  if ('centre' in shape) return new Vector3(...shape.centre);
  const sum = shape.corners.reduce((total, it) => total.add(new Vector3(...it)), new Vector3());
  return sum.divideScalar(3);
}

export function toWorld(model: Model, point: Vector3): Vector3 {
  return model.localToWorld(point.clone());
}
