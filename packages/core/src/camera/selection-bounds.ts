import { Box3, Sphere, Vector3 } from 'three';
import type { Engine } from '../model/engine.ts';
import type { Model } from '../model/model.ts';
import type { IndexSet } from '../selection/index-set.ts';

async function fileBounds(engine: Engine, rows: IndexSet): Promise<Box3> {
  const [box, part, point] = [new Box3(), new Box3(), new Vector3()];
  for (const index of rows) {
    const shape = engine.shape({ index });
    if (!shape) continue;
    if ('corners' in shape) shape.corners.forEach((it) => box.expandByPoint(point.fromArray(it)));
    else box.union(new Sphere(point.fromArray(shape.centre), shape.radius).getBoundingBox(part));
  }
  return box;
}

/** The world bounds of what is selected in the visible models. */
export async function selectionBounds(models: Iterable<Model>): Promise<Box3> {
  const bounds = new Box3();
  for (const model of [...models]) {
    const { engine, selection, visible, entry } = model;
    if (!engine || !visible || selection.size === 0) continue;
    const all = selection.size === entry.count;
    const box = all ? engine.bounds.clone() : await fileBounds(engine, selection);
    model.updateWorldMatrix(true, false);
    bounds.union(box.applyMatrix4(model.matrixWorld));
  }
  return bounds;
}
