import type { Vec3 } from '@facetry/formats';
import { pixelOf, type Rect } from './rect.ts';

export const OUTSIDE = 0;
const PARTLY = 1;
export const INSIDE = 2;
export type Overlap = typeof OUTSIDE | typeof PARTLY | typeof INSIDE;

/** The function a·x + b·y + c·z + d of a point. As a plane, it keeps where it is 0 or more. */
export type Row = readonly [a: number, b: number, c: number, d: number];

/** How a model's stored positions appear: at the pixel (x / w, y / w), and `z` from the eye. */
export interface Projection {
  x: Row;
  y: Row;
  z: Row;
  /** In perspective w is z; else it is 1. */
  perspective: boolean;
  near: number;
  far: number;
  /** The side of a pixel where w is 1, in the units of z. */
  pixelSize: number;
}

/** The same function, of points that are drawn `by` further on. */
export function shiftRow([a, b, c, d]: Row, by: Vec3): Row {
  return [a, b, c, d + a * by[0] + b * by[1] + c * by[2]];
}

function mix(p: Row, scale: number, q: Row, weight: number): Row {
  return p.map((value, i) => scale * value + weight * q[i]) as unknown as Row;
}

/** Where the box at `boxes[at]`, a centre and half its sides, lies against some planes. */
export function boxAgainst(planes: Float64Array, boxes: Float32Array, at: number): Overlap {
  let overlap: Overlap = INSIDE;
  for (let p = 0; p < planes.length; p += 4) {
    let centre = planes[p + 3];
    let reach = 0;
    for (let k = 0; k < 3; k++) {
      centre += planes[p + k] * boxes[at + k];
      reach += Math.abs(planes[p + k]) * boxes[at + 3 + k];
    }
    if (centre < -reach) return OUTSIDE;
    if (centre < reach) overlap = PARTLY;
  }
  return overlap;
}

export function keeps(planes: Float64Array, x: number, y: number, z: number): boolean {
  for (let p = 0; p < planes.length; p += 4) {
    if (planes[p] * x + planes[p + 1] * y + planes[p + 2] * z + planes[p + 3] < 0) return false;
  }
  return true;
}

/** One copy of a model, seen through a window of the view. */
export class Lens {
  /** The rows x, y, w and z. */
  readonly rows: Float64Array;
  readonly clipPlanes: Float64Array;
  /** The window's sides, and the near and far planes. */
  readonly frustum: Float64Array;
  readonly projection: Projection;

  constructor(projection: Projection, planes: readonly Row[], shift: Vec3, window: Rect) {
    const [x, y, z] = [projection.x, projection.y, projection.z].map((row) => shiftRow(row, shift));
    const one: Row = [0, 0, 0, 1];
    const w = projection.perspective ? z : one;
    const sides = [
      mix(x, 1, w, -window.left),
      mix(x, -1, w, window.right),
      mix(y, 1, w, -window.top),
      mix(y, -1, w, window.bottom),
      mix(z, 1, one, -projection.near),
      mix(z, -1, one, projection.far),
    ];
    this.projection = projection;
    this.rows = Float64Array.from([x, y, w, z].flat());
    this.frustum = Float64Array.from(sides.flat());
    this.clipPlanes = Float64Array.from(planes.flatMap((plane) => shiftRow(plane, shift)));
  }

  depthOfCentre(boxes: Float32Array, at: number): number {
    const { rows } = this;
    return rows[12] * boxes[at] + rows[13] * boxes[at + 1] + rows[14] * boxes[at + 2] + rows[15];
  }

  /**
   * Writes the pixels that a box may touch, and returns its least depth. A box that reaches the
   * near plane may touch any.
   */
  projectBox(boxes: Float32Array, at: number, rect: Rect): number {
    const { rows } = this;
    const nearest = this.depthOfCentre(boxes, at) - this.#reach(boxes, at, 12, 0);
    if (nearest < this.projection.near) {
      rect.left = rect.top = -1e6;
      rect.right = rect.bottom = 1e6;
      return nearest;
    }
    const cx = boxes[at];
    const cy = boxes[at + 1];
    const cz = boxes[at + 2];
    const w = rows[8] * cx + rows[9] * cy + rows[10] * cz + rows[11];
    const x = (rows[0] * cx + rows[1] * cy + rows[2] * cz + rows[3]) / w;
    const y = (rows[4] * cx + rows[5] * cy + rows[6] * cz + rows[7]) / w;
    const leastW = this.projection.perspective ? nearest : 1;
    const dx = this.#reach(boxes, at, 0, x) / leastW;
    const dy = this.#reach(boxes, at, 4, y) / leastW;
    rect.left = pixelOf(x - dx);
    rect.top = pixelOf(y - dy);
    rect.right = pixelOf(x + dx) + 1;
    rect.bottom = pixelOf(y + dy) + 1;
    return nearest;
  }

  /** How far a row, less `share` of the row w, strays within a box from its value at the centre. */
  #reach(boxes: Float32Array, at: number, row: number, share: number): number {
    const { rows } = this;
    let reach = 0;
    for (let k = 0; k < 3; k++) {
      reach += Math.abs(rows[row + k] - share * rows[8 + k]) * boxes[at + 3 + k];
    }
    return reach;
  }
}
