import { BrickCells } from './brick-cells.ts';
import { planBricks } from './brick-plan.ts';
import { sortIntoBricks, type SortedBricks } from './brick-sort.ts';
import { measureEmptySpace } from './empty-space.ts';
import { extentOfPoints, type Extent } from './extent.ts';
import { countOf, type Grid, type GridTexels, type Primitives } from './grid.ts';
import { Pages } from './pages.ts';
import { divide, greatestReach, halvingTest, partingTest } from './partition.ts';

/** Each grid is a draw, so parting stops at this depth. */
const DEEPEST_PARTING = 4;

export interface BuiltGrid extends Grid, GridTexels, SortedBricks {
  /** Whether a sphere is in no cell, because another at the same place hides it. */
  thinned: boolean;
}

/** Undefined if a part of it would not fit in a texture. */
function buildGrid(
  primitives: Primitives,
  extent: Extent,
  reach: number,
  mostTexels: number,
): BuiltGrid | undefined {
  const plan = planBricks(primitives, extent, reach);
  const sorted = sortIntoBricks(primitives, plan, mostTexels);
  if (!sorted) return undefined;
  const grid = { ...plan, ...sorted };
  const pages = new Pages();
  const bricks = new BrickCells(grid, primitives.solid, pages);
  const table = new Int32Array(grid.starts.length - 1).fill(-1);
  for (let brick = 0; brick < table.length; brick++) {
    if (grid.starts[brick] === grid.starts[brick + 1]) continue;
    table[brick] = bricks.write(brick);
    if (pages.length / 4 > mostTexels) return undefined;
  }
  measureEmptySpace(table, grid.brickCounts);
  return { ...grid, table, cells: pages.finish(), thinned: bricks.thinned };
}

/** One grid, or a few where the primitives are too many or too unlike for one. */
export function buildGrids(primitives: Primitives, mostTexels: number, depth = 0): BuiltGrid[] {
  const count = countOf(primitives);
  const reach = greatestReach(primitives);
  if (count === 0 || reach === 0) return [];
  const extent = primitives.extent ?? extentOfPoints(primitives.centres, primitives.members);
  const test = depth < DEEPEST_PARTING && partingTest(primitives, extent, reach);
  const unlike = test && divide(primitives, test);
  if (unlike) return unlike.flatMap((part) => buildGrids(part, mostTexels, depth + 1));
  const grid = count < 0.8 * mostTexels && buildGrid(primitives, extent, reach, mostTexels);
  if (grid) return [grid];
  const halves = divide(primitives, halvingTest(primitives, extent));
  if (!halves) throw new Error('Too many atoms lie in one place for the textures of this GPU.');
  return halves.flatMap((half) => buildGrids(half, mostTexels, depth));
}
