import { watch } from '../store/watch.ts';
import type { Viewer } from '../viewer/viewer.ts';

async function startMarkers(viewer: Viewer): Promise<void> {
  const { LightMarkers } = await import('./light-markers.ts');
  if (!viewer.signal.aborted) new LightMarkers(viewer);
}

/** Keeps a viewer's scene lit as its store says. Returns how to stop. */
export function followLights(viewer: Viewer): () => void {
  let marking = false;
  return watch(
    viewer.store,
    ({ lights }) => lights,
    (lights) => {
      viewer.painter.lights.setLights(lights);
      viewer.invalidate('colors');
      if (marking || !lights.some((light) => light.type === 'point' && light.marker)) return;
      marking = true;
      viewer.track(startMarkers(viewer).catch((error: Error) => viewer.fail(error)));
    },
  );
}
