import type { Vec3 } from '@facetry/formats';
import { Growable } from '@facetry/formats/io/growable.ts';
import type { BondSettings } from '../atom-settings.ts';
import { vec3 } from '../grid/grid.ts';
import { inRuns } from '../../workers/runs.ts';
import { BondRule } from './bond-rule.ts';
import { CellList, MOST_RUNS } from './cell-list.ts';
import { Lattice } from './lattice.ts';
import type { Structure } from './structure.ts';

const MOST_BONDS = 64_000_000;
/** On average. Past this the cutoff is a mistake, and the search would take minutes. */
const MOST_BONDS_AN_ATOM = 64;

/** Each bond once. */
export class BondList {
  /** Two rows for each bond that runs straight from one atom to the other. */
  readonly direct = new Growable(Uint32Array);
  /** Two rows for each bond to a periodic image. */
  readonly crossing = new Growable(Uint32Array);
  /** For each of those, the vector from the first atom to the image of the second. */
  readonly vectors = new Growable(Float32Array);

  get count(): number {
    return (this.direct.length + this.crossing.length) / 2;
  }

  addDirect(a: number, b: number): void {
    const { direct } = this;
    const at = direct.length;
    if (at + 2 > direct.array.length) direct.reserve(2);
    direct.array[at] = a;
    direct.array[at + 1] = b;
    direct.length = at + 2;
  }

  /** Files the bond under `direct` if the vector is just the one between the two positions. */
  add(positions: Float32Array, a: number, b: number, x: number, y: number, z: number): void {
    const apart =
      Math.abs(positions[3 * b] - positions[3 * a] - x) +
      Math.abs(positions[3 * b + 1] - positions[3 * a + 1] - y) +
      Math.abs(positions[3 * b + 2] - positions[3 * a + 2] - z);
    if (apart < 0.1) return this.addDirect(a, b);
    this.crossing.push(a);
    this.crossing.push(b);
    this.vectors.push3(x, y, z);
  }
}

/** More neighbours than this, for one atom, are a mistake too. */
const MOST_NEAR = 65_536;

/** Writes the later points of the list that are within a distance of point `i`; gives their count. */
function gatherNear(
  { sorted, starts }: CellList,
  i: number,
  runs: Int32Array,
  length: number,
  square: number,
  near: Int32Array,
): number {
  const x = sorted[3 * i];
  const y = sorted[3 * i + 1];
  const z = sorted[3 * i + 2];
  let found = 0;
  for (let run = 0; run < length; run += 2) {
    const end = starts[runs[run + 1]] | 0;
    for (let j = Math.max(i + 1, starts[runs[run]] | 0); j < end; j++) {
      const dx = sorted[3 * j] - x;
      const dy = sorted[3 * j + 1] - y;
      const dz = sorted[3 * j + 2] - z;
      near[found] = j;
      found += +(dx * dx + dy * dy + dz * dz <= square);
    }
  }
  return found;
}

function search(
  structure: Structure,
  rule: BondRule,
  lattice: Lattice | undefined,
  bonds: BondList,
): void {
  const { positions, count } = structure;
  const images = lattice?.withImages(lattice.wrap(positions), rule.longest);
  const sources = images?.sources ?? [];
  const list = new CellList(images?.points ?? positions, rule.longest);
  const { sorted, places, starts } = list;
  const most = Math.min(MOST_BONDS, MOST_BONDS_AN_ATOM * count + 100_000);
  const runs = new Int32Array(MOST_RUNS);
  const near = new Int32Array(places.length + 1);
  // Enough for a close-packed metal. The pages that stay unwritten cost no memory.
  bonds.direct.reserve(2 * Math.min(most, 6 * count));

  const consider = (i: number, j: number): void => {
    // Images come last, so the first is an atom if either is.
    const a = Math.min(places[i], places[j]);
    const other = Math.max(places[i], places[j]);
    if (a >= count) return;
    const b = other < count ? other : sources[other - count];
    const sense = 1 - 2 * +(places[i] > places[j]);
    const x = sense * (sorted[3 * j] - sorted[3 * i]);
    const y = sense * (sorted[3 * j + 1] - sorted[3 * i + 1]);
    const z = sense * (sorted[3 * j + 2] - sorted[3 * i + 2]);
    // A bond to an image is met from both of its ends.
    if (b < a || (b === a && x + Math.SQRT2 * y + Math.PI * z < 0)) return;
    if (!rule.joins(a, b, x * x + y * y + z * z)) return;
    if (lattice) bonds.add(positions, a, b, x, y, z);
    else bonds.addDirect(a, b);
  };
  const searchCells = (from: number, to: number): void => {
    const square = rule.longest ** 2;
    for (let cell = from; cell < to; cell++) {
      if (starts[cell] === starts[cell + 1]) continue;
      const length = list.runsAround(cell, runs, cell);
      for (let i = starts[cell] | 0; i < starts[cell + 1]; i++) {
        const found = gatherNear(list, i, runs, length, square, near);
        if (found > MOST_NEAR || bonds.count > most) {
          const limit = most.toLocaleString('en-US');
          throw new Error(`These atoms make more than ${limit} bonds. Set a shorter bonds.cutoff.`);
        }
        for (let k = 0; k < found; k++) consider(i, near[k]);
      }
    }
  };
  inRuns(starts.length - 1, searchCells);
}

/** The file's bonds, those found by distance, or both without repeats. */
export function bondsOf(
  structure: Structure,
  settings: BondSettings,
  spacing: () => number,
): BondList {
  const { source = 'auto', cutoff } = settings;
  const { positions } = structure;
  const stated = source === 'distance' ? undefined : structure.bonds;
  const finds = source !== 'file' && (!stated?.complete || cutoff !== undefined);
  const rule = finds ? new BondRule(structure, cutoff, spacing) : undefined;
  const lattice = Lattice.of(structure);
  const bonds = new BondList();
  if (rule && rule.longest > 0) search(structure, rule, lattice, bonds);
  for (let at = 0; stated && at < stated.pairs.length; at += 2) {
    const [a, b] = [stated.pairs[at], stated.pairs[at + 1]];
    const straight = vec3((axis) => positions[3 * b + axis] - positions[3 * a + axis]);
    const vector: Vec3 = lattice?.shortest(...straight) ?? straight;
    const square = Math.hypot(...vector) ** 2;
    if (square > 0 && !rule?.joins(a, b, square)) bonds.add(positions, a, b, ...vector);
  }
  return bonds;
}
