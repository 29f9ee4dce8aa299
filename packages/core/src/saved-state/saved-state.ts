import type { LengthUnit } from '@facetry/formats';
import type { CameraState } from '../camera/camera-state.ts';
import type { LightState } from '../lighting/light.ts';
import type { Measurement } from '../measure/measurement.ts';
import type { ClipPlane } from '../store/viewer-state.ts';
import type { PackedIndices } from './packed-indices.ts';

export interface SavedModel {
  id: string;
  /** Of the model that the marks were made on. Without one, they apply to any. */
  fingerprint?: string;
  unit?: LengthUnit;
  /** The frame whose rows the indices count. */
  frame?: number;
  selection?: PackedIndices;
}

export interface SavedLabel {
  name: string;
  color: string;
  /** By object id. */
  members: Record<string, PackedIndices>;
}

export interface SavedSetAside extends SavedModel {
  fingerprint: string;
  labels: SavedLabel[];
  measurements: readonly Measurement[];
}

/** Plain JSON, as docs/saved-state.md describes it. */
export interface SavedState {
  version: 1;
  camera: CameraState;
  lights: readonly LightState[];
  clipPlanes: readonly ClipPlane[];
  models: SavedModel[];
  labels: SavedLabel[];
  measurements: readonly Measurement[];
  /** Marks that wait for a model other than the one on show. */
  setAside: SavedSetAside[];
}
