import { createStore } from 'zustand/vanilla';
import { cameraActions, choosesView } from '../camera/camera-actions.ts';
import { checkCamera, DEFAULT_CAMERA, type CameraState } from '../camera/camera-state.ts';
import { checkNavigation, DEFAULT_NAVIGATION, type Navigation } from '../controls/navigation.ts';
import { checkLights, lightActions } from '../lighting/light-actions.ts';
import { DEFAULT_LIGHTS } from '../lighting/light.ts';
import { restore } from '../saved-state/restore.ts';
import { save } from '../saved-state/save.ts';
import { IndexSet } from '../selection/index-set.ts';
import { MAX_CLIP_PLANES } from '../shading/shading.glsl.ts';
import { labelActions } from './label-actions.ts';
import { linksOf } from './links.ts';
import { patched } from './patched.ts';
import { requestSettings } from './requests.ts';
import { sameValue } from './same-value.ts';
import { selectionActions } from './selection-actions.ts';
import { clearSetAside } from './set-aside.ts';
import { toolActions } from './tool-actions.ts';
import { checkTool, DEFAULT_TOOL, type ToolState } from './tool-state.ts';
import type { ClipPlane, SceneActions, ViewerState, ViewerStore } from './viewer-state.ts';

export interface InitialViewerState extends Partial<Pick<ViewerState, 'lights' | 'clipPlanes'>> {
  camera?: Partial<CameraState>;
  navigation?: Partial<Navigation>;
  selection?: Record<string, Iterable<number>>;
  tool?: Partial<ToolState>;
}

/** Returns a copy of the planes, or throws if they could not be drawn, or saved and restored. */
function checkPlanes(planes: readonly ClipPlane[]): readonly ClipPlane[] {
  if (planes.length > MAX_CLIP_PLANES) {
    throw new RangeError(
      `A viewer takes at most ${MAX_CLIP_PLANES} clip planes, not ${planes.length}.`,
    );
  }
  for (const { normal, constant } of planes) {
    if ([...normal, constant].every(Number.isFinite) && Math.hypot(...normal) > 0) continue;
    throw new RangeError('A clip plane needs finite numbers, and a normal other than [0, 0, 0].');
  }
  return planes.map(({ normal, constant }) => ({ normal: [...normal], constant }));
}

function sceneActions(store: ViewerStore): SceneActions {
  const links = linksOf(store);
  return {
    ...cameraActions(store),
    ...lightActions(store),
    setClipPlanes(planes) {
      const clipPlanes = checkPlanes(planes);
      if (!sameValue(clipPlanes, store.getState().clipPlanes)) store.setState({ clipPlanes });
    },
    setObject: (id, patch) => requestSettings(store, id, patch),
    getModel: (id) => [...links.models].find((model) => model.objectId === id)?.handle,
    getViewer: () => [...links.viewers][0],
  };
}

/** A vanilla zustand store for one viewer, or for several that share everything. */
export function createViewerStore(initial: InitialViewerState = {}): ViewerStore {
  return createStore<ViewerState>((_set, _get, store) => {
    const camera = checkCamera(patched(DEFAULT_CAMERA, initial.camera));
    if (!choosesView(initial.camera)) linksOf(store).automaticCamera = camera;
    const selected = Object.entries(initial.selection ?? {});
    return {
      camera,
      navigation: checkNavigation(patched(DEFAULT_NAVIGATION, initial.navigation)),
      lights: checkLights(initial.lights ?? DEFAULT_LIGHTS),
      clipPlanes: checkPlanes(initial.clipPlanes ?? []),
      objects: {},
      hover: null,
      selection: Object.fromEntries(selected.map(([id, rows]) => [id, IndexSet.from(rows)])),
      labels: [],
      measurements: [],
      tool: checkTool(patched(DEFAULT_TOOL, initial.tool)),
      busy: false,
      canUndo: false,
      canRedo: false,
      ...sceneActions(store),
      ...selectionActions(store),
      ...labelActions(store),
      ...toolActions(store),
      save: () => save(store),
      restore: (saved) => restore(store, saved),
      clearSetAside: (id) => clearSetAside(store, id),
    };
  });
}
