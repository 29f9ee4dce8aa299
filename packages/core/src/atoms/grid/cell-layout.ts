import type { Vec3 } from '@facetry/formats';
import type { BrickPlan } from './brick-plan.ts';
import type { SortedBricks } from './brick-sort.ts';
import { extentOfPoints } from './extent.ts';
import { cubeSide, vec3 } from './grid.ts';

/** In open space, about one texel of entries a cell. */
const PRIMITIVES_A_CELL = 1.25;
/** In mean radii. Smaller cells would list each sphere more than four times. */
const SMALLEST_CELL = 3.6;
/** Up to this many records, memory and the time to build matter less than shorter lists. */
const FEW_RECORDS = 100_000;
/** In cells. A ray leaves the brick half of this early, so rounding never takes it out of range. */
export const BRICK_BORDER = 0.02;

/** The cells of one brick, and the lattice of steps on which its entries lie. */
export interface CellLayout {
  low: Vec3;
  counts: Vec3;
  step: number;
  cellSteps: number;
  marginSteps: number;
  /** The greatest radius in the brick, with slack. */
  reach: number;
  bits: number;
}

function greatestAndMean(radii: Float32Array, first: number, end: number): [number, number] {
  let greatest = 0;
  let sum = 0;
  for (let record = first; record < end; record++) {
    if (radii[record] > greatest) greatest = radii[record];
    sum += radii[record];
  }
  return [greatest, sum / (end - first)];
}

export function layOutCells(grid: BrickPlan & SortedBricks, brick: number): CellLayout {
  const { records, radii, starts, brickSize, brickCounts } = grid;
  const [first, end] = [starts[brick], starts[brick + 1]];
  const centres = extentOfPoints(records.subarray(4 * first, 4 * end), undefined, 4);
  const [greatest, mean] = radii ? greatestAndMean(radii, first, end) : [grid.reach, grid.reach];
  const reach = greatest + 2 * grid.slack;
  const strides = [1, brickCounts[0], brickCounts[0] * brickCounts[1]];
  const corner = vec3(
    (axis) => (Math.floor(brick / strides[axis]) % brickCounts[axis]) * brickSize,
  );
  const min = vec3((axis) => Math.max(corner[axis], centres.min[axis] - reach));
  const max = vec3((axis) => Math.min(corner[axis] + brickSize, centres.max[axis] + reach));
  const side = Math.max(
    cubeSide(
      vec3((axis) => max[axis] - min[axis]),
      (end - first) / PRIMITIVES_A_CELL,
    ),
    records.length > 4 * FEW_RECORDS ? SMALLEST_CELL * mean : 0,
    // Nothing may span three cells.
    2.01 * reach,
  );
  const bits = Math.min(8, Math.floor((Math.clz32(end - first) - 1) / 3));
  const marginSteps = Math.ceil((2 ** bits * reach) / (side + 2 * reach));
  const cellSteps = 2 ** bits - 2 * marginSteps;
  const step = Math.fround(side / cellSteps);
  const border = BRICK_BORDER * side + grid.slack;
  const low = vec3((axis) => Math.fround(min[axis] - border));
  const counts = vec3((axis) => Math.ceil((max[axis] + border - low[axis]) / side));
  return { low, counts, step, cellSteps, marginSteps, reach, bits };
}
