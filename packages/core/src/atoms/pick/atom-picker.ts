import type { Vec3 } from '@facetry/formats';
import { Box3, Vector3 } from 'three';
import type { Copies } from '../copies.ts';
import { vec3 } from '../grid/grid.ts';
import type { LayerGeometry } from '../layer-data.ts';
import type { Spheres } from '../structure/scene-request.ts';
import { pickLayer, type LayerHit, type LayerQuery } from './pick-layer.ts';

/** A lookup by row searches the bricks this many times before it makes a table. */
const SCANS = 256;

interface AtomHit extends LayerHit {
  image: Vec3;
}

/** Finds atoms in one set of layers, in the coordinates of their `positions`. */
export class AtomPicker {
  readonly #layers: LayerGeometry[];
  readonly #count: number;
  /** Present where some atoms are in no layer. */
  readonly #all: Spheres | undefined;
  /** For each layer of spheres, each row's record plus one. */
  readonly #records = new Map<LayerGeometry, Uint32Array>();
  #last?: { layer: LayerGeometry; row: number; record: number };
  #scans = 0;

  constructor(layers: LayerGeometry[], count: number, all: Spheres | undefined) {
    this.#layers = layers;
    this.#count = count;
    this.#all = all;
  }

  pick({ ray, far, cuts, mask }: LayerQuery, copies: Copies): AtomHit | undefined {
    let best: AtomHit | undefined;
    const [shift, local] = [new Vector3(), ray.clone()];
    for (const layer of this.#layers) {
      const offset = new Vector3(...layer.offset);
      const box = new Box3(new Vector3(), new Vector3(...layer.size));
      for (let copy = 0; copy < copies.total; copy++) {
        const image = copies.imageAt(copy);
        copies.shiftOf(image, shift).add(offset).negate();
        local.origin.addVectors(ray.origin, shift);
        if (!local.intersectsBox(box)) continue;
        const moved = cuts.map((cut) => cut.clone().translate(shift));
        const hit = pickLayer(layer, { ray: local, far: best?.distance ?? far, cuts: moved, mask });
        if (!hit) continue;
        best = { ...hit, image };
        if (layer.shape === 'sphere') this.#last = { layer, ...hit };
      }
    }
    return best;
  }

  sphereOf(row: number): { centre: Vec3; radius: number } | undefined {
    if (!(Number.isInteger(row) && row >= 0 && row < this.#count)) return undefined;
    if (this.#all) {
      const { positions, radii } = this.#all;
      const radius = typeof radii === 'number' ? radii : radii[row];
      return { centre: vec3((axis) => positions[3 * row + axis]), radius };
    }
    if (this.#last?.row !== row) this.#last = this.#find(row);
    if (!this.#last) return undefined;
    const { layer, record } = this.#last;
    const centre = vec3((axis) => layer.offset[axis] + layer.records[4 * record + axis]);
    return { centre, radius: layer.radii?.[record] ?? layer.radius };
  }

  #find(row: number): { layer: LayerGeometry; row: number; record: number } | undefined {
    const scans = this.#scans++ < SCANS;
    for (const layer of this.#layers.filter(({ shape }) => shape === 'sphere')) {
      const record = scans ? scan(layer, row) : this.#tableOf(layer)[row] - 1;
      if (record >= 0) return { layer, row, record };
    }
    return undefined;
  }

  #tableOf(layer: LayerGeometry): Uint32Array {
    let table = this.#records.get(layer);
    if (!table) {
      const words = new Uint32Array(layer.records.buffer);
      this.#records.set(layer, (table = new Uint32Array(this.#count)));
      for (let record = 0; record < words.length / 4; record++) {
        table[words[4 * record + 3]] = record + 1;
      }
    }
    return table;
  }
}

/** Rows rise within a brick, so each takes a binary search. Returns -1 if the row is absent. */
function scan({ records, starts }: LayerGeometry, row: number): number {
  const words = new Uint32Array(records.buffer);
  for (let brick = 0; brick + 1 < starts.length; brick++) {
    for (let [low, high] = [starts[brick], starts[brick + 1]]; low < high;) {
      const middle = (low + high) >>> 1;
      if (words[4 * middle + 3] === row) return middle;
      if (words[4 * middle + 3] < row) low = middle + 1;
      else high = middle;
    }
  }
  return -1;
}
