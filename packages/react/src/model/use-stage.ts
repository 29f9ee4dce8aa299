import { HostStage, type Stage, type Viewer } from '@facetry/core';
import { useFrame, useStore, type RootStore } from '@react-three/fiber';
import { createContext, use, useLayoutEffect } from 'react';

export const ViewerContext = createContext<Viewer | null>(null);

const hostStages = new WeakMap<RootStore, HostStage>();

function hostStageOf(root: RootStore): HostStage {
  if (!hostStages.has(root)) hostStages.set(root, new HostStage(root.getState));
  return hostStages.get(root)!;
}

/** The enclosing `<ModelViewer>`, else the stage that all models of this fiber canvas share. */
export function useStage(): Stage {
  const viewer = use(ViewerContext);
  const root = useStore();
  const host = viewer ? null : hostStageOf(root);
  useLayoutEffect(() => host?.use(), [host]);
  useFrame(() => host?.tick());
  return viewer ?? hostStageOf(root);
}
