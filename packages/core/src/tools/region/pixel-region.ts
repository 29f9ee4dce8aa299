import type { Rect } from '../../raster/rect.ts';

/** In CSS pixels from the viewer's top left. */
export type Point = readonly [x: number, y: number];

/** Two opposite corners, an outline, or the path of a round brush. */
export type Region =
  | { box: readonly [Point, Point] }
  | { lasso: readonly Point[] }
  | { brush: readonly Point[]; radius: number };

const HALF_CIRCLE = 24;

/** Every capsule turns the same way, so that overlapping ones add up. */
function capsule(from: Point, to: Point, radius: number): Point[] {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return [to, from].flatMap(([x, y], end) =>
    Array.from({ length: HALF_CIRCLE + 1 }, (_, step): Point => {
      const angle = heading + Math.PI * (end + step / HALF_CIRCLE - 0.5);
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }),
  );
}

function outlinesOf(region: Region): (readonly Point[])[] {
  if ('lasso' in region) return [region.lasso];
  if ('box' in region) {
    const [a, b] = region.box;
    return [[a, [b[0], a[1]], b, [a[0], b[1]]]];
  }
  const { brush, radius } = region;
  const ends = brush.length > 1 ? brush.slice(1) : brush;
  return ends.map((to, n) => capsule(brush[n], to, radius));
}

/** The pixels of a view whose centres an outline winds around, kept as spans of each row. */
export class PixelRegion implements Rect {
  left = Infinity;
  top = Infinity;
  right = 0;
  bottom = 0;
  /** For each row of the view: the start and the end of each span in turn. */
  readonly rows: number[][];

  constructor(region: Region, width: number, height: number) {
    const crossings = Array.from({ length: height }, (): [x: number, turn: number][] => []);
    for (const outline of outlinesOf(region)) {
      if (!outline.flat().every(Number.isFinite)) {
        throw new RangeError("A region's points and radius must be finite numbers.");
      }
      outline.forEach(([x0, y0], n) => {
        const [x1, y1] = outline[(n + 1) % outline.length];
        const end = Math.min(height, Math.ceil(Math.max(y0, y1) - 0.5));
        for (let y = Math.max(0, Math.ceil(Math.min(y0, y1) - 0.5)); y < end; y++) {
          const x = Math.ceil(x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0) - 0.5);
          crossings[y].push([Math.min(width, Math.max(0, x)), y1 > y0 ? 1 : -1]);
        }
      });
    }
    this.rows = crossings.map((row, y) => this.#spansOf(row, y));
  }

  get empty(): boolean {
    return this.right <= this.left;
  }

  has(x: number, y: number): boolean {
    if (!(y >= this.top && y < this.bottom)) return false;
    const spans = this.rows[y | 0];
    for (let i = 0; i < spans.length; i += 2) if (x < spans[i + 1]) return x >= spans[i];
    return false;
  }

  meets({ left, top, right, bottom }: Rect): boolean {
    for (let y = Math.max(top, this.top); y < Math.min(bottom, this.bottom); y++) {
      const spans = this.rows[y];
      for (let i = 0; i < spans.length; i += 2) {
        if (spans[i] < right && spans[i + 1] > left) return true;
      }
    }
    return false;
  }

  holds({ left, top, right, bottom }: Rect): boolean {
    if (top < this.top || bottom > this.bottom) return false;
    for (let y = top; y < bottom; y++) {
      const spans = this.rows[y];
      let i = 0;
      while (i < spans.length && spans[i + 1] < right) i += 2;
      if (i === spans.length || spans[i] > left) return false;
    }
    return true;
  }

  #spansOf(crossings: [number, number][], y: number): number[] {
    const spans: number[] = [];
    let winding = 0;
    for (const [x, turn] of crossings.sort((a, b) => a[0] - b[0])) {
      const edge = winding === 0 || winding + turn === 0;
      winding += turn;
      if (edge && spans.at(-1) === x) spans.pop();
      else if (edge) spans.push(x);
    }
    if (spans.length === 0) return spans;
    this.left = Math.min(this.left, spans[0]);
    this.right = Math.max(this.right, spans.at(-1)!);
    this.top = Math.min(this.top, y);
    this.bottom = y + 1;
    return spans;
  }
}
