import type { Vec3 } from '@facetry/formats';
import type { Extent } from './extent.ts';
import { countOf, cubeSide, vec3, type Grid, type Primitives } from './grid.ts';
import { sampleOf } from './partition.ts';

/** Under 2¹³, which leaves an entry six bits a coordinate. */
const SPARSE_BRICK = 6000;
/** Where spheres are crowded, larger bricks list fewer of them twice. */
const DENSE_BRICK = 30_000;
const MOST_BRICKS = 1 << 19;
const MOST_ALONG_AXIS = 256;

export type BrickPlan = Omit<Grid, 'records' | 'starts'> & {
  /** Added to every radius, to cover the rounding of a ray's 32-bit arithmetic. */
  slack: number;
};

function countsFor(size: Vec3, brickSize: number): Vec3 {
  return vec3((axis) => Math.max(1, Math.ceil(size[axis] / brickSize)));
}

/** How many primitives share a brick with the typical one. */
function crowding(primitives: Primitives, sample: Uint32Array, plan: BrickPlan): number {
  const { offset, brickSize, brickCounts } = plan;
  const counts = new Uint32Array(brickCounts[0] * brickCounts[1] * brickCounts[2]);
  let pairs = 0;
  for (const primitive of sample) {
    let brick = 0;
    for (let axis = 0; axis < 3; axis++) {
      const place = (primitives.centres[3 * primitive + axis] - offset[axis]) / brickSize;
      brick = brick * brickCounts[axis] + Math.floor(place);
    }
    pairs += counts[brick]++;
  }
  return (2 * pairs * countOf(primitives)) / sample.length ** 2;
}

export function planBricks(primitives: Primitives, { min, max }: Extent, reach: number): BrickPlan {
  const count = countOf(primitives);
  const slack = 2e-6 * (Math.max(...vec3((axis) => max[axis] - min[axis])) + 2 * reach);
  const border = reach + 2 * slack;
  // Rounded down to a 32-bit number, from which far-off coordinates subtract exactly.
  const offset = vec3((axis) => Math.fround(min[axis] - border - Math.abs(min[axis]) * 2 ** -23));
  const size = vec3((axis) => max[axis] + border - offset[axis]);
  const longest = Math.max(...size);
  const smallest = Math.max(
    16 * reach,
    longest / MOST_ALONG_AXIS,
    cubeSide(size, Math.min(MOST_BRICKS, count / 16)),
  );
  const planFor = (wanted: number): BrickPlan => {
    const along = Math.max(1, Math.round(longest / Math.max(wanted, smallest)));
    const brickSize = Math.fround((longest / along) * (1 + 1e-6));
    return { offset, size, reach, slack, brickSize, brickCounts: countsFor(size, brickSize) };
  };
  const sparse = cubeSide(size, count / SPARSE_BRICK);
  const target = sparse > 64 * reach ? SPARSE_BRICK : DENSE_BRICK;
  let plan = planFor(cubeSide(size, count / target));
  // A surface or a nanoparticle crowds into a few of the bricks.
  const sample = sampleOf(primitives, count > 2 * target ? 8192 : 1);
  for (let round = 0; round < 3; round++) {
    const excess = crowding(primitives, sample, plan) / target;
    if (excess < 1.7) break;
    plan = planFor(plan.brickSize / excess ** 0.4);
  }
  return plan;
}
