import { ELEMENT_SYMBOLS, VDW_RADII } from '@facetry/formats/atoms/elements.ts';
import type { AtomSettings } from '../atom-settings.ts';
import { inRuns } from '../../workers/runs.ts';
import { kindsOf } from './kinds.ts';
import { columnOf, type Structure } from './structure.ts';

/** In ball-and-stick, of the radius that was not set outright. */
const BALL_SHARE = 0.24;

type RadiusSettings = Pick<
  AtomSettings,
  'radius' | 'radiusBy' | 'radii' | 'radiusScale' | 'representation'
>;

export function checkLength(value: number, setting: string): number {
  if (value >= 0 && value < Infinity) return value;
  throw new RangeError(`${setting} must be a number from 0 up, not ${value}.`);
}

/** One radius if all atoms have the same. `unknown` gives it where nothing else tells. */
export function radiiOf(
  structure: Structure,
  settings: RadiusSettings,
  unknown: () => number,
): number | Float32Array {
  const scale = checkLength(settings.radiusScale ?? 1, 'radiusScale');
  if (settings.radius !== undefined) return scale * checkLength(settings.radius, 'radius');
  const share = scale * (settings.representation === 'ball-and-stick' ? BALL_SHARE : 1);
  const { radiusBy } = settings;
  const column = radiusBy
    ? columnOf(structure, radiusBy, 'radiusBy')
    : (structure.radii ?? structure.columns.radius);
  const values = column && !('labels' in column) ? column : undefined;
  if (radiusBy && !values) throw new Error(`radiusBy needs numbers, and "${radiusBy}" holds text.`);

  // Only radii by type can tell types apart.
  const { codes, kinds } = kindsOf(settings.radii ? structure : { ...structure, columns: {} });
  const given = new Map(Object.entries(settings.radii ?? {}));
  const set = kinds.map(({ element, type }) => {
    const radius = given.get(type ?? '') ?? given.get(ELEMENT_SYMBOLS[element]);
    return radius === undefined ? NaN : scale * checkLength(radius, 'Each of radii');
  });
  const usual = (kind: number): number =>
    share * (structure.elements ? (VDW_RADII[kinds[kind].element] ?? VDW_RADII[0]) : unknown());
  const byKind = (kind: number): number => (set[kind] >= 0 ? set[kind] : usual(kind));
  const radii = new Float32Array(structure.count);
  if (!values) {
    const table = Float64Array.from(kinds, (_, kind) => byKind(kind));
    if (table.every((radius) => radius === table[0])) return table[0] ?? 0;
    inRuns(radii.length, (from, to) => {
      for (let row = from; row < to; row++) radii[row] = table[codes[row]];
    });
    return radii;
  }
  const factor = radiusBy ? scale : share;
  // Filled on demand, since `unknown` may search all the atoms.
  const fallbacks: number[] = [];
  inRuns(radii.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const kind = codes[row];
      const stated = Number.isFinite(values[row]) && (radiusBy || !(set[kind] >= 0));
      radii[row] = stated ? Math.max(0, factor * values[row]) : (fallbacks[kind] ??= byKind(kind));
    }
  });
  return radii.every((radius) => radius === radii[0]) ? (radii[0] ?? 0) : radii;
}
