import type { Vec3 } from '@facetry/formats';
import type { ColorValue } from '../shading/color.ts';

interface LightColors {
  /** Default black. */
  ambient?: ColorValue;
  /** Default white. */
  diffuse?: ColorValue;
  /** Default white. */
  specular?: ColorValue;
  /** `'camera'` gives the place in view space, so that the light follows the camera. Default `'world'`. */
  space?: 'world' | 'camera';
  /** Names the light in panels. */
  id?: string;
}

export interface PointLightState extends LightColors {
  type: 'point';
  position: Vec3;
  /** Divides diffuse and specular light by 1 + linear × d + quadratic × d². Default none. */
  attenuation?: { linear?: number; quadratic?: number };
  /** Shows a small cube there, which can be dragged. */
  marker?: boolean;
}

export interface DirectionalLightState extends LightColors {
  type: 'directional';
  /** The way the light travels. */
  direction: Vec3;
}

export type LightState = PointLightState | DirectionalLightState;

export const DEFAULT_LIGHTS: LightState[] = [
  {
    id: 'key',
    type: 'directional',
    space: 'camera',
    direction: [0.45, -0.6, -0.75],
    ambient: [0.2, 0.205, 0.22],
    diffuse: [0.8, 0.78, 0.74],
  },
  {
    id: 'fill',
    type: 'directional',
    space: 'camera',
    direction: [-0.8, 0.25, -0.5],
    diffuse: [0.19, 0.21, 0.25],
    specular: [0.2, 0.2, 0.2],
  },
];
