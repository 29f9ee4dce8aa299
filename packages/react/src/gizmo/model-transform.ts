import type { CommonSettings, Model } from '@facetry/core';
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';

/** drei's balls stretch a fifth as fast as they are dragged; this power makes them keep up. */
const STRETCH_POWER = 5;

/** A model as a drag found it, in its parent's space. */
export interface DragStart {
  /** drei's name for the kind of handle. */
  handle: 'Arrow' | 'Slider' | 'Rotator' | 'Sphere';
  position: Vector3;
  centre: Vector3;
  turn: Matrix4;
  scale: Vector3;
}

/** Where a model's handles go: at its centre, along its axes, and as large as it is. */
export function handleMatrix(model: Model, target: Matrix4): Matrix4 {
  const { bounds } = model.engine!;
  model.updateWorldMatrix(true, false);
  const centre = bounds.getCenter(new Vector3()).applyMatrix4(model.matrixWorld);
  const turn = model.parent!.getWorldQuaternion(new Quaternion()).multiply(model.quaternion);
  // drei compares sizes with a fixed tolerance, which must not be in the file's units.
  const size = bounds.min.distanceTo(bounds.max) * model.matrixWorld.getMaxScaleOnAxis() || 1;
  return target.compose(centre, turn, new Vector3(size, size, size));
}

export function startDrag(model: Model, handle: DragStart['handle']): DragStart {
  return {
    handle,
    position: model.position.clone(),
    centre: model.engine!.bounds.getCenter(new Vector3()).applyMatrix4(model.matrix),
    turn: new Matrix4().makeRotationFromQuaternion(model.quaternion),
    scale: model.scale.clone(),
  };
}

function stretched(start: DragStart, change: Matrix4, evenly: boolean): CommonSettings {
  const { position, centre, turn, scale } = start;
  const toModel = turn.clone().transpose();
  // Along the model's own axes the change is a plain stretch, so a mirrored axis stays mirrored.
  const given = new Vector3().setFromMatrixScale(toModel.clone().multiply(change).multiply(turn));
  const by = new Vector3(...given.toArray().map((factor) => factor ** STRETCH_POWER));
  if (evenly) by.setScalar(by.x * by.y * by.z);
  const arm = position.clone().sub(centre).applyMatrix4(toModel).multiply(by).applyMatrix4(turn);
  return { position: arm.add(centre).toArray(), scale: by.multiply(scale).toArray() };
}

/** The settings that differ once the handles have been through `change`. */
export function settingsAfter(start: DragStart, change: Matrix4, evenly: boolean): CommonSettings {
  if (start.handle === 'Sphere') return stretched(start, change, evenly);
  const position = start.position.clone().applyMatrix4(change).toArray();
  if (start.handle !== 'Rotator') return { position };
  const { x, y, z } = new Euler().setFromRotationMatrix(change.clone().multiply(start.turn));
  return { position, rotation: [x, y, z] };
}
