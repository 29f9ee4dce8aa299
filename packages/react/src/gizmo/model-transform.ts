import type { CommonSettings, Model } from '@facetry/core';
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';

export interface Transform {
  position: Vector3;
  quaternion: Quaternion;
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

/** The settings that differ once a model at `start` has been through `change`, in its parent's space. */
export function settingsAfter(start: Transform, change: Matrix4, what: string): CommonSettings {
  const position = start.position.clone().applyMatrix4(change).toArray();
  const turn = new Matrix4().makeRotationFromQuaternion(start.quaternion);
  if (what === 'Rotator') {
    const { x, y, z } = new Euler().setFromRotationMatrix(turn.premultiply(change));
    return { position, rotation: [x, y, z] };
  }
  if (what !== 'Sphere') return { position };
  // Along the model's own axes the change is a plain stretch, so a mirrored axis stays mirrored.
  const stretch = turn.clone().transpose().multiply(change).multiply(turn);
  return {
    position,
    scale: new Vector3().setFromMatrixScale(stretch).multiply(start.scale).toArray(),
  };
}
