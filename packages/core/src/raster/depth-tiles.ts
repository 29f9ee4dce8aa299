import type { DepthBuffer } from './depth-buffer.ts';
import type { Rect } from './rect.ts';

const TILE_BITS = 3;
/** In pixels. */
export const TILE_SIDE = 1 << TILE_BITS;

/** The greatest depth in each square of a depth buffer, as of the last `refresh`. */
export class DepthTiles {
  readonly #buffer: DepthBuffer;
  readonly #window: Rect;
  readonly #columns: number;
  readonly #furthest: Float64Array;

  /** The window's sides are multiples of `TILE_SIDE`. */
  constructor(buffer: DepthBuffer) {
    this.#buffer = buffer;
    this.#window = buffer.window;
    this.#columns = buffer.width >> TILE_BITS;
    this.#furthest = new Float64Array(buffer.depths.length >> (2 * TILE_BITS)).fill(Infinity);
  }

  /** Whether all that is drawn in some pixels of the window is nearer than `depth`. */
  covers(rect: Rect, depth: number): boolean {
    const { left, top } = this.#window;
    const first = (rect.left - left) >> TILE_BITS;
    const last = (rect.right - 1 - left) >> TILE_BITS;
    const lastRow = (rect.bottom - 1 - top) >> TILE_BITS;
    for (let row = (rect.top - top) >> TILE_BITS; row <= lastRow; row++) {
      for (let column = first; column <= last; column++) {
        if (this.#furthest[row * this.#columns + column] > depth) return false;
      }
    }
    return true;
  }

  /** Looks again at the squares under some pixels, except those already nearer than `depth`. */
  refresh(rect: Rect, depth: number): void {
    const { left, top } = this.#window;
    const furthest = this.#furthest;
    for (let y = (rect.top - top) & -TILE_SIDE; y < rect.bottom - top; y += TILE_SIDE) {
      for (let x = (rect.left - left) & -TILE_SIDE; x < rect.right - left; x += TILE_SIDE) {
        const tile = (y >> TILE_BITS) * this.#columns + (x >> TILE_BITS);
        if (furthest[tile] > depth) furthest[tile] = this.#furthestAt(x, y);
      }
    }
  }

  #furthestAt(x: number, y: number): number {
    const { depths, width } = this.#buffer;
    let most = -Infinity;
    for (let row = y; row < y + TILE_SIDE && most < Infinity; row++) {
      for (let at = row * width + x, end = at + TILE_SIDE; at < end; at++) {
        if (depths[at] > most) most = depths[at];
      }
    }
    return most;
  }
}
