/** The three least coordinates, the three greatest, and the sum of all, which tells if they are finite. */
export const EMPTY_BOX = Float64Array.of(
  Infinity,
  Infinity,
  Infinity,
  -Infinity,
  -Infinity,
  -Infinity,
  0,
);

/** Adds a run of points, or of those in `members`, to a box that began as a copy of `EMPTY_BOX`. */
export function widenBox(
  box: Float64Array,
  points: Float32Array,
  members: Uint32Array | undefined,
  stride: number,
  from: number,
  to: number,
): void {
  let sum = 0;
  for (let k = from; k < to; k++) {
    const at = stride * (members ? members[k] : k);
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    if (x < box[0]) box[0] = x;
    if (y < box[1]) box[1] = y;
    if (z < box[2]) box[2] = z;
    if (x > box[3]) box[3] = x;
    if (y > box[4]) box[4] = y;
    if (z > box[5]) box[5] = z;
    sum += x + y + z;
  }
  box[6] += sum;
}
