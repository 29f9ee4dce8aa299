import type { NumberColumn, TextColumn } from '@facetry/formats';
import { BLOCK, truth, type Operator } from './operators.ts';

/** Writes the values of a block of rows to `out`. Past the last row it may write anything. */
export type Fill = (out: Float64Array, start: number) => void;

export function constant(value: number): Fill {
  return (out) => void out.fill(value);
}

export function numbers(column: NumberColumn): Fill {
  return (out, start) => out.set(column.subarray(start, start + BLOCK));
}

export function rowNumbers(): Fill {
  return (out, start) => {
    for (let i = 0; i < BLOCK; i++) out[i] = start + i;
  };
}

export function coordinate(positions: Float32Array, axis: number, origin: number): Fill {
  return (out, start) => {
    const length = Math.min(BLOCK, positions.length / 3 - start);
    for (let i = 0; i < length; i++) out[i] = origin + positions[3 * (start + i) + axis];
  };
}

/** Each row's value is worked out once for its label. */
export function byLabel({ codes, labels }: TextColumn, value: (label: string) => number): Fill {
  const values = Float64Array.from(labels, value);
  return (out, start) => {
    const length = Math.min(BLOCK, codes.length - start);
    for (let i = 0; i < length; i++) out[i] = values[codes[start + i]];
  };
}

export function sameText(a: TextColumn, b: TextColumn): Fill {
  const places = new Map(b.labels.map((label, code) => [label, code]));
  const left = byLabel(a, (label) => places.get(label) ?? -1);
  return (out, start) => {
    left(out, start);
    for (let i = 0; i < BLOCK; i++) out[i] = +(out[i] === b.codes[start + i]);
  };
}

/** 1 for the rows listed, which are in rising order, and 0 for the rest. */
export function membership(rows: Uint32Array): Fill {
  let next = 0;
  return (out, start) => {
    if (start === 0) next = 0;
    out.fill(0);
    while (next < rows.length && rows[next] < start + BLOCK) out[rows[next++] - start] = 1;
  };
}

/** Applies operators from left to right, in a loop, so that a long chain needs no deep stack. */
export function chain(first: Fill, steps: [Operator, Fill?][]): Fill {
  const other = new Float64Array(BLOCK);
  return (out, start) => {
    first(out, start);
    for (const [operator, operand] of steps) {
      operand?.(other, start);
      operator(out, other);
    }
  };
}

/** The rows below `count` whose value is true, in rising order. */
export function rowsWhere(fill: Fill, count: number): Uint32Array {
  const block = new Float64Array(BLOCK);
  // The pages that stay unwritten cost no memory.
  const rows = new Uint32Array(count + 1);
  let found = 0;
  for (let start = 0; start < count; start += BLOCK) {
    fill(block, start);
    for (let i = 0, length = Math.min(BLOCK, count - start); i < length; i++) {
      rows[found] = start + i;
      found += truth(block[i]);
    }
  }
  return found > count / 2 ? rows.subarray(0, found) : rows.slice(0, found);
}
