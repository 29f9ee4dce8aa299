import { createStore } from 'zustand/vanilla';
import { DEFAULT_CAMERA, type CameraState } from '../camera/camera-state.ts';
import { DEFAULT_LIGHTS } from '../lighting/light.ts';
import { IndexSet } from '../selection/index-set.ts';
import { MAX_CLIP_PLANES, MAX_LIGHTS } from '../shading/shading.glsl.ts';
import { linksOf } from './links.ts';
import { requestSettings } from './requests.ts';
import { selectionActions } from './selection-actions.ts';
import type { SceneActions, ViewerData, ViewerState, ViewerStore } from './viewer-state.ts';

export interface InitialViewerState extends Partial<Pick<ViewerData, 'lights' | 'clipPlanes'>> {
  camera?: Partial<CameraState>;
  selection?: Record<string, Iterable<number>>;
}

function atMost<T>(limit: number, items: readonly T[], what: string): readonly T[] {
  if (items.length <= limit) return items;
  throw new RangeError(`A viewer takes at most ${limit} ${what}, not ${items.length}.`);
}

function patchCamera(camera: CameraState, patch: Partial<CameraState> = {}): CameraState {
  const given = Object.entries(patch).filter(([, value]) => value !== undefined);
  return { ...camera, ...Object.fromEntries(given) };
}

/** Whether a camera patch chooses a view, rather than only a lens. */
export function choosesView(patch: Partial<CameraState> = {}): boolean {
  return !!(patch.position ?? patch.target);
}

function sceneActions(store: ViewerStore): SceneActions {
  const links = linksOf(store);
  return {
    setCamera(patch) {
      const before = store.getState().camera;
      const camera = patchCamera(before, patch);
      if (before === links.automaticCamera && !choosesView(patch)) links.automaticCamera = camera;
      store.setState({ camera });
    },
    setLights: (lights) => store.setState({ lights: atMost(MAX_LIGHTS, lights, 'lights') }),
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
    const camera = patchCamera(DEFAULT_CAMERA, initial.camera);
    if (!choosesView(initial.camera)) linksOf(store).automaticCamera = camera;
    const selected = Object.entries(initial.selection ?? {});
    return {
      camera,
      lights: atMost(MAX_LIGHTS, initial.lights ?? DEFAULT_LIGHTS, 'lights'),
      clipPlanes: atMost(MAX_CLIP_PLANES, initial.clipPlanes ?? [], 'clip planes'),
      objects: {},
      hover: null,
      selection: Object.fromEntries(selected.map(([id, rows]) => [id, IndexSet.from(rows)])),
      labels: [],
      canUndo: false,
      canRedo: false,
      ...sceneActions(store),
      ...selectionActions(store),
    };
  });
}
