import type { NumberColumn } from '@facetry/formats';
import type { ArrowSettings } from '../atom-settings.ts';
import { buildGrids, type BuiltGrid } from '../grid/build-grids.ts';
import { inRuns } from '../../workers/runs.ts';
import { ARROW_HEAD_WIDTH, type LayerData } from '../layer-data.ts';
import type { BondList } from './bonds.ts';
import { checkLength } from './radii.ts';
import { columnOf, type Structure } from './structure.ts';

/** In Å. */
const LONGEST_ARROW = 3;

/** Sticks or arrows, each from an atom's centre. */
class Rods {
  readonly #positions: Float32Array;
  readonly #centres: Float32Array;
  /** The two rows of each. */
  readonly #rows: Uint32Array;
  /** From each centre to its far end. */
  readonly #halves: Float32Array;
  #count = 0;

  constructor(positions: Float32Array, capacity: number) {
    this.#positions = positions;
    this.#centres = new Float32Array(3 * capacity);
    this.#halves = new Float32Array(3 * capacity);
    this.#rows = new Uint32Array(2 * capacity);
  }

  /** The half at the far end belongs to the atom `other`. */
  add(row: number, other: number, x: number, y: number, z: number): void {
    const rod = this.#count++;
    this.#centres[3 * rod] = this.#positions[3 * row] + (this.#halves[3 * rod] = x / 2);
    this.#centres[3 * rod + 1] = this.#positions[3 * row + 1] + (this.#halves[3 * rod + 1] = y / 2);
    this.#centres[3 * rod + 2] = this.#positions[3 * row + 2] + (this.#halves[3 * rod + 2] = z / 2);
    this.#rows[2 * rod] = row;
    this.#rows[2 * rod + 1] = other;
  }

  layers(shape: 'stick' | 'arrow', radius: number, mostTexels: number): LayerData[] {
    const halves = this.#halves;
    const width = shape === 'arrow' ? ARROW_HEAD_WIDTH * radius : radius;
    const reach = new Float32Array(this.#count);
    inRuns(reach.length, (from, to) => {
      for (let rod = from; rod < to; rod++) {
        const x = halves[3 * rod];
        const y = halves[3 * rod + 1];
        const z = halves[3 * rod + 2];
        reach[rod] = Math.sqrt(x * x + y * y + z * z + width * width);
      }
    });
    const centres = this.#centres.subarray(0, 3 * this.#count);
    return buildGrids({ centres, reach, solid: false }, mostTexels).map((grid) => ({
      ...grid,
      shape,
      radius,
      radii: undefined,
      ends: this.#endsOf(grid),
    }));
  }

  /** Also turns each record's number into its first row. */
  #endsOf({ records }: BuiltGrid): Float32Array {
    const ends = new Float32Array(records.length);
    const numbers = new Int32Array(records.buffer);
    const others = new Int32Array(ends.buffer);
    const halves = this.#halves;
    const rows = this.#rows;
    inRuns(records.length / 4, (from, to) => {
      for (let at = 4 * from; at < 4 * to; at += 4) {
        const rod = numbers[at + 3];
        ends[at] = halves[3 * rod];
        ends[at + 1] = halves[3 * rod + 1];
        ends[at + 2] = halves[3 * rod + 2];
        numbers[at + 3] = rows[2 * rod];
        others[at + 3] = rows[2 * rod + 1];
      }
    });
    return ends;
  }
}

export interface RodScene {
  structure: Structure;
  /** The rows that get rods. Absent for all. */
  members?: Uint32Array;
  mostTexels: number;
}

/** A bond to a periodic image is two stubs, which meet in a supercell. */
export function stickLayers(scene: RodScene, bonds: BondList, radius = 0.14): LayerData[] {
  if (checkLength(radius, 'bonds.radius') === 0) return [];
  const { positions, count } = scene.structure;
  const shown = new Uint8Array(count).fill(+!scene.members);
  for (const row of scene.members ?? []) shown[row] = 1;
  const rods = new Rods(positions, bonds.direct.length / 2 + bonds.crossing.length);
  const [direct, crossing, vectors] = [
    bonds.direct.array,
    bonds.crossing.array,
    bonds.vectors.array,
  ];
  inRuns(bonds.direct.length / 2, (from, to) => {
    for (let bond = from; bond < to; bond++) {
      const a = direct[2 * bond];
      const b = direct[2 * bond + 1];
      if (!shown[a] || !shown[b]) continue;
      const x = positions[3 * b] - positions[3 * a];
      const y = positions[3 * b + 1] - positions[3 * a + 1];
      rods.add(a, b, x, y, positions[3 * b + 2] - positions[3 * a + 2]);
    }
  });
  for (let bond = 0; bond < bonds.crossing.length / 2; bond++) {
    const [a, b] = [crossing[2 * bond], crossing[2 * bond + 1]];
    if (!shown[a] || !shown[b]) continue;
    const [x, y, z] = [vectors[3 * bond] / 2, vectors[3 * bond + 1] / 2, vectors[3 * bond + 2] / 2];
    rods.add(a, a, x, y, z);
    rods.add(b, b, -x, -y, -z);
  }
  return rods.layers('stick', radius, scene.mostTexels);
}

function vectorColumns(structure: Structure, vector: ArrowSettings['vector']): NumberColumn[] {
  const known = new Map(Object.entries(structure.vectors ?? {}));
  const names = typeof vector === 'string' ? known.get(vector) : vector;
  if (names?.length !== 3) {
    const choices = ['three columns', ...known.keys()].join(' or ');
    throw new Error(`arrows.vector must be ${choices}, not "${String(vector)}".`);
  }
  return names.map((name) => {
    const column = columnOf(structure, name, 'arrows.vector');
    if ('labels' in column)
      throw new Error(`arrows.vector needs numbers, and "${name}" holds text.`);
    return column;
  });
}

export function arrowLayers(scene: RodScene, settings: ArrowSettings): LayerData[] {
  const { structure, members } = scene;
  const [xs, ys, zs] = vectorColumns(structure, settings.vector);
  const lengthAt = (row: number): number => Math.sqrt(xs[row] ** 2 + ys[row] ** 2 + zs[row] ** 2);
  let longest = 0;
  for (let row = 0; row < structure.count; row++) {
    if (lengthAt(row) > longest && lengthAt(row) < Infinity) longest = lengthAt(row);
  }
  const { scale = LONGEST_ARROW / longest, radius = 0.1 } = settings;
  const count = members?.length ?? structure.count;
  const rods = new Rods(structure.positions, count);
  for (let k = 0; k < count; k++) {
    const row = members ? members[k] : k;
    const length = Math.abs(scale) * lengthAt(row);
    if (!(length > 1e-6 && length < 1e15)) continue;
    rods.add(row, row, scale * xs[row], scale * ys[row], scale * zs[row]);
  }
  return rods.layers('arrow', checkLength(radius, 'arrows.radius'), scene.mostTexels);
}
