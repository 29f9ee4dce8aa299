import type { Vec3 } from '@facetry/formats';

/**
 * Replaces each negative word of a brick table with minus its Chebyshev distance to the nearest word
 * that is not, in two sweeps (Rosenfeld and Pfaltz 1966).
 */
export function measureEmptySpace(table: Int32Array, [nx, ny, nz]: Vec3): void {
  // A border of one brick spares the sweeps any test of range.
  const [row, slice] = [nx + 2, (nx + 2) * (ny + 2)];
  const distances = new Uint16Array(slice * (nz + 2)).fill(nx + ny + nz);
  const places = table.map(
    (_, brick) =>
      1 +
      (brick % nx) +
      row * (1 + (((brick / nx) | 0) % ny)) +
      slice * (1 + ((brick / nx / ny) | 0)),
  );
  const earlier = Int32Array.from(
    { length: 13 },
    (_, n) => (n % 3) - 1 + row * ((((n / 3) | 0) % 3) - 1) + slice * (((n / 9) | 0) - 1),
  );
  const relax = (brick: number, side: number): number => {
    const at = places[brick];
    let least = table[brick] >= 0 ? 0 : distances[at];
    for (let n = 0; n < 13 && least > 1; n++) {
      least = Math.min(least, distances[at + side * earlier[n]] + 1);
    }
    return (distances[at] = least);
  };
  for (let brick = 0; brick < table.length; brick++) relax(brick, 1);
  for (let brick = table.length - 1; brick >= 0; brick--) {
    if (table[brick] < 0) table[brick] = -relax(brick, -1);
  }
}
