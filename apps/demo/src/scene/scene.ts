import type { AtomData, ViewerStore } from 'facetry';
import type { MeshData } from 'facetry/formats';
import type { StoreApi } from 'zustand';
import type { FrameTime } from './frame-time.ts';

export type SceneModel = {
  id: string;
  /** It joined a scene on show, so the camera should make room for it. */
  added?: boolean;
} & (
  { src: readonly (File | string)[] } | { mesh: Pick<MeshData, 'positions'> } | { atoms: AtomData }
);

/** Where a model comes from, as a link names it. A file on the user's disk can only be named. */
export type Origin = readonly [kind: 'sample' | 'url' | 'file', value: string];

/** Everything that is open. Opening something else makes a new scene, with a new store. */
export interface Scene {
  store: ViewerStore;
  frameTime: StoreApi<FrameTime>;
  models: readonly (SceneModel & { origin: Origin })[];
  /** The gallery's name for it. */
  sample?: string;
  /** The crystal's size. */
  atoms?: number;
  /** From 0 to 1, while a sample is being made. */
  making?: number;
}

/** Labels and measurements exist nowhere else, so leaving them needs a word from the user. */
export function holdsWork(scene: Scene | undefined): boolean {
  const state = scene?.store.getState();
  return !!state && state.labels.length + state.measurements.length > 0;
}
