import type { Source } from '@facetry/formats';
import type { Texture } from 'three';
import type { ColorValue } from './color.ts';

/** An image file, a canvas or bitmap, or a three texture. */
export type TextureSource = Source | TexImageSource | Texture;

/** How a model takes light. Maps apply to meshes with texture coordinates. */
export interface MaterialSettings {
  /** Default `'blinn-phong'`. */
  model?: 'blinn-phong' | 'phong' | 'pbr' | 'unlit';
  /** Default: the diffuse colour. */
  ambient?: ColorValue;
  diffuse?: ColorValue;
  specular?: ColorValue;
  emissive?: ColorValue;
  /** The specular exponent. Default 48. */
  shininess?: number;
  /** For `'pbr'`, from 0 to 1. Default 0. */
  metalness?: number;
  /** For `'pbr'`, from 0 to 1. Default 0.45. */
  roughness?: number;
  /** From 0 to 1. Default 1. */
  opacity?: number;
  /** Takes the place of the ambient and diffuse colours. */
  diffuseMap?: TextureSource;
  /** Multiplies the specular colour, which is then white by default. */
  specularMap?: TextureSource;
  emissiveMap?: TextureSource;
  /** A second texture, laid over the first by `mix` times its own alpha. */
  mixMap?: TextureSource;
  /** From 0 to 1. Default 0.5. */
  mix?: number;
}

export const DEFAULT_MATERIAL = {
  model: 'blinn-phong',
  diffuse: '#b4c0d0',
  specular: [0.22, 0.22, 0.22],
  emissive: [0, 0, 0],
  shininess: 48,
  metalness: 0,
  roughness: 0.45,
  opacity: 1,
  mix: 0.5,
} as const satisfies MaterialSettings;

export const MATERIAL_PRESETS = {
  plastic: { model: 'blinn-phong', diffuse: '#3f83e8', specular: '#b0b0b0', shininess: 90 },
  clay: { model: 'blinn-phong', diffuse: '#c98b66', specular: '#222222', shininess: 6 },
  jade: { model: 'phong', diffuse: '#5fb58a', specular: '#999999', shininess: 14 },
  glass: { model: 'blinn-phong', diffuse: '#bfe3f0', specular: '#ffffff', opacity: 0.35 },
  gold: { model: 'pbr', diffuse: '#ffd27a', metalness: 1, roughness: 0.28 },
  steel: { model: 'pbr', diffuse: '#d4d7dc', metalness: 1, roughness: 0.38 },
} as const satisfies Record<string, MaterialSettings>;
