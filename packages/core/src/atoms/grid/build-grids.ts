import { BrickCells } from './brick-cells.ts';
import { planBricks, sortIntoBricks } from './brick-sort.ts';
import { measureEmptySpace } from './empty-space.ts';
import { extentOfPoints, type Extent } from './extent.ts';
import { countOf, type Grid, type GridTexels, type Primitives } from './grid.ts';
import { divide, greatestReach, halvingTest, partingTest } from './partition.ts';

/** A whole number of rows in any texture. */
const PAGE_WORDS = 1 << 21;
/** Each grid is a draw, so parting stops at this depth. */
const DEEPEST_PARTING = 4;

export interface BuiltGrid extends Grid, GridTexels {
  /** Of each record, unless all have the grid's reach. */
  radii?: Float32Array;
}

/** Collects words in pages, so that their number need not be known and nothing is copied twice. */
class Pages {
  readonly #pages: Int32Array[] = [];
  length = 0;

  add(words: Int32Array): void {
    for (let from = 0; from < words.length;) {
      const at = this.length % PAGE_WORDS;
      if (at === 0) this.#pages.push(new Int32Array(PAGE_WORDS));
      const part = words.subarray(from, from + PAGE_WORDS - at);
      this.#pages.at(-1)!.set(part, at);
      from += part.length;
      this.length += part.length;
    }
  }

  finish(): Int32Array[] {
    const rest = this.length % PAGE_WORDS;
    return rest ? this.#pages.with(-1, this.#pages.at(-1)!.subarray(0, rest)) : this.#pages;
  }
}

function radiiOf(records: Float32Array, reach: Float32Array): Float32Array {
  const numbers = new Uint32Array(records.buffer);
  const radii = new Float32Array(records.length / 4);
  for (let record = 0; record < radii.length; record++) {
    radii[record] = reach[numbers[4 * record + 3]];
  }
  return radii;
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
  const radii =
    typeof primitives.reach === 'number' ? undefined : radiiOf(grid.records, primitives.reach);
  const bricks = new BrickCells(grid, radii, primitives.solid);
  const table = new Int32Array(grid.starts.length - 1).fill(-1);
  const pages = new Pages();
  for (let brick = 0; brick < table.length; brick++) {
    if (grid.starts[brick] === grid.starts[brick + 1]) continue;
    table[brick] = pages.length / 4;
    pages.add(bricks.write(brick, table[brick]));
    if (pages.length / 4 > mostTexels) return undefined;
  }
  measureEmptySpace(table, grid.brickCounts);
  return { ...grid, radii, table, cells: pages.finish() };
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
