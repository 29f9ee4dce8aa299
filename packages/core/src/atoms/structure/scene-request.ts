import type { Column, Vec3 } from '@facetry/formats';
import type { ModelFacts, ObjectSettings } from '../../store/object-entry.ts';
import type { LayerData } from '../layer-data.ts';
import type { AtomColors } from './atom-colors.ts';

/** The settings that decide geometry and colour codes. The rest cost the page a uniform. */
export const SCENE_SETTINGS = [
  'radius',
  'radiusBy',
  'radii',
  'radiusScale',
  'representation',
  'bonds',
  'filter',
  'hidden',
  'typeElements',
  'wrap',
  'arrows',
  'frame',
  'colorBy',
  'colorRange',
] as const;

export type SceneSettings = Pick<ObjectSettings, (typeof SCENE_SETTINGS)[number]> & {
  /** Whether `color` paints all atoms. */
  plain?: boolean;
};

export function sceneSettings(settings: ObjectSettings): SceneSettings {
  return {
    ...Object.fromEntries(SCENE_SETTINGS.map((name) => [name, settings[name]])),
    arrows: settings.arrows && { ...settings.arrows, color: undefined },
    plain: settings.color !== undefined,
  };
}

export interface SceneRequest {
  settings: SceneSettings;
  /** What one of the GPU's textures holds. */
  mostTexels: number;
  /** The page has lost what it was sent. */
  fresh?: boolean;
}

/** Sent apart from the request, so that they can move and not be copied. */
export interface SceneArrays {
  /** The selected rows, if they changed and the filter may need them. */
  selection?: Uint32Array;
  /** New live positions. */
  positions?: Float32Array;
}

/** Every atom as it is drawn, in file order. */
export interface Spheres {
  positions: Float32Array;
  radii: number | Float32Array;
}

/** What changed since the last update. */
export interface SceneUpdate {
  spheres?: LayerData[];
  sticks?: LayerData[];
  arrows?: LayerData[];
  colors?: AtomColors;
  /** `shown` has a bit a row, and is present where the layers hold atoms that are hidden. */
  mask?: { shown?: Uint32Array };
  /** A copy of the `colorBy` column, so that a pick can tell its value at once. */
  values?: { column?: Column };
  identity?: { ids?: Column };
  /** `all` is present where the layers leave some atoms out. */
  lookup?: { all?: Spheres };
  /** Changes when positions, radii or columns do. */
  version: number;
  origin: Vec3;
  /** The greatest radius of an atom. */
  reach: number;
  facts: ModelFacts;
  complaints: string[];
}
