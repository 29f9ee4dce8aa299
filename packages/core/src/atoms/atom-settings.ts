import type { Bonds, Cell, Column, Vec3 } from '@facetry/formats';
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
  /** Triples of columns that `arrows` can name. */
  vectors?: Record<string, [string, string, string]>;
  cell?: Cell;
  bonds?: Bonds;
}

export interface BondSettings {
  /**
   * `'auto'` (default) takes the file's bonds and finds those that it leaves out, `'file'` takes
   * only the file's, and `'distance'` only finds them.
   */
  source?: 'auto' | 'file' | 'distance';
  /**
   * The longest bond in Å, for all atoms or by pair of elements or types, as in `{ 'Si-O': 1.9 }`;
   * a pair that is left out has no bonds. Default: the two covalent radii plus 0.4 Å, and
   * in an oxide or a salt, no bond between cations.
   */
  cutoff?: number | Readonly<Record<string, number>>;
  /** In Å. Default 0.14. */
  radius?: number;
}

export interface ArrowSettings {
  /** A name from the model's `vectors`, or three columns. */
  vector: string | readonly [string, string, string];
  /** Å for each unit of the vector. Default: the longest arrow is 3 Å. */
  scale?: number;
  /** Of the shaft, in Å. Default 0.1. */
  radius?: number;
  color?: ColorValue;
}

export interface AtomSettings {
  /** One radius for all atoms, in Å. */
  radius?: number;
  /** A column of radii, in Å. */
  radiusBy?: string;
  /** Radii in Å by element or type, such as `{ Cu: 1.28 }` or `{ 2: 0.5 }`. */
  radii?: Readonly<Record<string, number>>;
  /** Multiplies every radius. Default 1. */
  radiusScale?: number;
  /** One colour for all atoms. `colorBy` overrides it. */
  color?: ColorValue;
  /** Default `'spacefill'`. */
  representation?: 'spacefill' | 'ball-and-stick';
  /** For `'ball-and-stick'`. */
  bonds?: BondSettings;
  /** Shows only the atoms for which this expression holds. */
  filter?: string;
  /** Labels to hide, by column, as a legend lists them: `{ element: ['H'], type: ['2'] }`. */
  hidden?: Readonly<Record<string, readonly string[]>>;
  /** The element of each type, for a file that has only types: `{ 1: 'Cu', 2: 'Zr' }`. */
  typeElements?: Readonly<Record<string, string>>;
  /** Draws the cell's edges. Default: true, except for a structure with residues. */
  showCell?: boolean;
  /** Moves each atom into the cell. Default false. */
  wrap?: boolean;
  /** Copies of the cell along its three vectors. Default `[1, 1, 1]`. */
  supercell?: Vec3;
  arrows?: ArrowSettings;
  /** Atoms shade one another from the first light, at rest. Default false. */
  shadows?: boolean;
  /** Counted from 0. */
  frame?: number;
  /** Steps `frame` on, and starts again after the last. Default false. */
  playing?: boolean;
  /** Frames a second while playing, at most; none is skipped. Default 15. */
  frameRate?: number;
  /** How atoms are drawn; the picture is the same. Default `'auto'`, which takes the fastest. */
  drawPath?: 'auto' | 'rays' | 'impostors' | 'tiles';
}

/** Why an expression was refused. `start` and `end` count its characters from 0. */
export interface ExpressionProblem {
  message: string;
  start: number;
  end: number;
}

/** What loading tells about atoms. */
export interface AtomFacts {
  /** Absent until the file has been read to its end. */
  frameCount?: number;
  /** The frame on show, which trails `frame` while that is being read. */
  shownFrame?: number;
  /** The frame's title, time step, energy and the like. */
  properties?: Record<string, string | number>;
  /** The atoms that `filter` and `hidden` leave. */
  visibleCount?: number;
  /** Why `filter` is not applied. The last good filter stays in force. */
  filterError?: ExpressionProblem;
  /** Present in `'ball-and-stick'`. */
  bondCount?: number;
  cell?: Cell;
  /** The names that `arrows.vector` takes. */
  vectors?: string[];
}
