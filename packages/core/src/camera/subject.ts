import { Matrix3, Vector3, type Object3D } from 'three';
import { Model } from '../model/model.ts';
import { sceneBounds, traverseContent } from '../viewer/scene-content.ts';
import { boxReach, type Subject } from './fit.ts';

function modelReach({ engine, matrixWorld }: Model, direction: Vector3): number {
  if (!engine || engine.bounds.isEmpty()) return -Infinity;
  const inFile = direction
    .clone()
    .applyMatrix3(new Matrix3().setFromMatrix4(matrixWorld).transpose());
  const reach = Math.min(engine.reach(inFile), boxReach(engine.bounds, inFile));
  return reach + new Vector3().setFromMatrixPosition(matrixWorld).dot(direction);
}

/** The visible models, or the plain children where there is no model. */
export function subjectOf(scene: Object3D): Subject {
  const box = sceneBounds(scene, 'models');
  if (box.isEmpty()) return { box: sceneBounds(scene, 'content') };
  const reach = (direction: Vector3): number => {
    let most = -Infinity;
    traverseContent(scene, (object) => {
      const own = object instanceof Model ? modelReach(object, direction) : -Infinity;
      if (own > most) most = own;
    });
    return most;
  };
  return { box, reach };
}
