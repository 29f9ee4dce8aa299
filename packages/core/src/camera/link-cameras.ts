import { linksOf } from '../store/links.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import { watch } from '../store/watch.ts';

function copyCamera(from: ViewerStore, to: ViewerStore): void {
  const { camera } = from.getState();
  if (camera === to.getState().camera) return;
  if (camera === linksOf(from).automaticCamera) linksOf(to).automaticCamera = camera;
  to.setState({ camera });
}

/** Gives the stores one camera, at first the first one's, and nothing else. Returns how to stop. */
export function linkCameras(...stores: ViewerStore[]): () => void {
  const stops = stores.map((from) =>
    watch(
      from,
      ({ camera }) => camera,
      () => stores.forEach((to) => copyCamera(from, to)),
    ),
  );
  return () => stops.forEach((stop) => stop());
}
