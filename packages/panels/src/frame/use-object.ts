import { useViewer, useViewerStore, type ObjectEntry, type ViewerStore } from 'facetry';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { ModelKind } from './messages.ts';

export interface ObjectProps {
  /** A model's id. Default: the one chosen in the object list, else the first that suits. */
  object?: string;
}

export type Suits = (entry: ObjectEntry) => boolean;

export const isMesh: Suits = (entry) => kindOf(entry) === 'mesh';
export const isAtoms: Suits = (entry) => kindOf(entry) === 'atoms';
/** Points are drawn, filtered and sized as atoms are. */
export const hasSpheres: Suits = (entry) => !!entry.kind && !isMesh(entry);

export function kindOf({ kind, pointCloud }: ObjectEntry): ModelKind | undefined {
  return pointCloud ? 'points' : kind;
}

const choices = new WeakMap<ViewerStore, StoreApi<string | undefined>>();

/** Holds the id that was chosen in the object list, for all panels of one viewer. */
export function useChoice(): StoreApi<string | undefined> {
  const store = useViewerStore();
  const choice = choices.get(store) ?? createStore<string | undefined>(() => undefined);
  choices.set(store, choice);
  return choice;
}

/** The loaded model that a panel works on, if there is one. */
export function useObject(id?: string, suits: Suits = () => true): ObjectEntry | undefined {
  const chosen = useStore(useChoice());
  return useViewer(({ objects }) => {
    const suited = Object.values(objects).filter((it) => it.status === 'ready' && suits(it));
    return suited.find((it) => it.id === (id ?? chosen)) ?? (id ? undefined : suited[0]);
  });
}

export function nameOf({ name, id }: ObjectEntry): string {
  return name ?? id;
}
