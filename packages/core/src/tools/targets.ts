import { Model } from '../model/model.ts';
import { findModel } from '../store/find-model.ts';
import { linksOf } from '../store/links.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import { traverseContent } from '../viewer/scene-content.ts';
import type { Viewer } from '../viewer/viewer.ts';

function takesTools(model: Model): boolean {
  return !!model.engine && model.visible && model.entry.pickable !== false;
}

export function loadedModel(store: ViewerStore, id: string): Model {
  const model = findModel(store, id);
  if (!model) throw new Error(`No model "${id}" has loaded. Wait for its onLoad.`);
  return model;
}

/** The model with this id, or else one for each id that shows and can be picked. */
export function targetsOf(store: ViewerStore, id?: string): Model[] {
  if (id !== undefined) return [loadedModel(store, id)];
  const models = [...linksOf(store).models].filter(takesTools);
  return [...new Map(models.map((model) => [model.objectId, model])).values()];
}

/** The models in a viewer that a drag selects from. */
export function targetsIn(viewer: Viewer): Model[] {
  const models: Model[] = [];
  traverseContent(viewer.scene, (object) => {
    if (object instanceof Model && object.store === viewer.store) models.push(object);
  });
  return models.filter(takesTools);
}
