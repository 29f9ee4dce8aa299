import { Box3, type InstancedMesh, type Mesh, type Object3D } from 'three';
import { Model } from '../model/model.ts';

/** Gizmos and markers set `userData.ui`: screenshots, picks and fitting leave them out. */
export function isUi(object: Object3D): boolean {
  return object.userData.ui === true;
}

/** Visits what is visible, without the insides of models, and by default without gizmos. */
export function traverseContent(
  object: Object3D,
  visit: (object: Object3D) => void,
  withUi = false,
): void {
  if (!object.visible || (isUi(object) && !withUi)) return;
  visit(object);
  const inner = object instanceof Model ? [object.highlight, object.engine?.object] : [];
  for (const child of object.children) {
    if (!inner.includes(child)) traverseContent(child, visit, withUi);
  }
}

function ownBounds(object: Object3D): Box3 | null | undefined {
  if (object instanceof Model) return object.engine?.bounds;
  const owner = 'isInstancedMesh' in object ? (object as InstancedMesh) : (object as Mesh).geometry;
  if (owner?.boundingBox === null) owner.computeBoundingBox();
  return owner?.boundingBox;
}

/** World bounds of the visible models, of those and plain children, or of all with the gizmos. */
export function sceneBounds(scene: Object3D, of: 'models' | 'content' | 'all'): Box3 {
  const [bounds, box] = [new Box3(), new Box3()];
  scene.updateMatrixWorld();
  const add = (object: Object3D): void => {
    const own = of !== 'models' || object instanceof Model ? ownBounds(object) : null;
    if (!own) return;
    box.copy(own).applyMatrix4(object.matrixWorld);
    if (Number.isFinite(box.min.lengthSq() + box.max.lengthSq())) bounds.union(box);
  };
  traverseContent(scene, add, of === 'all');
  return bounds;
}
