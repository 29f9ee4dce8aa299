import type { Column, Vec3 } from '@facetry/formats';
import type { ColorValue } from '../shading/color.ts';

/** Atoms held in memory. An `AtomFrame` fits. */
export interface AtomData {
  /** Three numbers an atom. */
  positions: Float32Array;
  origin?: Vec3;
  radii?: Float32Array;
  /** sRGB triples. */
  colors?: Uint8Array;
  /** Atomic numbers. */
  elements?: Uint8Array;
  columns?: Record<string, Column>;
}

export interface AtomSettings {
  /** One radius for all atoms, in Å. */
  radius?: number;
  /** One colour for all atoms. */
  color?: ColorValue;
  /** Default `'spacefill'`. */
  representation?: 'spacefill' | 'ball-and-stick';
  /** Shows only the atoms for which this expression holds. */
  filter?: string;
  /** Counted from 0. */
  frame?: number;
}

/** What loading tells about atoms. */
export interface AtomFacts {
  frameCount?: number;
}
