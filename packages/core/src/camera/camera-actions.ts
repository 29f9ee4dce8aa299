import { checkNavigation, type Navigation } from '../controls/navigation.ts';
import { linksOf } from '../store/links.ts';
import { patched } from '../store/patched.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import { checkCamera, type CameraState } from './camera-state.ts';
import { reproject } from './camera-steps.ts';

export interface CameraActions {
  /** Applies at once and as given. */
  setCamera(patch: Partial<CameraState>): void;
  /** Switches without a jump in size, also where `zoom` or `frustum` is set. */
  setProjection(projection: CameraState['projection']): void;
  setNavigation(patch: Partial<Navigation>): void;
}

function copied(patch: Partial<CameraState>): Partial<CameraState> {
  const { position, target } = patch;
  return { ...patch, position: position && [...position], target: target && [...target] };
}

/** Whether a camera patch chooses a view, rather than only a lens. */
export function choosesView(patch: Partial<CameraState> = {}): boolean {
  return !!(patch.position ?? patch.target);
}

/** Until a view is `chosen`, the next model to load is fitted. */
export function writeCamera(store: ViewerStore, camera: CameraState, chosen: boolean): void {
  const links = linksOf(store);
  checkCamera(camera);
  if (!chosen && store.getState().camera === links.automaticCamera) links.automaticCamera = camera;
  store.setState({ camera });
}

export function cameraActions(store: ViewerStore): CameraActions {
  return {
    // A copy, since callers that animate tend to reuse their arrays.
    setCamera: (patch) =>
      writeCamera(store, patched(store.getState().camera, copied(patch)), choosesView(patch)),
    setProjection: (projection) =>
      writeCamera(store, reproject(store.getState().camera, projection), false),
    setNavigation: (patch) =>
      store.setState({ navigation: checkNavigation(patched(store.getState().navigation, patch)) }),
  };
}
