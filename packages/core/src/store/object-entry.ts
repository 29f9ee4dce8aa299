import type { LengthUnit, Progress, ReadErrorCode, Vec3 } from '@facetry/formats';
import type { AtomFacts, AtomSettings } from '../atoms/atom-settings.ts';
import type { ColorFacts, ColorSettings } from '../coloring/color-settings.ts';
import type { MeshFacts, MeshSettings } from '../mesh/mesh-settings.ts';
import type { ColorValue } from '../shading/color.ts';
import type { MaterialSettings } from '../shading/material.ts';

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/** The settings of every kind of model. */
export interface CommonSettings extends ColorSettings {
  /** Whether it is drawn. Default true. */
  visible?: boolean;
  /** Moves it, in world coordinates. */
  position?: Vec3;
  /** Euler angles about x, y and z, in radians. */
  rotation?: Vec3;
  /** One factor, or one for each axis. */
  scale?: number | Vec3;
  /** How it takes light. */
  material?: MaterialSettings;
  /** The unit of the model's coordinates. Default: the file's, where it tells. */
  unit?: LengthUnit;
  /** Whether the pointer hovers and selects its elements. Default true. */
  pickable?: boolean;
  /** Of the element under the pointer. Default cyan. */
  hoverColor?: ColorValue;
  /** Of the selected elements. Default pink. */
  selectionColor?: ColorValue;
}

export interface ObjectSettings extends CommonSettings, MeshSettings, AtomSettings {}

/** What loading tells about a model. */
export interface ModelFacts extends ColorFacts, MeshFacts, AtomFacts {
  /** Triangles, atoms or points. */
  count: number;
  /** Of the vertices or atom centres, in file coordinates. Absent where there are none. */
  bounds?: Bounds;
  warnings: string[];
  format?: string;
  fileUnit?: LengthUnit;
  upAxis?: 'y' | 'z';
  /** Tells this model from others, so that a selection is never applied to the wrong one. */
  fingerprint?: string;
}

/** A model as outside UI sees it. */
export interface ObjectEntry extends ModelFacts, ObjectSettings {
  id: string;
  /** Absent until a file has shown which it is. */
  kind?: 'mesh' | 'atoms';
  status: 'empty' | 'loading' | 'ready' | 'error';
  /** The file's name. */
  name?: string;
  progress?: Progress;
  /** Why `status` is `'error'`. */
  error?: string;
  /** The `ReadError`'s code, where it was one. */
  errorCode?: ReadErrorCode;
}

export function emptyEntry(id: string): ObjectEntry {
  return { id, status: 'empty', count: 0, columns: [], warnings: [] };
}
