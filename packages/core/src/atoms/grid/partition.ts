import { samplePlaces, type Extent } from './extent.ts';
import { countOf, vec3, type Primitives } from './grid.ts';
import { inRuns } from '../../workers/runs.ts';

/** So few cost little in any grid. */
const FEW = 32;
/** In radii. Across more, 32 bits would place a sphere visibly wrong. */
const WIDEST = 30_000;
const SAMPLES = 1024;

type Test = (primitive: number) => boolean;

export function greatestReach(primitives: Primitives): number {
  const { reach, members } = primitives;
  if (typeof reach === 'number') return reach;
  let greatest = 0;
  inRuns(countOf(primitives), (from, to) => {
    for (let k = from; k < to; k++) {
      const value = reach[members ? members[k] : k];
      if (value > greatest) greatest = value;
    }
  });
  return greatest;
}

export function sampleOf(primitives: Primitives, wanted: number): Uint32Array {
  const { members } = primitives;
  const places = samplePlaces(countOf(primitives), wanted);
  return members ? places.map((place) => members[place]) : places;
}

function sortedAlong({ centres }: Primitives, sample: Uint32Array, axis: number): Float32Array {
  return Float32Array.from(sample, (primitive) => centres[3 * primitive + axis]).sort();
}

/** The two sides of a test, unless one is empty. */
export function divide(primitives: Primitives, test: Test): Primitives[] | undefined {
  const count = countOf(primitives);
  const members = new Uint32Array(count);
  let front = 0;
  let back = count;
  for (let k = 0; k < count; k++) {
    const primitive = primitives.members ? primitives.members[k] : k;
    members[test(primitive) ? front++ : --back] = primitive;
  }
  if (front === 0 || front === count) return undefined;
  const sides = [members.subarray(0, front), members.subarray(front).reverse()];
  return sides.map((side) => ({ ...primitives, members: side, extent: undefined }));
}

/** Cuts across the longest side, at the median. */
export function halvingTest(primitives: Primitives, { min, max }: Extent): Test {
  const size = vec3((axis) => max[axis] - min[axis]);
  const axis = size.indexOf(Math.max(...size));
  const sorted = sortedAlong(primitives, sampleOf(primitives, SAMPLES), axis);
  const median = sorted[sorted.length >> 1];
  return (primitive) => primitives.centres[3 * primitive + axis] < median;
}

/**
 * A test that parts what one grid would serve badly: huge spheres from small ones, strays from the
 * bulk, or clusters that lie far apart.
 */
export function partingTest(
  primitives: Primitives,
  { min, max }: Extent,
  greatest: number,
): Test | undefined {
  const { centres, reach } = primitives;
  if (countOf(primitives) <= FEW) {
    const axis = min.findIndex((low, n) => max[n] - low > WIDEST * greatest);
    if (axis < 0) return undefined;
    return (primitive) => centres[3 * primitive + axis] < (min[axis] + max[axis]) / 2;
  }
  const sample = sampleOf(primitives, SAMPLES);
  if (typeof reach !== 'number') {
    const mean = sample.reduce((sum, primitive) => sum + reach[primitive], 0) / sample.length;
    const limit = Math.max(1.5 * mean, Math.sqrt(mean * greatest) / 1.5);
    if (greatest > 3 * mean) return (primitive) => reach[primitive] <= limit;
  }
  const sorted = [0, 1, 2].map((axis) => sortedAlong(primitives, sample, axis));
  const trim = Math.ceil(sample.length / 50);
  const [low, high] = [trim, -1 - trim].map((at) => vec3((axis) => sorted[axis].at(at)!));
  const bulk = Math.max(8 * greatest, ...vec3((axis) => high[axis] - low[axis]));
  const inside = (value: number, axis: number): boolean =>
    value >= low[axis] - bulk && value <= high[axis] + bulk;
  if (!min.every(inside) || !max.every(inside)) {
    return (primitive) =>
      inside(centres[3 * primitive], 0) &&
      inside(centres[3 * primitive + 1], 1) &&
      inside(centres[3 * primitive + 2], 2);
  }
  for (const [axis, values] of sorted.entries()) {
    const gap = values.findIndex((value, i) => values[i + 1] - value > 0.75 * bulk);
    if (gap < 0) continue;
    const middle = (values[gap] + values[gap + 1]) / 2;
    return (primitive) => centres[3 * primitive + axis] < middle;
  }
  return undefined;
}
