import type { BrickPlan } from './brick-plan.ts';
import { byCorner, countTouches } from './footprint.ts';
import { countOf, type Grid, type Primitives } from './grid.ts';
import { inRuns } from '../../workers/runs.ts';

export interface SortedBricks extends Pick<Grid, 'records' | 'starts'> {
  /** Of each record, unless all have the grid's reach. */
  radii?: Float32Array;
}

/** Gives each primitive's footprint among the bricks, and adds it to `tally`. */
function footprintsOf(primitives: Primitives, plan: BrickPlan, tally: Int32Array): Int32Array {
  const { centres, members, reach } = primitives;
  const radii = typeof reach === 'number' ? undefined : reach;
  const footprints = new Int32Array(countOf(primitives));
  inRuns(footprints.length, (from, to) => {
    const perBrick = 1 / plan.brickSize;
    const ox = plan.offset[0];
    const oy = plan.offset[1];
    const oz = plan.offset[2];
    const nx = plan.brickCounts[0] | 0;
    const ny = plan.brickCounts[1] | 0;
    const slack = +plan.slack;
    let r = plan.reach + slack;
    for (let k = from; k < to; k++) {
      const primitive = members ? members[k] : k;
      if (radii) r = radii[primitive] + slack;
      const x = centres[3 * primitive] - ox;
      const y = centres[3 * primitive + 1] - oy;
      const z = centres[3 * primitive + 2] - oz;
      const x0 = ((x - r) * perBrick) | 0;
      const y0 = ((y - r) * perBrick) | 0;
      const z0 = ((z - r) * perBrick) | 0;
      const footprint =
        ((x0 + nx * (y0 + ny * z0)) << 3) |
        ((((x + r) * perBrick) | 0) - x0) |
        (((((y + r) * perBrick) | 0) - y0) << 1) |
        (((((z + r) * perBrick) | 0) - z0) << 2);
      footprints[k] = footprint;
      tally[footprint]++;
    }
  });
  return footprints;
}

/** A counting sort into bricks. Undefined if it would make more than `mostRecords`. */
export function sortIntoBricks(
  primitives: Primitives,
  plan: BrickPlan,
  mostRecords: number,
): SortedBricks | undefined {
  const { centres, members, reach } = primitives;
  const [nx, ny, nz] = plan.brickCounts;
  const bricks = nx * ny * nz;
  const shifts = byCorner(1, nx, nx * ny);
  const tally = new Int32Array(8 * bricks);
  const footprints = footprintsOf(primitives, plan, tally);
  const cursors = new Int32Array(bricks + shifts[7]);
  countTouches(tally, bricks, shifts, cursors);
  const starts = new Uint32Array(bricks + 1);
  for (let brick = 0; brick < bricks; brick++) starts[brick + 1] = starts[brick] + cursors[brick];
  if (starts[bricks] > mostRecords) return undefined;
  cursors.set(starts);

  const records = new Float32Array(4 * starts[bricks]);
  const numbers = new Int32Array(records.buffer);
  const own = typeof reach === 'number' ? undefined : reach;
  const radii = own && new Float32Array(starts[bricks]);
  inRuns(footprints.length, (from, to) => {
    const ox = plan.offset[0];
    const oy = plan.offset[1];
    const oz = plan.offset[2];
    for (let k = from; k < to; k++) {
      const primitive = members ? members[k] : k;
      const x = centres[3 * primitive] - ox;
      const y = centres[3 * primitive + 1] - oy;
      const z = centres[3 * primitive + 2] - oz;
      const lowest = footprints[k] >> 3;
      const span = footprints[k] & 7;
      for (let corner = span; ; corner = (corner - 1) & span) {
        const record = cursors[lowest + shifts[corner]]++;
        records[4 * record] = x;
        records[4 * record + 1] = y;
        records[4 * record + 2] = z;
        numbers[4 * record + 3] = primitive;
        if (radii) radii[record] = own[primitive];
        if (corner === 0) break;
      }
    }
  });
  return { records, starts, radii };
}
