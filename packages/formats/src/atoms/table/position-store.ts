import type { Cell, Vec3 } from '../../types.ts';
import { toCartesian, toVectors } from '../cell.ts';
import type { BlockSpan } from './column-store.ts';

/** Past this a 32-bit float no longer holds a thousandth of an Å. */
const FAR = 2 ** 14;
/** Origins are multiples of this, so that neighbouring frames share one. */
const ORIGIN_STEP = 2 ** 10;
/** No coordinate may reach this, so that sums of them stay finite in single precision. */
export const LARGEST = 1e30;

/** Turns a block's three coordinates into Å from the origin. */
export class PositionStore {
  origin: Vec3 = [0, 0, 0];
  private readonly axes: number[];
  private readonly basis: Cell;
  /** The basis's vectors, then its origin less ours. */
  private readonly matrix = new Float64Array(12);

  /** `axes` are the places of x, y and z in a row. With a `basis`, they count its vectors. */
  constructor(axes: number[], basis = scaledBasis(1)) {
    this.axes = axes;
    this.basis = basis;
  }

  /** Gives the first row whose position is no usable number, or -1. */
  store(positions: Float32Array, row: number, block: BlockSpan): number {
    const { values, width, end } = block;
    const [i, j, k] = this.axes;
    if (row === 0) {
      const { vectors, origin } = this.basis;
      this.origin = this.chooseOrigin(block);
      const shift = origin.map((start, axis) => start - this.origin[axis]);
      this.matrix.set(vectors[0].concat(vectors[1], vectors[2], shift));
    }
    return transform(values, end, width, i, j, k, this.matrix, positions, row);
  }

  /** Zero unless all of the first atoms are far off, so that one stray atom does not move it. */
  private chooseOrigin({ values, width, end }: BlockSpan): Vec3 {
    const { vectors, origin } = this.basis;
    const [i, j, k] = this.axes;
    return origin.map((start, axis) => {
      let nearest = Infinity;
      for (let at = 0; at < end && Math.abs(nearest) >= FAR; at += width) {
        const value =
          start + toCartesian(vectors, values[at + i], values[at + j], values[at + k])[axis];
        if (Math.abs(value) < Math.abs(nearest)) nearest = value;
      }
      const far = Math.abs(nearest) >= FAR && Math.abs(nearest) < LARGEST;
      return far ? Math.round(nearest / ORIGIN_STEP) * ORIGIN_STEP : 0;
    }) as Vec3;
  }
}

/** Apart from the class for the reason that `scanPlain` gives. */
function transform(
  values: Float64Array,
  end: number,
  width: number,
  i: number,
  j: number,
  k: number,
  m: Float64Array,
  positions: Float32Array,
  row: number,
): number {
  const [ax, ay, az, bx, by, bz, cx, cy, cz, ox, oy, oz] = m;
  for (let at = 0, to = 3 * row; at < end; at += width, to += 3) {
    const u = values[at + i];
    const v = values[at + j];
    const w = values[at + k];
    const x = ox + u * ax + v * bx + w * cx;
    const y = oy + u * ay + v * by + w * cy;
    const z = oz + u * az + v * bz + w * cz;
    if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) < LARGEST)) return to / 3;
    positions[to] = x;
    positions[to + 1] = y;
    positions[to + 2] = z;
  }
  return -1;
}

/** The basis of Cartesian coordinates in a unit of `scale` Å. */
export function scaledBasis(scale: number): Cell {
  return { vectors: toVectors([1, 0, 0, 0, 1, 0, 0, 0, 1], scale), origin: [0, 0, 0] };
}
