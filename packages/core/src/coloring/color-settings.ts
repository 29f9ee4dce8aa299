import type { ColorValue } from '../shading/color.ts';

export const COLOR_MAPS = [
  'viridis',
  'plasma',
  'inferno',
  'cividis',
  'turbo',
  'blue-red',
  'spectral',
  'grey',
] as const;

export type ColorMapName = (typeof COLOR_MAPS)[number];

export interface ColorSettings {
  /** The column, or the vertex or face value, that gives each element its colour. */
  colorBy?: string;
  /** For numbers: a name, or evenly spaced colours from low to high. Default `'viridis'`. */
  colorMap?: ColorMapName | readonly ColorValue[];
  /** The values at the two ends of the map. Default: the least and the greatest. */
  colorRange?: readonly [low: number, high: number];
  /** For NaN and empty text. Default: a neutral grey. */
  missingColor?: ColorValue;
  /** For categories, by label, such as `{ Cu: 'orange' }` or `{ 2: '#08f' }`. */
  categoryColors?: Readonly<Record<string, ColorValue>>;
}

export interface LegendEntry {
  label: string;
  /** CSS. */
  color: string;
  count: number;
}

interface LegendBase {
  /** The name that `colorBy` would take. */
  column: string;
  /** How many elements have no value. */
  missing: number;
  missingColor: string;
}

export interface RangeLegend extends LegendBase {
  kind: 'range';
  /** The values at the two ends of `colors`. */
  range: [number, number];
  /** The least and the greatest finite value. */
  extent: [number, number];
  /** Evenly spaced CSS colours, for a gradient. */
  colors: string[];
}

export interface CategoryLegend extends LegendBase {
  kind: 'categories';
  entries: LegendEntry[];
  /** Categories left out of a very long list. They repeat its colours. */
  more: number;
}

export type Legend = RangeLegend | CategoryLegend;

export interface ColorFacts {
  /** The names that `colorBy` takes. */
  columns: string[];
  /** What the colours mean. Absent where they stand for no value. */
  legend?: Legend;
}
