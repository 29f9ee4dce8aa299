import type { Column, NumberColumn, TextColumn } from '@facetry/formats';
import { atomicNumber } from '@facetry/formats/atoms/elements.ts';
import { toStructure, type Structure } from './structure.ts';

/** Undefined unless all are whole numbers from `first` to 254 more. */
function smallCategories(column: NumberColumn, first: number): TextColumn | undefined {
  const codes = new Uint8Array(column.length);
  for (let row = 0; row < column.length; row++) {
    codes[row] = column[row] - first;
    if (codes[row] !== column[row] - first || codes[row] === 255) return undefined;
  }
  return { codes, labels: Array.from({ length: 255 }, (_, code) => String(first + code)) };
}

/** In rising order of value. */
function anyCategories(column: NumberColumn): TextColumn {
  const codes = new Uint32Array(column.length);
  const seen = new Map<number, number>();
  for (let row = 0, code; row < column.length; row++) {
    // The atoms of a molecule mostly follow one another.
    if (row === 0 || column[row] !== column[row - 1]) code = seen.get(column[row]);
    if (code === undefined) seen.set(column[row], (code = seen.size));
    codes[row] = code;
  }
  const values = Float64Array.from(seen.keys()).sort();
  const ranks = new Uint32Array(values.length);
  values.forEach((value, rank) => (ranks[seen.get(value)!] = rank));
  for (let row = 0; row < codes.length; row++) codes[row] = ranks[codes[row]];
  return {
    codes,
    labels: Array.from(values, (value) => (Number.isNaN(value) ? '' : String(value))),
  };
}

/** Numbers as categories. Small types keep their codes, and so their colours, in every frame. */
export function asCategories(column: Column): TextColumn {
  if ('labels' in column) return column;
  return smallCategories(column, 1) ?? smallCategories(column, 0) ?? anyCategories(column);
}

/** Sorts atoms into kinds, one for each pair of element and type that occurs. */
export function kindsOf(structure: Structure): {
  codes: TextColumn['codes'];
  kinds: { element: number; type?: string }[];
} {
  const { count, elements, columns } = structure;
  const types = columns.type && asCategories(columns.type);
  const codes = types ? new Uint32Array(count) : new Uint8Array(count);
  if (!types && !elements) return { codes, kinds: [{ element: 0 }] };
  const kinds: { element: number; type?: string }[] = [];
  const known = new Int32Array(256 * (types?.labels.length ?? 1)).fill(-1);
  for (let row = 0; row < count; row++) {
    const key = (elements ? elements[row] : 0) + (types ? 256 * types.codes[row] : 0);
    if (known[key] < 0) {
      known[key] = kinds.push({ element: key & 255, type: types?.labels[key >> 8] }) - 1;
    }
    codes[row] = known[key];
  }
  return { codes, kinds };
}

export function withTypeElements(
  structure: Structure,
  symbols: Readonly<Record<string, string>>,
): Structure {
  if (!structure.columns.type) return structure;
  const given = new Map(Object.entries(symbols).map(([type, name]) => [type, atomicNumber(name)]));
  for (const [type, element] of given) {
    if (!element) throw new Error(`typeElements: no element has the symbol "${symbols[type]}".`);
  }
  const { codes, kinds } = kindsOf(structure);
  const table = kinds.map(({ element, type }) => given.get(type ?? '') ?? element);
  const elements = new Uint8Array(structure.count);
  for (let row = 0; row < elements.length; row++) elements[row] = table[codes[row]];
  return toStructure({ ...structure, elements });
}
