import { Growable } from '@facetry/formats/io/growable.ts';
import { pixelOf, type Rect } from '../../raster/rect.ts';
import type { Shapes } from '../../raster/shapes.ts';

const NONE = -1;

/**
 * Points on elements that own no pixel, from which every hidden one is then struck: an irregular
 * z-buffer (Johnson, Lee, Burns and Mark, 2005). Each pixel is cut into about as many cells as it
 * holds points, so the work stays linear however small the elements are.
 */
export class ProbeGrid {
  readonly #window: Rect;
  readonly #width: number;
  /** x, y and depth. */
  readonly #points = new Growable(Float64Array, 3 << 10);
  readonly #elements = new Growable(Uint32Array, 1 << 10);
  /** For each pixel: how many points it holds, and once sealed, its cells along a side. */
  readonly #sides: Int32Array;
  readonly #firstCells: Int32Array;
  #heads = new Int32Array(0);
  #next = new Int32Array(0);

  constructor(window: Rect) {
    this.#window = window;
    this.#width = window.right - window.left;
    this.#sides = new Int32Array(this.#width * (window.bottom - window.top));
    this.#firstCells = new Int32Array(this.#sides.length);
  }

  get empty(): boolean {
    return this.#elements.length === 0;
  }

  add(x: number, y: number, depth: number, element: number): void {
    this.#points.push3(x, y, depth);
    this.#elements.push(element);
    this.#sides[this.#placeOf(x | 0, y | 0)]++;
  }

  /** Call once, between the last `add` and the first `strike`. */
  seal(): void {
    const sides = this.#sides;
    const points = this.#points.array;
    let cells = 0;
    for (let pixel = 0; pixel < sides.length; pixel++) {
      if (sides[pixel] === 0) continue;
      sides[pixel] = Math.ceil(Math.sqrt(sides[pixel]));
      this.#firstCells[pixel] = cells;
      cells += sides[pixel] * sides[pixel];
    }
    const heads = (this.#heads = new Int32Array(cells).fill(NONE));
    const next = (this.#next = new Int32Array(this.#elements.length));
    for (let probe = 0; probe < next.length; probe++) {
      const x = points[3 * probe];
      const y = points[3 * probe + 1];
      const pixel = this.#placeOf(x | 0, y | 0);
      const side = sides[pixel];
      const column = ((x - (x | 0)) * side) | 0;
      const row = ((y - (y | 0)) * side) | 0;
      const cell = this.#firstCells[pixel] + row * side + column;
      next[probe] = heads[cell];
      heads[cell] = probe;
    }
  }

  /** Drops the points that the current shape hides. */
  strike(shape: Shapes, element: number): void {
    const window = this.#window;
    const bottom = Math.min(window.bottom - 1, pixelOf(shape.maxY));
    for (let y = Math.max(window.top + 1, pixelOf(shape.minY)); y <= bottom; y++) {
      shape.narrow(y, y + 1, 2);
      const right = Math.min(window.right - 1, pixelOf(shape.toX));
      for (let x = Math.max(window.left + 1, pixelOf(shape.fromX)); x <= right; x++) {
        if (this.#sides[this.#placeOf(x, y)] > 0) this.#strikePixel(x, y, shape, element);
      }
    }
  }

  forEachSurvivor(visit: (element: number) => void): void {
    for (let cell = 0; cell < this.#heads.length; cell++) {
      for (let probe = this.#heads[cell]; probe !== NONE; probe = this.#next[probe]) {
        visit(this.#elements.array[probe]);
      }
    }
  }

  #strikePixel(x: number, y: number, shape: Shapes, element: number): void {
    const pixel = this.#placeOf(x, y);
    const side = this.#sides[pixel];
    const size = 1 / side;
    const lastRow = Math.min(side - 1, pixelOf((shape.maxY - y) * side));
    for (let row = Math.max(0, pixelOf((shape.minY - y) * side)); row <= lastRow; row++) {
      shape.narrow(y + row * size, y + (row + 1) * size, 3 * size);
      const start = this.#firstCells[pixel] + row * side;
      const last = start + Math.min(side - 1, pixelOf((shape.toX - x) * side));
      const first = start + Math.max(0, pixelOf((shape.fromX - x) * side));
      for (let cell = first; cell <= last; cell++) this.#strikeCell(cell, shape, element);
    }
  }

  #strikeCell(cell: number, shape: Shapes, element: number): void {
    const points = this.#points.array;
    const next = this.#next;
    for (let probe = this.#heads[cell], before = NONE; probe !== NONE; probe = next[probe]) {
      const x = points[3 * probe];
      const y = points[3 * probe + 1];
      const hidden =
        x >= shape.minX &&
        x <= shape.maxX &&
        y >= shape.minY &&
        y <= shape.maxY &&
        this.#elements.array[probe] !== element &&
        shape.depthAt(x, y) < points[3 * probe + 2];
      if (!hidden) before = probe;
      else if (before === NONE) this.#heads[cell] = next[probe];
      else next[before] = next[probe];
    }
  }

  #placeOf(x: number, y: number): number {
    return (y - this.#window.top) * this.#width + x - this.#window.left;
  }
}
