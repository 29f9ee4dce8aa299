import type { Projection } from './lens.ts';
import type { Rect } from './rect.ts';
import type { Shapes } from './shapes.ts';

/** How far behind its neighbouring pixels a point may be and still be looked at, in pixels. */
const SLACK = 2;

/** The depth of all that the viewer draws, a number a CSS pixel, from the top left. */
export interface SceneDepth {
  depths: Float32Array;
  width: number;
  height: number;
}

/** The nearest element and its depth at the centre of each pixel in a window. */
export class DepthBuffer {
  readonly depths: Float64Array;
  readonly owners: Uint32Array;
  readonly width: number;
  readonly window: Rect;
  readonly #projection: Projection;

  /** It may take over the memory of a `spare` one. */
  constructor(window: Rect, projection: Projection, spare?: DepthBuffer) {
    this.window = window;
    this.#projection = projection;
    this.width = window.right - window.left;
    const pixels = this.width * (window.bottom - window.top);
    const fits = spare && spare.depths.buffer.byteLength >= 12 * pixels;
    const memory = fits ? spare.depths.buffer : new ArrayBuffer((spare ? 16 : 12) * pixels);
    this.depths = new Float64Array(memory, 0, pixels).fill(Infinity);
    this.owners = new Uint32Array(memory, 8 * pixels, pixels).fill(0);
  }

  placeOf(x: number, y: number): number {
    return (y - this.window.top) * this.width + x - this.window.left;
  }

  draw(shape: Shapes, element: number): void {
    const { depths, owners } = this;
    const { window } = this;
    const bottom = Math.min(window.bottom, shape.maxY + 0.5);
    for (let y = Math.max(window.top, Math.ceil(shape.minY - 0.5)); y + 1 <= bottom; y++) {
      shape.narrow(y + 0.5, y + 0.5, 4);
      const right = Math.min(window.right, shape.toX + 0.5);
      for (let x = Math.max(window.left, Math.ceil(shape.fromX - 0.5)); x + 1 <= right; x++) {
        const depth = shape.depthAt(x + 0.5, y + 0.5);
        const at = this.placeOf(x | 0, y | 0);
        if (depth < depths[at]) {
          depths[at] = depth;
          owners[at] = element;
        }
      }
    }
  }

  /** Whether something nearer than `depth` is drawn at every pixel in and around a rectangle. */
  covers(rect: Rect, depth: number): boolean {
    const { window } = this;
    const limit = this.#pulledForward(depth);
    const left = Math.max(rect.left - 1, window.left);
    const width = Math.min(rect.right + 1, window.right) - left;
    const bottom = Math.min(rect.bottom + 1, window.bottom);
    for (let y = Math.max(rect.top - 1, window.top); y < bottom; y++) {
      const start = this.placeOf(left, y);
      for (let at = start; at < start + width; at++) if (this.depths[at] >= limit) return false;
    }
    return true;
  }

  /** The same for the four centres around a point of the region. */
  coversPoint(x: number, y: number, depth: number): boolean {
    const { depths, width } = this;
    const limit = this.#pulledForward(depth);
    const at = this.placeOf(Math.floor(x - 0.5), Math.floor(y - 0.5));
    return (
      depths[at] < limit &&
      depths[at + 1] < limit &&
      depths[at + width] < limit &&
      depths[at + width + 1] < limit
    );
  }

  /** Whether the scene is nearer at all nine pixels around a point. It may be a coarse level. */
  sceneCovers({ depths, width, height }: SceneDepth, x: number, y: number, depth: number): boolean {
    const limit = this.#pulledForward(depth);
    const column = x | 0;
    const row = y | 0;
    for (let j = Math.max(row - 1, 0); j <= Math.min(row + 1, height - 1); j++) {
      for (let i = Math.max(column - 1, 0); i <= Math.min(column + 1, width - 1); i++) {
        if (depths[j * width + i] >= limit) return false;
      }
    }
    return true;
  }

  #pulledForward(depth: number): number {
    const { perspective, pixelSize } = this.#projection;
    return depth - SLACK * pixelSize * (perspective ? depth : 1);
  }
}
