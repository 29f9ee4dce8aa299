import type { AtomFrame } from '@facetry/formats';
import { useViewer } from '../store/viewer-provider.tsx';
import { useModelValue, type Compute, type Progress } from './use-model-value.ts';

const copyFrame: Compute<AtomFrame> = (store, id) =>
  store.getState().getModel(id)!.data() as Promise<AtomFrame>;

/** The positions and columns of the atoms on show. While pending, it is the last frame. */
export function useAtomFrame(id: string): Progress & { frame?: AtomFrame } {
  // Asking again costs nothing, and gives the same object, unless the atoms have changed.
  const entry = useViewer(({ objects }) => objects[id]);
  const { value, ...progress } = useModelValue(id, 'spheres', copyFrame, entry);
  return { ...progress, frame: value };
}
