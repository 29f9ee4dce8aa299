import type { Cell } from '@facetry/formats';
import { Vector3 } from 'three';

/** Every sum of the vectors with factors -1, 0 and 1, but for zero. */
function combinations(vectors: Vector3[]): Vector3[] {
  const sums = vectors.reduce(
    (partial, vector) =>
      partial.flatMap((sum) => [-1, 0, 1].map((by) => sum.clone().addScaledVector(vector, by))),
    [new Vector3()],
  );
  return sums.filter((sum) => sum.lengthSq() > 1e-12);
}

/** Takes whole steps off a vector for as long as that shortens it. Returns whether any did. */
function shorten(vector: Vector3, steps: Vector3[]): boolean {
  const start = vector.lengthSq();
  for (let before = Infinity; vector.lengthSq() < before * (1 - 1e-12);) {
    before = vector.lengthSq();
    for (const step of steps) {
      const times = vector.dot(step) / step.lengthSq();
      if (Math.abs(times) > 0.5 + 1e-9) vector.addScaledVector(step, -Math.round(times));
    }
  }
  return vector.lengthSq() < start * (1 - 1e-12);
}

/**
 * The shortest periodic image of a vector. Rounding its fractions fails in a skewed cell, so the
 * cell is first Minkowski-reduced; the steps between its neighbours then reach the true minimum.
 */
export function minimumImage(vector: Vector3, { vectors, periodic }: Cell): Vector3 {
  const basis = vectors.filter((_, n) => periodic?.[n] ?? true).map((it) => new Vector3(...it));
  const reduce = (own: Vector3): boolean =>
    shorten(own, combinations(basis.filter((other) => other !== own)));
  while (basis.some(reduce));
  const image = vector.clone();
  shorten(image, combinations(basis));
  return image;
}
