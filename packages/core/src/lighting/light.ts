import type { Vec3 } from '@facetry/formats';
import type { ColorValue } from '../shading/color.ts';

interface LightColors {
  /** Lights every face alike. Default black. */
  ambient?: ColorValue;
  /** Lights the faces that are turned towards it. Default white. */
  diffuse?: ColorValue;
  /** The colour of its highlights. Default white. */
  specular?: ColorValue;
  /** `'camera'` gives the place in view space, so that the light follows the camera. Default `'world'`. */
  space?: 'world' | 'camera';
  /** Names the light in panels. */
  id?: string;
}

export interface PointLightState extends LightColors {
  type: 'point';
  /** Where a point light is. */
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
    direction: [0.5, -0.7, -0.6],
    ambient: [0.17, 0.175, 0.195],
    diffuse: [1, 0.96, 0.9],
  },
  {
    id: 'fill',
    type: 'directional',
    space: 'camera',
    direction: [-0.7, 0.2, -0.7],
    diffuse: [0.2, 0.22, 0.27],
    specular: [0.2, 0.2, 0.2],
  },
];
