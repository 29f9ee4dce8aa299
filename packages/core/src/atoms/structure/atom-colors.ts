import type { Column } from '@facetry/formats';
import { encodeColumn, type ColorKey } from '../../coloring/color-codes.ts';
import { asCategories } from './kinds.ts';
import { columnOf, type Structure } from './structure.ts';

/** Numbers that name things. A range would shade them as if they measured something. */
const CATEGORICAL = new Set(['type', 'mol']);

/** What the page needs to colour atoms. Empty where all take one colour. */
export interface AtomColors {
  key?: ColorKey;
  /** A palette code a row. Absent where all have the key's one category. */
  codes?: Uint8Array;
  /** The caller's colours: red, green, blue and a spare byte a row. */
  rgb?: Uint8Array;
}

export function colorsByColumn(
  structure: Structure,
  name: string,
  range?: readonly [number, number],
): AtomColors {
  const column = columnOf(structure, name, 'colorBy');
  const categorical = CATEGORICAL.has(name) && !range;
  const { codes, key } = encodeColumn(name, categorical ? asCategories(column) : column, range);
  const alike = key.kind === 'categories' && key.categories[0]?.count === structure.count;
  return { key, codes: alike ? undefined : codes };
}

export function copyOfColumn(column: Column): Column {
  return 'labels' in column ? { ...column, codes: column.codes.slice() } : column.slice();
}

/** The colours of atoms when no setting gives any. */
export function ownColors(structure: Structure): AtomColors {
  const { colors, elements, columns, count } = structure;
  if (colors) {
    const rgb = new Uint8Array(4 * count);
    for (let row = 0; row < count; row++) {
      rgb[4 * row] = colors[3 * row];
      rgb[4 * row + 1] = colors[3 * row + 1];
      rgb[4 * row + 2] = colors[3 * row + 2];
    }
    return { rgb };
  }
  return elements || columns.type ? colorsByColumn(structure, elements ? 'element' : 'type') : {};
}
