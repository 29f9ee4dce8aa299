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

/** Primitives that one call takes: a short call is compiled sooner and better than a long loop. */
const RUN = 4096;

/** Counts each primitive in every brick that it touches, and with `records`, also writes it there. */
function scatter(
  primitives: Primitives,
  plan: BrickPlan,
  cursors: Uint32Array,
  records: Float32Array,
): void {
  const { centres, members, reach } = primitives;
  const radii = typeof reach === 'number' ? undefined : reach;
  const numbers = new Uint32Array(records.buffer);
  const run = (from: number, to: number): void => {
    const ox = plan.offset[0];
    const oy = plan.offset[1];
    const oz = plan.offset[2];
    const nx = plan.brickCounts[0] | 0;
    const ny = plan.brickCounts[1] | 0;
    const perBrick = 1 / plan.brickSize;
    const writes = records.length > 0;
    let r = plan.reach + plan.slack;
    for (let k = from; k < to; k++) {
      const primitive = members ? members[k] : k;
      if (radii) r = radii[primitive] + plan.slack;
      const x = centres[3 * primitive] - ox;
      const y = centres[3 * primitive + 1] - oy;
      const z = centres[3 * primitive + 2] - oz;
      const x0 = ((x - r) * perBrick) | 0;
      const y0 = ((y - r) * perBrick) | 0;
      const z0 = ((z - r) * perBrick) | 0;
      // A bit for each axis along which it reaches a second brick; each subset of them is a brick.
      const span =
        ((((x + r) * perBrick) | 0) - x0) |
        (((((y + r) * perBrick) | 0) - y0) << 1) |
        (((((z + r) * perBrick) | 0) - z0) << 2);
      for (let corner = span; ; corner = (corner - 1) & span) {
        const brick =
          x0 + (corner & 1) + nx * (y0 + ((corner >> 1) & 1) + ny * (z0 + (corner >> 2)));
        const at = 4 * cursors[brick]++;
        if (writes) {
          records[at] = x;
          records[at + 1] = y;
          records[at + 2] = z;
          numbers[at + 3] = primitive;
        }
        if (corner === 0) break;
      }
    }
  };
  for (let from = 0, count = countOf(primitives); from < count; from += RUN) {
    run(from, Math.min(count, from + RUN));
  }
}

/** A counting sort into bricks. Undefined if it would make more than `mostRecords`. */
export function sortIntoBricks(
  primitives: Primitives,
  plan: BrickPlan,
  mostRecords: number,
): Pick<Grid, 'records' | 'starts'> | undefined {
  const bricks = plan.brickCounts[0] * plan.brickCounts[1] * plan.brickCounts[2];
  const cursors = new Uint32Array(bricks);
  scatter(primitives, plan, cursors, new Float32Array());
  const starts = new Uint32Array(bricks + 1);
  for (let brick = 0; brick < bricks; brick++) starts[brick + 1] = starts[brick] + cursors[brick];
  if (starts[bricks] > mostRecords) return undefined;
  const records = new Float32Array(4 * starts[bricks]);
  cursors.set(starts.subarray(0, bricks));
  scatter(primitives, plan, cursors, records);
  return { records, starts };
}
