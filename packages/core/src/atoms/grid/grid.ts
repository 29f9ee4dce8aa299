import type { Vec3 } from '@facetry/formats';
import type { Extent } from './extent.ts';

/** Things to index, each known only by a sphere that encloses it. */
export interface Primitives {
  /** Three numbers a primitive. */
  centres: Float32Array;
  /** The enclosing radius, of all or of each. */
  reach: number | Float32Array;
  /** Those to index, in rising order. Absent for all. */
  members?: Uint32Array;
  /** Around the centres to index, if it is known. */
  extent?: Extent;
  /** Whether each fills its sphere, and so hides a smaller one at the same place. */
  solid: boolean;
}

/**
 * Two levels of uniform grid for walking rays (after Lindow, Baum and Hege 2012): bricks, and in
 * each occupied brick, cells of a size that suits it. Everything is relative to `offset`.
 */
export interface Grid {
  offset: Vec3;
  /** The grid's box runs from zero to here. */
  size: Vec3;
  brickSize: number;
  brickCounts: Vec3;
  /** The greatest enclosing radius. */
  reach: number;
  /** Brick by brick, each primitive that touches it: x, y, z, and its number as an integer. */
  records: Float32Array;
  /** Where each brick's records start, and then their count. */
  starts: Uint32Array;
}

/** The parts of a grid that only the GPU reads. A texel is four 32-bit words. */
export interface GridTexels {
  /**
   * A word a brick: the texel where its header starts, or for an empty brick, minus the number of
   * bricks to the nearest occupied one (Chebyshev distance).
   */
  table: Int32Array;
  /**
   * For each brick, three header texels, a texel a cell, and the cells' overflow:
   *
   *     floats    low corner x, y, z; cell size
   *     integers  cells along x, y, z; first record
   *     floats    steps a cell; steps of margin; enclosing radius in steps; bits a coordinate
   *
   * A cell's word is zero, or an entry: from the low bits up, a primitive's x, y and z in whole
   * steps from the corner of the cell's margin, then its place in the brick, from 1. One fetch so
   * rules out four primitives. A negative fourth word is minus the texel where the list goes on;
   * there, the first word's sign bit says that the next texel belongs to the list too.
   */
  cells: Int32Array[];
}

export const HEADER_TEXELS = 3;

export function countOf({ centres, members }: Primitives): number {
  return members?.length ?? centres.length / 3;
}

/** The side of the cubes of which about `wanted` fill a box, also one that is flat or thin. */
export function cubeSide(size: Vec3, wanted: number): number {
  const [a, b, c] = size.toSorted((p, q) => q - p);
  return Math.max(a / wanted, Math.sqrt((a * b) / wanted), Math.cbrt((a * b * c) / wanted));
}

export function vec3(at: (axis: number) => number): Vec3 {
  return [at(0), at(1), at(2)];
}
