import type { Vector3 } from 'three';
import type { Grid } from './grid.ts';

/** The greatest dot product of a direction with any point of the grid's enclosing spheres. */
export function gridReach(grid: Grid, direction: Vector3): number {
  const { records, starts, brickSize, brickCounts: counts } = grid;
  const { x, y, z } = direction;
  const radius = grid.reach * direction.length();
  const toCorner = Math.max(x, 0) + Math.max(y, 0) + Math.max(z, 0);
  // The far bricks come first, which rules out most of the others.
  const [xs, ys, zs] = counts.map((length, axis) =>
    Array.from({ length }, (_, n) => (direction.getComponent(axis) > 0 ? length - 1 - n : n)),
  );
  let most = -Infinity;
  for (const k of zs) {
    for (const j of ys) {
      for (const i of xs) {
        if ((i * x + j * y + k * z + toCorner) * brickSize <= most) break;
        const brick = i + counts[0] * (j + counts[1] * k);
        for (let at = 4 * starts[brick], end = 4 * starts[brick + 1]; at < end; at += 4) {
          most = Math.max(most, records[at] * x + records[at + 1] * y + records[at + 2] * z);
        }
      }
    }
  }
  return most + radius + grid.offset[0] * x + grid.offset[1] * y + grid.offset[2] * z;
}
