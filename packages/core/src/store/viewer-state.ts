import type { Vec3 } from '@facetry/formats';
import type { StoreApi } from 'zustand/vanilla';
import type { CameraActions } from '../camera/camera-actions.ts';
import type { CameraState } from '../camera/camera-state.ts';
import type { Navigation } from '../controls/navigation.ts';
import type { LightActions } from '../lighting/light-actions.ts';
import type { LightState } from '../lighting/light.ts';
import type { Measurement } from '../measure/measurement.ts';
import type { Hit } from '../model/hit.ts';
import type { ModelHandle } from '../model/model-handle.ts';
import type { SavedState } from '../saved-state/saved-state.ts';
import type { IndexSet } from '../selection/index-set.ts';
import type { ViewerHandle } from '../viewer/viewer-handle.ts';
import type { LabelActions } from './label-actions.ts';
import type { ObjectEntry, ObjectSettings } from './object-entry.ts';
import type { ToolActions } from './tool-actions.ts';
import type { ToolState } from './tool-state.ts';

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
  navigation: Navigation;
  lights: readonly LightState[];
  objects: Readonly<Record<string, ObjectEntry>>;
  hover: Hit | null;
  selection: Selection;
  labels: readonly Label[];
  measurements: readonly Measurement[];
  tool: ToolState;
  /** Whether a tool is still working out a selection. */
  busy: boolean;
  clipPlanes: readonly ClipPlane[];
  canUndo: boolean;
  canRedo: boolean;
}

export interface SceneActions extends CameraActions, LightActions {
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
  /** Makes the present marks the start, past which no undo goes. */
  clearHistory(): void;
}

export interface KeepActions {
  /** The camera, lights, clip planes, selection, labels and measurements, as plain JSON. */
  save(): SavedState;
  /** Writes what `save` gave, at once. An invalid state throws, and changes nothing. */
  restore(saved: unknown): void;
  /** Drops for good the marks that wait for other models: under this id, or under all. */
  clearSetAside(id?: string): void;
}

export interface ViewerState
  extends LabelActions, ToolActions, KeepActions, ViewerData, SceneActions, SelectionActions {}

export type ViewerStore = StoreApi<ViewerState>;
