import { findModel, watchModels } from '@facetry/core';
import type { AtomFrame } from '@facetry/formats';
import { useCallback, useSyncExternalStore } from 'react';
import { useViewerStore } from '../store/viewer-provider.tsx';
import { useModelValue, type Compute, type Progress } from './use-model-value.ts';

const copyFrame: Compute<AtomFrame> = (store, id) =>
  store.getState().getModel(id)!.data() as Promise<AtomFrame>;

/** The positions and columns of the atoms on show. While pending, it is the last frame. */
export function useAtomFrame(id: string): Progress & { frame?: AtomFrame } {
  const store = useViewerStore();
  const subscribe = useCallback((changed: () => void) => watchModels(store, changed), [store]);
  // Asking again costs nothing, and gives the same object, unless the atoms have changed.
  const read = (): number | undefined => findModel(store, id)?.revision;
  const revision = useSyncExternalStore(subscribe, read, read);
  const { value, ...progress } = useModelValue(id, 'spheres', copyFrame, revision);
  return { ...progress, frame: value };
}
