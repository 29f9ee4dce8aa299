import { createStore } from 'zustand/vanilla';
import { cameraActions, choosesView, patched } from '../camera/camera-actions.ts';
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
import { requestSettings } from './requests.ts';
import { selectionActions } from './selection-actions.ts';
import { toolActions } from './tool-actions.ts';
import { DEFAULT_TOOL, type ToolState } from './tool-state.ts';
import type { SceneActions, ViewerData, ViewerState, ViewerStore } from './viewer-state.ts';

export interface InitialViewerState extends Partial<Pick<ViewerData, 'lights' | 'clipPlanes'>> {
  camera?: Partial<CameraState>;
  navigation?: Partial<Navigation>;
  selection?: Record<string, Iterable<number>>;
  tool?: Partial<ToolState>;
}

function atMost<T>(limit: number, items: readonly T[], what: string): readonly T[] {
  if (items.length <= limit) return items;
  throw new RangeError(`A viewer takes at most ${limit} ${what}, not ${items.length}.`);
}

function sceneActions(store: ViewerStore): SceneActions {
  const links = linksOf(store);
  return {
    ...cameraActions(store),
    ...lightActions(store),
    setClipPlanes: (planes) =>
      store.setState({ clipPlanes: atMost(MAX_CLIP_PLANES, planes, 'clip planes') }),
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
      clipPlanes: atMost(MAX_CLIP_PLANES, initial.clipPlanes ?? [], 'clip planes'),
      objects: {},
      hover: null,
      selection: Object.fromEntries(selected.map(([id, rows]) => [id, IndexSet.from(rows)])),
      labels: [],
      measurements: [],
      tool: { ...DEFAULT_TOOL, ...initial.tool },
      busy: false,
      canUndo: false,
      canRedo: false,
      ...sceneActions(store),
      ...selectionActions(store),
      ...labelActions(store),
      ...toolActions(store),
      save: () => save(store),
      restore: (saved) => restore(store, saved),
    };
  });
}
