import type { Cell, Vec3 } from '../types.ts';

export type CellVectors = Cell['vectors'];

export const ANGSTROMS_A_NANOMETRE = 10;

/** Exact at right angles, so that an orthogonal cell has true zeros. */
function cosine(degrees: number): number {
  return degrees === 90 ? 0 : Math.cos((degrees * Math.PI) / 180);
}

/**
 * The cell with a along x and b in the xy plane, from lengths and the angles α, β, γ in degrees.
 * Undefined where these enclose no volume, which is how many writers say "no cell".
 */
function cellFromParameters([a, b, c]: Vec3, angles: Vec3): Cell | undefined {
  const [cosAlpha, cosBeta, cosGamma] = angles.map(cosine);
  const sinGamma = Math.sqrt(1 - cosGamma ** 2);
  const lean = (cosAlpha - cosBeta * cosGamma) / sinGamma;
  return cellFromNumbers(
    [
      [a, 0, 0],
      [b * cosGamma, b * sinGamma, 0],
      [c * cosBeta, c * lean, c * Math.sqrt(1 - cosBeta ** 2 - lean ** 2)],
    ].flat(),
  );
}

/** The cell whose vectors are nine numbers times `scale`, if they enclose a volume. */
export function cellFromNumbers(numbers: ArrayLike<number>, scale = 1): Cell | undefined {
  const vectors = toVectors(numbers, scale);
  const size = volume(vectors);
  return size > 0 && size < Infinity ? { vectors, origin: [0, 0, 0] } : undefined;
}

export function toVectors(numbers: ArrayLike<number>, scale = 1): CellVectors {
  const row = (at: number): Vec3 => [
    numbers[at] * scale,
    numbers[at + 1] * scale,
    numbers[at + 2] * scale,
  ];
  return [row(0), row(3), row(6)];
}

/** The Protein Data Bank gives a 1 Å cube to structures that are no crystal. */
export function crystalCell(lengths: Vec3, angles: Vec3): Cell | undefined {
  return lengths.every((length) => length === 1) ? undefined : cellFromParameters(lengths, angles);
}

export function volume([a, b, c]: CellVectors): number {
  return Math.abs(
    a[0] * (b[1] * c[2] - b[2] * c[1]) +
      a[1] * (b[2] * c[0] - b[0] * c[2]) +
      a[2] * (b[0] * c[1] - b[1] * c[0]),
  );
}

export function toCartesian([a, b, c]: CellVectors, u: number, v: number, w: number): Vec3 {
  return [
    u * a[0] + v * b[0] + w * c[0],
    u * a[1] + v * b[1] + w * c[1],
    u * a[2] + v * b[2] + w * c[2],
  ];
}
