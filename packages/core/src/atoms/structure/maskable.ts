import { inRuns } from '../../workers/runs.ts';
import type { Extent } from '../grid/extent.ts';
import { cubeSide, vec3 } from '../grid/grid.ts';

/** Fewer atoms are indexed again sooner than a shader that masks them is compiled. */
const FEWEST_ATOMS = 500_000;
const ATOMS_A_CUBE = 64;
/** Of the atoms around a hidden one, the share that may be hidden too. */
const MOST_HIDDEN = 0.2;

/** How many of the cubes that fill the extent hold a hidden atom. */
function cubesWithHidden(
  positions: Float32Array,
  { min, max }: Extent,
  visible: Uint32Array,
): number {
  const count = positions.length / 3;
  const size = vec3((axis) => max[axis] - min[axis]);
  const perCube = 1 / (cubeSide(size, count / ATOMS_A_CUBE) || 1);
  const [nx, ny, nz] = size.map((length) => Math.floor(length * perCube) + 1);
  const taken = new Uint8Array(nx * ny * nz);
  const place = (row: number, axis: number): number =>
    ((positions[3 * row + axis] - min[axis]) * perCube) | 0;
  // The hidden rows are the gaps before, between and after the visible ones.
  inRuns(visible.length + 1, (from, to) => {
    for (let gap = from; gap < to; gap++) {
      const end = gap < visible.length ? visible[gap] : count;
      for (let row = gap > 0 ? visible[gap - 1] + 1 : 0; row < end; row++) {
        taken[place(row, 0) + nx * (place(row, 1) + ny * place(row, 2))] = 1;
      }
    }
  });
  return taken.reduce((sum, flag) => sum + flag, 0);
}

/**
 * Whether the hidden atoms can stay in the index, behind a mask. Rays must then pass them, which is
 * cheap where they are few or scattered, and slow through a slab of them.
 */
export function isMaskable(positions: Float32Array, extent: Extent, visible: Uint32Array): boolean {
  const count = positions.length / 3;
  const hidden = count - visible.length;
  if (count < FEWEST_ATOMS || hidden > MOST_HIDDEN * count) return false;
  // No more than one face of a cube of them.
  if (hidden <= count ** (2 / 3)) return true;
  return hidden <= MOST_HIDDEN * ATOMS_A_CUBE * cubesWithHidden(positions, extent, visible);
}
