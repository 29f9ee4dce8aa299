import { ReadError, type ReadPlace } from '../read-error.ts';

const MiB = 2 ** 20;
const GiB = 2 ** 30;

/** Past these a file is refused with the code `too-large`. */
export const LIMITS = {
  vertices: 200_000_000,
  triangles: 200_000_000,
  atoms: 250_000_000,
  /** Corners of one polygon that is not convex; splitting it costs their square. */
  concaveCorners: 50_000,
  parts: 1_000_000,
  materials: 65_535,
  /** Properties of one element, or columns of one table. */
  columns: 4096,
  /** Levels of nodes, components or XML elements. */
  nesting: 512,
  lineBytes: 256 * MiB,
  /** A file that has to be in memory whole: GLB, 3MF, an image. */
  wholeFileBytes: 2 * GiB - 1,
  /** JSON is parsed from one string, which cannot be longer. */
  jsonBytes: 500 * MiB,
  inflatedBytes: 64 * GiB,
  /** Inflated bytes for each stored one, checked past `inflationGraceBytes`. Deflate tops at 1,032. */
  inflationRatio: 500,
  inflationGraceBytes: 256 * MiB,
} as const;

/** Refuses a count past its limit. `what` is a plural, such as "vertices". */
export function checkLimit(count: number, limit: number, what: string, place: ReadPlace): void {
  if (count <= limit) return;
  const [found, most] = [count, limit].map((value) => value.toLocaleString('en-US'));
  throw new ReadError('too-large', `${found} ${what} is past the limit of ${most}`, place);
}

/** Refuses a compression bomb, given the bytes that went in and came out so far. */
export function checkInflation(stored: number, inflated: number, place: ReadPlace): void {
  const byRatio = Math.max(LIMITS.inflationGraceBytes, stored * LIMITS.inflationRatio);
  checkLimit(inflated, Math.min(byRatio, LIMITS.inflatedBytes), 'inflated bytes', place);
}
