import type { Vec3 } from '../types.ts';

/** Twelve numbers: where the x, y and z axes go, then the translation. 3MF writes them so. */
export type Affine = readonly number[];

export const IDENTITY: Affine = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];

/** Applies `inner` first. */
export function compose(outer: Affine, inner: Affine): Affine {
  if (outer === IDENTITY || inner === IDENTITY) return outer === IDENTITY ? inner : outer;
  return IDENTITY.map((_, i) => {
    const [row, column] = [i % 3, i - (i % 3)];
    const turned =
      outer[row] * inner[column] +
      outer[row + 3] * inner[column + 1] +
      outer[row + 6] * inner[column + 2];
    return i < 9 ? turned : turned + outer[i];
  });
}

/** Scales, turns by a quaternion, then moves. */
export function fromTrs(
  move: ArrayLike<number>,
  turn: ArrayLike<number>,
  scale: ArrayLike<number>,
): Affine {
  const [x, y, z, w] = Array.from(turn);
  const k = 2 / (x * x + y * y + z * z + w * w || 1);
  const axes = [
    [1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)],
    [k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w)],
    [k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y)],
  ];
  return [...axes.flatMap((axis, i) => axis.map((value) => value * scale[i])), ...Array.from(move)];
}

export function transformPoint(m: Affine, points: ArrayLike<number>, index: number): Vec3 {
  const [x, y, z] = [points[3 * index], points[3 * index + 1], points[3 * index + 2]];
  return [0, 1, 2].map((i) => m[i] * x + m[i + 3] * y + m[i + 6] * z + m[i + 9]) as Vec3;
}

/** The determinant times the inverse transpose, which turns normals even where `m` is flat. */
export function cofactors(m: Affine): Affine {
  return IDENTITY.map((_, i) => {
    if (i >= 9) return 0;
    const [u, v] = [(i - (i % 3) + 3) % 9, (i - (i % 3) + 6) % 9];
    const [j, k] = [(i + 1) % 3, (i + 2) % 3];
    return m[u + j] * m[v + k] - m[u + k] * m[v + j];
  });
}

export function mirrors(m: Affine): boolean {
  const [x, y, z] = cofactors(m);
  return m[0] * x + m[1] * y + m[2] * z < 0;
}

/** Writes the transformed triples to `out`, and gives whether all are finite. */
export function transformAll(
  m: Affine,
  points: Float32Array | Float64Array,
  out: Float32Array,
): boolean {
  const [m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11] = Float64Array.from(m);
  let sum = 0;
  for (let i = 0; i < out.length; i += 3) {
    const x = points[i];
    const y = points[i + 1];
    const z = points[i + 2];
    out[i] = m0 * x + m3 * y + m6 * z + m9;
    out[i + 1] = m1 * x + m4 * y + m7 * z + m10;
    out[i + 2] = m2 * x + m5 * y + m8 * z + m11;
    sum += out[i] + out[i + 1] + out[i + 2];
  }
  return Number.isFinite(sum);
}

export function normalizeAll(vectors: Float32Array, sign: number): void {
  for (let i = 0; i < vectors.length; i += 3) {
    const x = vectors[i];
    const y = vectors[i + 1];
    const z = vectors[i + 2];
    const scale = sign / (Math.sqrt(x * x + y * y + z * z) || 1);
    vectors[i] = x * scale;
    vectors[i + 1] = y * scale;
    vectors[i + 2] = z * scale;
  }
}
