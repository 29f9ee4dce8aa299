import type { Vec3 } from '../../types.ts';
import { toCartesian, type CellVectors } from '../cell.ts';
import type { Sites } from './site-items.ts';

/** Three rows of four: the factors of x, y and z, then a shift. */
export type Operator = number[];

export const IDENTITY: Operator = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];

/** Images of a site that are closer than this, in Å, are one atom. It covers 0.33 for a third. */
const SAME_PLACE = 0.1;
const TERM = /([+-]?)(?:(\d+\.?\d*|\.\d+)(?:\/(\d+))?)?\*?([xyz])?/y;
const LONGEST_OPERATOR = 200;

/** Parses `-x+1/2, x-y, 0.3333+z`. Nothing if it is no operator. */
export function parseOperator(text: string): Operator | undefined {
  const rows = text
    .toLowerCase()
    .replace(/[\s'"]/g, '')
    .split(',');
  if (rows.length !== 3 || text.length > LONGEST_OPERATOR) return undefined;
  const operator: Operator = Array(12).fill(0);
  for (const [row, sum] of rows.entries()) {
    if (!/[xyz]/.test(sum)) return undefined;
    for (TERM.lastIndex = 0; TERM.lastIndex < sum.length;) {
      const [, sign, top, bottom, axis] = TERM.exec(sum)!;
      if (!top && !axis) return undefined;
      const value = (Number(`${sign}1`) * Number(top ?? 1)) / Number(bottom ?? 1);
      operator[4 * row + (axis ? 'xyz'.indexOf(axis) : 3)] += axis ? value : snapped(value);
    }
  }
  return operator.every(Number.isFinite) ? operator : undefined;
}

/** Shifts are twenty-fourths, however they were rounded. */
function snapped(shift: number): number {
  const nearest = Math.round(shift * 24) / 24;
  return Math.abs(shift - nearest) < 0.004 ? nearest : shift;
}

/** Writes the distinct images of a site, as fractions wrapped into the cell, and gives their count. */
function writeImages(
  x: number,
  y: number,
  z: number,
  operators: Operator[],
  vectors: CellVectors,
  out: Float64Array,
  start: number,
): number {
  let end = start;
  for (let at = 0; at < operators.length; at++) {
    const m = operators[at];
    out[end] = wrap(m[0] * x + m[1] * y + m[2] * z + m[3]);
    out[end + 1] = wrap(m[4] * x + m[5] * y + m[6] * z + m[7]);
    out[end + 2] = wrap(m[8] * x + m[9] * y + m[10] * z + m[11]);
    let other = start;
    while (other < end && !coincide(out, end, other, vectors)) other += 3;
    if (other === end) end += 3;
  }
  return (end - start) / 3;
}

/** The images of all sites, each with its site's row. */
export function expand(
  { rows, coordinates: at }: Sites,
  operators: Operator[],
  vectors: CellVectors,
): Sites {
  const sources = new Uint32Array(rows.length * operators.length);
  const images = new Float64Array(3 * sources.length);
  let count = 0;
  for (let site = 0; site < rows.length; site++) {
    const end =
      count +
      writeImages(
        at[3 * site],
        at[3 * site + 1],
        at[3 * site + 2],
        operators,
        vectors,
        images,
        3 * count,
      );
    while (count < end) sources[count++] = rows[site];
  }
  return { rows: sources.subarray(0, count), coordinates: images.subarray(0, 3 * count) };
}

/** Into [0, 1). What rounding leaves just under 1 is 0. */
function wrap(fraction: number): number {
  return Math.max(0, fraction - Math.floor(fraction + 1e-9));
}

/** Whether the images at two places of `all` are one. */
function coincide(all: Float64Array, a: number, b: number, vectors: CellVectors): boolean {
  const u = offWhole(all[a] - all[b]);
  // No cell is thinner than 1 Å, so most pairs are settled here.
  if (Math.abs(u) > SAME_PLACE) return false;
  const v = offWhole(all[a + 1] - all[b + 1]);
  if (Math.abs(v) > SAME_PLACE) return false;
  const [x, y, z] = toCartesian(vectors, u, v, offWhole(all[a + 2] - all[b + 2]));
  return x * x + y * y + z * z < SAME_PLACE ** 2;
}

function offWhole(value: number): number {
  return value - Math.floor(value + 0.5);
}

/** Whether the operators keep the cell's lengths and angles, as those of its own setting do. */
export function suitsCell(operators: Operator[], vectors: CellVectors): boolean {
  const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const lengths = vectors.map((vector) => Math.hypot(...vector));
  return operators.every((m) => {
    const turned = [0, 1, 2].map((axis) => toCartesian(vectors, m[axis], m[4 + axis], m[8 + axis]));
    return turned.every((a, i) =>
      turned.every(
        (b, j) =>
          Math.abs(dot(a, b) - dot(vectors[i], vectors[j])) < 0.005 * lengths[i] * lengths[j],
      ),
    );
  });
}
