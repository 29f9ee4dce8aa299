import type { Model } from '../model/model.ts';
import { linksOf } from './links.ts';
import type { ViewerStore } from './viewer-state.ts';

/** The model that is on show under an id. */
export function findModel(store: ViewerStore, id: string): Model | undefined {
  return [...linksOf(store).models].find((model) => model.objectId === id && model.engine);
}

/** Calls back when the store or any of its models changes. Returns how to stop. */
export function watchModels(store: ViewerStore, changed: () => void): () => void {
  const { modelWatchers } = linksOf(store);
  const stop = store.subscribe(changed);
  modelWatchers.add(changed);
  return () => {
    stop();
    modelWatchers.delete(changed);
  };
}
