import { buildGrids, type BuiltGrid } from '../grid/build-grids.ts';
import { countOf, type Primitives } from '../grid/grid.ts';
import { sameValues } from './same-values.ts';

/** The grids of more atoms would take too much memory on a guess. */
const MOST_AHEAD = 4_000_000;

function sameReach(a: Primitives['reach'], b: Primitives['reach']): boolean {
  if (typeof a === 'number' || typeof b === 'number') return a === b;
  return sameValues(a, b);
}

/** Builds the grids of spheres, or hands over those that it was told to build ahead. */
export class SphereGrids {
  /** Whether the last grids left out a sphere that another hides, which a mask could uncover. */
  thinned = false;
  #ahead?: { of: Primitives; mostTexels: number; grids: BuiltGrid[] };

  buildAhead(of: Primitives, mostTexels: number): void {
    if (countOf(of) > MOST_AHEAD || this.#ahead?.of.centres === of.centres) return;
    this.#ahead = { of, mostTexels, grids: buildGrids(of, mostTexels) };
  }

  grids(of: Primitives, mostTexels: number): BuiltGrid[] {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    const fits = ahead?.of.centres === of.centres && ahead.mostTexels === mostTexels && !of.members;
    const grids =
      fits && sameReach(ahead.of.reach, of.reach) ? ahead.grids : buildGrids(of, mostTexels);
    this.thinned = grids.some((grid) => grid.thinned);
    return grids;
  }
}
