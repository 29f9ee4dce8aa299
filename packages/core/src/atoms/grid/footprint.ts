// A sphere touches at most two boxes of a grid along each axis, so its footprint is one integer:
// its lowest box times 8, plus its span, which has a bit for each axis on which it reaches a second.
// Each subset of the span's bits is a corner of the footprint, and so a box that the sphere touches.

/** How far each of the eight corners is from the lowest, given a step along each axis. */
export function byCorner(x: number, y: number, z: number): Int32Array {
  return Int32Array.of(0, x, y, x + y, z, x + z, y + z, x + y + z);
}

/** Adds to each box's count the spheres that touch it, from the number that have each footprint. */
export function countTouches(
  footprints: Int32Array,
  boxes: number,
  shifts: Int32Array,
  counts: Int32Array,
): void {
  const x = shifts[1];
  const y = shifts[2];
  const z = shifts[4];
  for (let box = 0, at = 0; box < boxes; box++, at += 8) {
    const xyz = footprints[at + 7];
    const yz = footprints[at + 6] + xyz;
    const xz = footprints[at + 5] + xyz;
    const xy = footprints[at + 3] + xyz;
    const alongX = footprints[at + 1] + footprints[at + 5] + xy;
    const alongY = footprints[at + 2] + footprints[at + 3] + yz;
    const alongZ = footprints[at + 4] + footprints[at + 5] + yz;
    counts[box] +=
      footprints[at] + footprints[at + 1] + footprints[at + 2] + footprints[at + 3] + alongZ;
    counts[box + x] += alongX;
    counts[box + y] += alongY;
    counts[box + z] += alongZ;
    counts[box + x + y] += xy;
    counts[box + x + z] += xz;
    counts[box + y + z] += yz;
    counts[box + x + y + z] += xyz;
  }
}
