import type { Grid, GridTexels } from './grid/grid.ts';

export type LayerShape = 'sphere' | 'stick' | 'arrow';

/** In radii of the shaft. */
export const ARROW_HEAD_WIDTH = 2.4;
export const ARROW_HEAD_LENGTH = 5;

/** Primitives of one shape in one grid. A record's number is the row of its atom. */
export interface LayerGeometry extends Grid {
  shape: LayerShape;
  /** Of a rod, or of every sphere unless `radii` has one a record. */
  radius: number;
  radii?: Float32Array;
  /** For each rod: x, y, z from its centre to its far end, and the row there as an integer. */
  ends?: Float32Array;
}

export type LayerData = LayerGeometry & GridTexels;
