import { DepthBuffer } from '../../raster/depth-buffer.ts';
import { DepthTiles, TILE_SIDE } from '../../raster/depth-tiles.ts';
import { Lens, type Projection, type Row } from '../../raster/lens.ts';
import type { Rect } from '../../raster/rect.ts';
import { Spheres } from '../../raster/spheres.ts';
import type { LayerGeometry } from '../layer-data.ts';
import { bricksInView, type SeenBrick } from './bricks-in-view.ts';

/** A brick's spheres are drawn in this many slabs, from the nearest to the furthest. */
const SLABS = 64;

/** Spheres that overlap cannot hide one another, so a pile costs its count times its area. */
export const TOO_DEEP = Symbol('too deep');

/** Whole tiles around some rectangles. */
function tilesAround(rects: Rect[]): Rect {
  const around = { left: 1e6, top: 1e6, right: 0, bottom: 0 };
  for (const { left, top, right, bottom } of rects) {
    around.left = Math.min(around.left, left & -TILE_SIDE);
    around.top = Math.min(around.top, top & -TILE_SIDE);
    around.right = Math.max(around.right, (right + TILE_SIDE - 1) & -TILE_SIDE);
    around.bottom = Math.max(around.bottom, (bottom + TILE_SIDE - 1) & -TILE_SIDE);
  }
  return around;
}

/** Draws bricks from the nearest, and skips the spheres that those before have hidden. */
class BrickPainter {
  readonly #buffer: DepthBuffer;
  readonly #tiles: DepthTiles;
  readonly #records: Float32Array;
  readonly #spheres: Spheres;
  readonly #lens: Lens;
  /** Linked lists of a brick's records, from 1: each slab's first, and what follows each. */
  readonly #heads = new Int32Array(SLABS);
  #links = new Int32Array();
  readonly #rect: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
  /** How many more pixels it may go over. Below zero, it has stopped short. */
  allowance: number;

  constructor(layer: LayerGeometry, lens: Lens, buffer: DepthBuffer, allowance: number) {
    this.allowance = allowance;
    this.#buffer = buffer;
    this.#tiles = new DepthTiles(buffer);
    this.#records = layer.records;
    this.#spheres = new Spheres(layer.records, layer.radii ?? layer.radius, 4);
    this.#lens = lens;
  }

  draw(brick: SeenBrick): void {
    const { nearest } = brick;
    const area = (brick.right - brick.left) * (brick.bottom - brick.top);
    this.#tiles.refresh(brick, nearest);
    if (this.#tiles.covers(brick, nearest)) return;
    this.#spheres.look(this.#lens, brick.cut);
    this.#sortIntoSlabs(brick);
    for (let slab = 0, drawn = 0; slab < SLABS; slab++) {
      drawn += this.#drawSlab(brick, slab);
      // A refresh reads the brick's every pixel, so it waits until drawing has cost more.
      if (drawn < 2 * area) continue;
      this.#tiles.refresh(brick, nearest);
      drawn = 0;
    }
  }

  #sortIntoSlabs({ first, end, nearest, furthest }: SeenBrick): void {
    if (this.#links.length <= end - first) this.#links = new Int32Array(2 * (end - first));
    const records = this.#records;
    const heads = this.#heads.fill(0);
    const links = this.#links;
    const { rows } = this.#lens;
    const scale = (SLABS - 1) / (furthest - nearest);
    const a = rows[12] * scale;
    const b = rows[13] * scale;
    const c = rows[14] * scale;
    const d = (rows[15] - nearest) * scale;
    for (let link = end - first, at = 4 * end - 4; link > 0; link--, at -= 4) {
      // The order is only for speed, so a stray value may land anywhere.
      const slab = (a * records[at] + b * records[at + 1] + c * records[at + 2] + d) & (SLABS - 1);
      links[link] = heads[slab];
      heads[slab] = link;
    }
  }

  /** Returns how many pixels it went over. */
  #drawSlab(brick: SeenBrick, slab: number): number {
    const spheres = this.#spheres;
    const links = this.#links;
    const rect = this.#rect;
    const { allowance } = this;
    let pixels = 0;
    for (let link = this.#heads[slab]; link !== 0 && pixels <= allowance; link = links[link]) {
      const record = brick.first + link - 1;
      if (!spheres.project(record)) continue;
      rect.left = Math.max(brick.left, spheres.minX + 0.5) | 0;
      rect.top = Math.max(brick.top, spheres.minY + 0.5) | 0;
      rect.right = Math.min(brick.right, spheres.maxX + 0.5) | 0;
      rect.bottom = Math.min(brick.bottom, spheres.maxY + 0.5) | 0;
      if (rect.left >= rect.right || rect.top >= rect.bottom) continue;
      if (this.#tiles.covers(rect, spheres.minZ)) continue;
      spheres.drawOn(this.#buffer, rect, record + 1);
      pixels += (rect.right - rect.left) * (rect.bottom - rect.top);
    }
    this.allowance -= pixels;
    return pixels;
  }
}

/**
 * Draws a layer of spheres on the CPU. Owners are records, from 1. Undefined if none can be in
 * `view`, and `TOO_DEEP` once it has gone over more than `mostPixels`.
 */
export function rasterizeSpheres(
  layer: LayerGeometry,
  projection: Projection,
  cuts: Row[],
  view: Rect,
  mostPixels: number,
  spare?: DepthBuffer,
): DepthBuffer | typeof TOO_DEEP | undefined {
  const bricks = bricksInView(layer, new Lens(projection, cuts, [0, 0, 0], view), view);
  if (bricks.length === 0) return undefined;
  const window = tilesAround(bricks);
  const buffer = new DepthBuffer(window, projection, spare);
  const lens = new Lens(projection, cuts, [0, 0, 0], window);
  const painter = new BrickPainter(layer, lens, buffer, mostPixels);
  for (const brick of bricks) {
    painter.draw(brick);
    if (painter.allowance < 0) return TOO_DEEP;
  }
  return buffer;
}
