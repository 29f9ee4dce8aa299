import type { Column, NumberColumn, TextColumn } from '@facetry/formats';
import { inRuns } from '../workers/runs.ts';

/** Codes below this are places in a palette; this one marks a missing value. */
export const MISSING_CODE = 255;
const TOP = MISSING_CODE - 1;

/** What a column's codes stand for. It is all that a palette and a legend need. */
export type ColorKey = { column: string; missing: number } & (
  | { kind: 'range'; range: [number, number]; extent: [number, number] }
  | { kind: 'categories'; categories: Category[]; more: number }
);

interface Category {
  label: string;
  code: number;
  count: number;
}

/** A byte an element, so that a new colour map uploads only a palette. */
export interface ColorCodes {
  codes: Uint8Array;
  key: ColorKey;
}

/** The least and the greatest finite value, or [0, 0] where there is none. */
export function extentOf(values: NumberColumn): [number, number] {
  const ends = Float64Array.of(Infinity, -Infinity);
  inRuns(values.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const value = values[i];
      if (value < ends[0] && value > -Infinity) ends[0] = value;
      if (value > ends[1] && value < Infinity) ends[1] = value;
    }
  });
  return ends[0] <= ends[1] ? [ends[0], ends[1]] : [0, 0];
}

function encodeNumbers(
  column: string,
  values: NumberColumn,
  wanted?: readonly [number, number],
): ColorCodes {
  const extent = extentOf(values);
  const [low, high] = wanted ?? extent;
  // Where the range is one value, that value takes the middle of the map and others its ends.
  const scale = low === high ? Number.MAX_VALUE : TOP / (high - low);
  const middle = (low + high) / 2;
  const codes = new Uint8Array(values.length);
  let missing = 0;
  inRuns(values.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const place = (values[i] - middle) * scale + (TOP + 1) / 2;
      if (place >= 0 && place < TOP + 1) codes[i] = place | 0;
      else if (place >= 0) codes[i] = TOP;
      else if (!(place < 0)) {
        codes[i] = MISSING_CODE;
        missing++;
      }
    }
  });
  return { codes, key: { kind: 'range', column, missing, range: [low, high], extent } };
}

function encodeText(column: string, { codes: source, labels }: TextColumn): ColorCodes {
  const codeOf = Uint8Array.from(labels, (label, i) => (label ? i % MISSING_CODE : MISSING_CODE));
  const counts = new Uint32Array(labels.length);
  const codes = new Uint8Array(source.length);
  inRuns(source.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const label = source[i];
      codes[i] = codeOf[label];
      counts[label]++;
    }
  });
  const categories: Category[] = [];
  let missing = 0;
  let more = 0;
  labels.forEach((label, i) => {
    if (!label) missing += counts[i];
    else if (counts[i] > 0 && i >= MISSING_CODE) more++;
    else if (counts[i] > 0) categories.push({ label, code: i, count: counts[i] });
  });
  return { codes, key: { kind: 'categories', column, missing, categories, more } };
}

/** Text becomes categories and numbers a range. It needs neither three nor the DOM. */
export function encodeColumn(
  name: string,
  column: Column,
  range?: readonly [number, number],
): ColorCodes {
  return 'labels' in column ? encodeText(name, column) : encodeNumbers(name, column, range);
}
