import { Growable } from '@facetry/formats/io/growable.ts';
import { pixelOf, type Rect } from '../../raster/rect.ts';
import type { Shapes } from '../../raster/shapes.ts';

/** Testing a few points in a row costs less than finding each its own cell. */
const POINTS_A_CELL = 6;

/**
 * Points on elements that own no pixel, from which every hidden one is then struck: an irregular
 * z-buffer (Johnson, Lee, Burns and Mark, 2005). Each pixel is cut into cells by how many points it
 * holds, so the work stays linear however small the elements are.
 */
export class ProbeGrid {
  readonly #window: Rect;
  readonly #width: number;
  /** x, y, depth and element of each point, as they came. */
  readonly #added = new Growable(Float64Array, 4 << 10);
  /** The same cell by cell, once sealed. A point that is struck has the depth -Infinity. */
  #points = new Float64Array(0);
  /** For each pixel: how many points it holds, and once sealed, its cells along a side. */
  readonly #sides: Int32Array;
  readonly #firstCells: Int32Array;
  /** For each pixel: the depth of its furthest point, behind which nothing can strike. */
  readonly #furthest: Float64Array;
  /** Where each cell starts in `#points`, and then where the last one ends. */
  #starts = new Int32Array(0);

  constructor(window: Rect) {
    this.#window = window;
    this.#width = window.right - window.left;
    this.#sides = new Int32Array(this.#width * (window.bottom - window.top));
    this.#firstCells = new Int32Array(this.#sides.length);
    this.#furthest = new Float64Array(this.#sides.length).fill(-Infinity);
  }

  get empty(): boolean {
    return this.#added.length === 0;
  }

  add(x: number, y: number, depth: number, element: number): void {
    this.#added.push3(x, y, depth);
    this.#added.push(element);
    const pixel = this.#placeOf(x | 0, y | 0);
    this.#sides[pixel]++;
    if (depth > this.#furthest[pixel]) this.#furthest[pixel] = depth;
  }

  /** Call once, between the last `add` and the first `strike`. */
  seal(): void {
    const sides = this.#sides;
    const { array: added, length } = this.#added;
    let cells = 0;
    for (let pixel = 0; pixel < sides.length; pixel++) {
      if (sides[pixel] === 0) continue;
      sides[pixel] = Math.ceil(Math.sqrt(sides[pixel] / POINTS_A_CELL));
      this.#firstCells[pixel] = cells;
      cells += sides[pixel] * sides[pixel];
    }
    const starts = (this.#starts = new Int32Array(cells + 1));
    const points = (this.#points = new Float64Array(length));
    for (let at = 0; at < length; at += 4) starts[this.#cellOf(added, at)] += 4;
    for (let cell = 0; cell < cells; cell++) starts[cell + 1] += starts[cell];
    for (let at = 0; at < length; at += 4) {
      const to = (starts[this.#cellOf(added, at)] -= 4);
      for (let k = 0; k < 4; k++) points[to + k] = added[at + k];
    }
  }

  /** Whether any point in a rectangle lies behind `depth`. */
  hasBehind({ left, top, right, bottom }: Rect, depth: number): boolean {
    const window = this.#window;
    const [from, to] = [Math.max(left, window.left), Math.min(right, window.right)];
    for (let y = Math.max(top, window.top); y < Math.min(bottom, window.bottom); y++) {
      for (let x = from; x < to; x++) if (this.#furthest[this.#placeOf(x, y)] > depth) return true;
    }
    return false;
  }

  /** Strikes the points that the current shape hides. */
  strike(shape: Shapes, element: number): void {
    const window = this.#window;
    const bottom = Math.min(window.bottom - 1, pixelOf(shape.maxY));
    for (let y = Math.max(window.top + 1, pixelOf(shape.minY)); y <= bottom; y++) {
      shape.narrow(y, y + 1, 2);
      const right = Math.min(window.right - 1, pixelOf(shape.toX));
      for (let x = Math.max(window.left + 1, pixelOf(shape.fromX)); x <= right; x++) {
        if (this.#furthest[this.#placeOf(x, y)] > shape.minZ)
          this.#strikePixel(x, y, shape, element);
      }
    }
  }

  forEachSurvivor(visit: (element: number) => void): void {
    const points = this.#points;
    for (let at = 0; at < points.length; at += 4)
      if (points[at + 2] > -Infinity) visit(points[at + 3]);
  }

  #strikePixel(x: number, y: number, shape: Shapes, element: number): void {
    const pixel = this.#placeOf(x, y);
    const side = this.#sides[pixel];
    const size = 1 / side;
    const points = this.#points;
    const { minY, maxY, minZ } = shape;
    const lastRow = Math.min(side - 1, pixelOf((maxY - y) * side));
    for (let row = Math.max(0, pixelOf((minY - y) * side)); row <= lastRow; row++) {
      shape.narrow(y + row * size, y + (row + 1) * size, 3 * size);
      const { fromX, toX } = shape;
      const start = this.#firstCells[pixel] + row * side;
      const first = Math.min(side, Math.max(0, pixelOf((fromX - x) * side)));
      const end = this.#starts[start + Math.min(side, pixelOf((toX - x) * side) + 1)];
      for (let at = this.#starts[start + first]; at < end; at += 4) {
        const px = points[at];
        const py = points[at + 1];
        // One branch, which is mostly not taken, in place of six that cannot be foreseen.
        const near =
          +(px >= fromX) &
          +(px <= toX) &
          +(py >= minY) &
          +(py <= maxY) &
          +(points[at + 2] > minZ) &
          +(points[at + 3] !== element);
        if (near && shape.depthAt(px, py) < points[at + 2]) points[at + 2] = -Infinity;
      }
    }
  }

  #cellOf(points: Float64Array, at: number): number {
    const x = points[at];
    const y = points[at + 1];
    const pixel = this.#placeOf(x | 0, y | 0);
    const side = this.#sides[pixel];
    return (
      this.#firstCells[pixel] + (((y - (y | 0)) * side) | 0) * side + (((x - (x | 0)) * side) | 0)
    );
  }

  #placeOf(x: number, y: number): number {
    return (y - this.#window.top) * this.#width + x - this.#window.left;
  }
}
