import { samplePlaces } from '../grid/extent.ts';
import type { Structure } from './structure.ts';

const PROBES = 31;
const SAMPLE = 32_768;
const SLOTS = 1 << 20;
/** Of an atom of no known element, in Å, unless its neighbours are closer than that allows. */
const UNKNOWN_RADIUS = 1.5;

/** The median, over the probes, of the distance to the `rank`th nearest of `among` that is apart. */
function medianDistance(
  points: Float32Array,
  probes: Uint32Array,
  among: ArrayLike<number>,
  rank: number,
): number {
  const squares = Float64Array.from(probes, (probe) => {
    const [x, y, z] = points.subarray(3 * probe, 3 * probe + 3);
    const nearest = new Float64Array(rank).fill(Infinity);
    for (let k = 0; k < among.length; k++) {
      const at = 3 * among[k];
      const square = (points[at] - x) ** 2 + (points[at + 1] - y) ** 2 + (points[at + 2] - z) ** 2;
      if (square >= nearest[rank - 1] || square === 0) continue;
      nearest[rank - 1] = square;
      nearest.sort();
    }
    return nearest.findLast(Number.isFinite) ?? Infinity;
  });
  return Math.sqrt(squares.sort()[squares.length >> 1]);
}

/** Every point within `reach` of a probe, and some others. */
function pointsNear(points: Float32Array, probes: Uint32Array, reach: number): number[] {
  const slotOf = (x: number, y: number, z: number): number =>
    (Math.floor(x / reach) + 1021 * Math.floor(y / reach) + 410_857 * Math.floor(z / reach)) &
    (SLOTS - 1);
  const wanted = new Uint8Array(SLOTS);
  for (const probe of probes) {
    const [x, y, z] = points.subarray(3 * probe, 3 * probe + 3);
    for (let n = 0; n < 27; n++) {
      const [dx, dy, dz] = [1, 3, 9].map((stride) => ((Math.floor(n / stride) % 3) - 1) * reach);
      wanted[slotOf(x + dx, y + dy, z + dz)] = 1;
    }
  }
  const near: number[] = [];
  for (let at = 0; at < points.length; at += 3) {
    if (wanted[slotOf(points[at], points[at + 1], points[at + 2])]) near.push(at / 3);
  }
  return near;
}

/**
 * The typical distance from a point to its `rank`th nearest neighbour, on a surface as in a solid.
 * Undefined where no two points are apart.
 */
export function spacingOf(points: Float32Array, rank: number): number | undefined {
  const count = points.length / 3;
  const probes = samplePlaces(count, PROBES);
  const bound = medianDistance(points, probes, samplePlaces(count, SAMPLE), rank);
  if (!Number.isFinite(bound)) return undefined;
  if (count <= SAMPLE) return bound;
  return medianDistance(points, probes, pointsNear(points, probes, bound), rank);
}

/** A model's spacing, measured once so that its atoms do not swell and shrink from frame to frame. */
export class Spacing {
  /** Points of a scan, and not atoms. */
  points = false;
  #known?: { value: number | undefined; count: number };

  of({ positions, count }: Structure): number | undefined {
    const known = this.#known;
    if (known?.value && count < 2 * known.count && 2 * count > known.count) return known.value;
    // A sphere that reaches most of the way to the fourth neighbour closes a scanned surface.
    this.#known = { value: spacingOf(positions, this.points ? 4 : 1), count };
    return this.#known.value;
  }

  /** Where nothing else gives one. */
  radiusFor(structure: Structure): number {
    const spacing = this.of(structure);
    if (this.points) return 0.8 * (spacing ?? 1);
    return Math.min(UNKNOWN_RADIUS, 0.54 * (spacing ?? Infinity));
  }
}
