import {
  Vector2,
  Vector4,
  type DataTexture,
  type Matrix4,
  type Plane,
  type WebGLRenderer,
} from 'three';
import type { LayerGeometry } from '../layer-data.ts';
import type { Sight } from './layer-view.ts';
import { discsOf, FIELDS, surveyOf } from './screen-discs.ts';
import { emptyTexels, rowBits, writeRows } from './texel-texture.ts';

const RECORD_BITS = 14;
/** Sorting more than this each frame would cost more than it saves. */
export const MOST_TILED = 1 << RECORD_BITS;
/** In pixels of radius. Smaller spheres hide no whole tile, so the lists would grow long. */
const SMALLEST = 4;
/** Texels for each tile, on average. */
const ROOM = 4;

/** Tiles of `side` pixels; the first is `left` and `bottom` tiles from the corner of the picture. */
type Tiling = Record<'side' | 'left' | 'bottom' | 'columns' | 'rows', number>;

/** The records, roughly from the nearest to the furthest, in the low bits of each number. */
function nearestFirst(discs: Float64Array): Uint32Array {
  const order = new Uint32Array(discs.length / FIELDS);
  let furthest = 0;
  for (let at = 4; at < discs.length; at += FIELDS) furthest = Math.max(furthest, discs[at]);
  const levels = (2 ** (32 - RECORD_BITS) - 1) / furthest;
  return order
    .map((_, record) => ((discs[FIELDS * record + 4] * levels) << RECORD_BITS) | record)
    .sort();
}

/**
 * For a few thousand large spheres, lists in each tile of the screen those that can show there: a
 * sphere that covers a tile closes its list to all behind it. A ray then tests about three.
 * A list's texel holds records counted from 1; a negative word is minus the texel where it goes on.
 */
export class TileLists {
  readonly uniforms = {
    tiles: { value: null as DataTexture | null },
    tilePlace: { value: new Vector4() },
    tileCounts: { value: new Vector2() },
  };
  #words = new Int32Array();
  #tails = new Int32Array();
  #closed = new Float64Array();

  /** Returns false where the view does not suit tiles. `cuts` are in the layer's coordinates. */
  update(
    renderer: WebGLRenderer,
    layer: LayerGeometry,
    toView: Matrix4,
    sight: Sight,
    cuts: Plane[],
  ): boolean {
    const discs = discsOf(layer, toView, sight, cuts);
    if (!discs) return false;
    const { radius, box } = surveyOf(discs, sight);
    if (!(radius >= SMALLEST)) return false;
    // Even, so that the four pixels that a GPU shades together share a list.
    const side = Math.max(4, 2 * Math.round(radius / 7));
    const [left, bottom] = box.min.toArray().map((at) => Math.floor(at / side));
    const columns = Math.max(1, Math.ceil(box.max.x / side) - left);
    const rows = Math.max(1, Math.ceil(box.max.y / side) - bottom);
    const width = 2 ** rowBits(renderer);
    const height = Math.ceil((ROOM * (sight.width / side + 2) * (sight.height / side + 2)) / width);
    if (this.#words.length < 4 * width * height) {
      this.dispose();
      this.#words = new Int32Array(4 * width * height);
      this.#tails = new Int32Array((width * height) / ROOM);
      this.#closed = new Float64Array(this.#tails.length);
      this.uniforms.tiles.value = emptyTexels(width, height);
    }
    const used = this.#fill(discs, { side, left, bottom, columns, rows });
    if (used < 0) return false;
    const [across, up] = [sight.width / 2 / side, sight.height / 2 / side];
    this.uniforms.tilePlace.value.set(across, up, across - left, up - bottom);
    this.uniforms.tileCounts.value.set(columns, rows);
    const words = this.#words.subarray(0, 4 * width * Math.ceil(used / width));
    writeRows(renderer, this.uniforms.tiles.value!, words, 0);
    return true;
  }

  dispose(): void {
    this.uniforms.tiles.value?.dispose();
  }

  /** Gives the texels used, or -1 if they ran out. */
  #fill(discs: Float64Array, { side, left, bottom, columns, rows }: Tiling): number {
    const words = this.#words.fill(0, 0, 4 * columns * rows);
    const closed = this.#closed.fill(Infinity, 0, columns * rows);
    const tails = this.#tails.fill(0, 0, columns * rows);
    // From a tile's middle to the furthest pixel's, in tiles.
    const corner = ((side - 1) * Math.SQRT1_2 + 0.1) / side;
    let used = columns * rows;
    for (const key of nearestFirst(discs)) {
      const record = key & (MOST_TILED - 1);
      const at = FIELDS * record;
      if (discs[at + 2] === 0) continue;
      const x = discs[at] / side - 0.5 - left;
      const y = discs[at + 1] / side - 0.5 - bottom;
      const outer = discs[at + 2] / side + corner;
      const inner = Math.max(0, discs[at + 3] / side - corner) ** 2;
      const front = discs[at + 4];
      const top = Math.min(rows - 1, y + outer);
      for (let row = Math.max(0, Math.ceil(y - outer)); row <= top; row++) {
        const rise = (row - y) * (row - y);
        const half = Math.sqrt(outer * outer - rise);
        const right = Math.min(columns - 1, x + half);
        for (let column = Math.max(0, Math.ceil(x - half)); column <= right; column++) {
          const tile = row * columns + column;
          if (front >= closed[tile]) continue;
          if (rise + (column - x) ** 2 < inner)
            closed[tile] = Math.min(closed[tile], discs[at + 5]);
          let tail = tails[tile] || 4 * tile;
          if (tails[tile] && tail % 4 === 0) {
            if (4 * used === words.length) return -1;
            words[4 * used] = words[tail - 1];
            words[4 * used + 2] = words[4 * used + 3] = 0;
            words[tail - 1] = -used;
            tail = 4 * used++ + 1;
          }
          words[tail] = record + 1;
          tails[tile] = tail + 1;
        }
      }
    }
    return used;
  }
}
