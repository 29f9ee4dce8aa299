import type { Vec3 } from '@facetry/formats';
import type { StoreApi } from 'zustand/vanilla';
import type { CameraState } from '../camera/camera-state.ts';
import type { LightState } from '../lighting/light.ts';
import type { Hit } from '../model/hit.ts';
import type { ModelHandle } from '../model/model-handle.ts';
import type { IndexSet } from '../selection/index-set.ts';
import type { ViewerHandle } from '../viewer/viewer-handle.ts';
import type { ObjectEntry, ObjectSettings } from './object-entry.ts';

/** Keeps the points `p` with normal · p + constant ≥ 0, in world coordinates. */
export interface ClipPlane {
  normal: Vec3;
  constant: number;
}

export type SelectMode = 'replace' | 'add' | 'remove' | 'toggle';

/** Elements by object id. */
export type Selection = Readonly<Record<string, IndexSet>>;

export interface Label {
  name: string;
  /** A CSS colour. */
  color: string;
  members: Selection;
}

export interface ViewerData {
  camera: CameraState;
  lights: readonly LightState[];
  objects: Readonly<Record<string, ObjectEntry>>;
  hover: Hit | null;
  selection: Selection;
  labels: readonly Label[];
  clipPlanes: readonly ClipPlane[];
  canUndo: boolean;
  canRedo: boolean;
}

export interface SceneActions {
  /** Applies at once and as given. */
  setCamera(patch: Partial<CameraState>): void;
  /** Replaces all lighting. */
  setLights(lights: readonly LightState[]): void;
  setClipPlanes(planes: readonly ClipPlane[]): void;
  /** Asks for a change of settings. Where a prop controls one, only its `onXChange` is called. */
  setObject(id: string, patch: ObjectSettings): void;
  /** The data behind an object, while it is mounted. */
  getModel(id: string): ModelHandle | undefined;
  /** The first mounted viewer of this store. */
  getViewer(): ViewerHandle | undefined;
}

export interface SelectionActions {
  /** One undo step. */
  select(id: string, indices: Iterable<number>, mode?: SelectMode): void;
  clearSelection(): void;
  undo(): void;
  redo(): void;
}

export interface ViewerState extends ViewerData, SceneActions, SelectionActions {}

export type ViewerStore = StoreApi<ViewerState>;
