import type { Column, Vec3 } from '@facetry/formats';
import type { ModelFacts, ObjectSettings } from '../../store/object-entry.ts';
import type { LayerData } from '../layer-data.ts';
import type { AtomColors } from './atom-colors.ts';

/** The settings that decide geometry and colour codes. The rest cost the page a uniform. */
export function sceneSettings(settings: ObjectSettings): SceneSettings {
  const { radius, radiusBy, radii, radiusScale, representation, bonds, filter, hidden } = settings;
  const { typeElements, wrap, arrows, frame, colorBy, colorRange, color } = settings;
  return {
    ...{ radius, radiusBy, radii, radiusScale, representation, bonds, filter, hidden },
    ...{ typeElements, wrap, frame, colorBy, colorRange },
    arrows: arrows && { ...arrows, color: undefined },
    plain: color !== undefined,
  };
}

export type SceneSettings = Pick<
  ObjectSettings,
  | 'radius'
  | 'radiusBy'
  | 'radii'
  | 'radiusScale'
  | 'representation'
  | 'bonds'
  | 'filter'
  | 'hidden'
  | 'typeElements'
  | 'wrap'
  | 'arrows'
  | 'frame'
  | 'colorBy'
  | 'colorRange'
> & {
  /** Whether `color` paints all atoms. */
  plain?: boolean;
};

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
