import type { Column } from '@facetry/formats';
import { encodeColumn, type ColorKey } from '../../coloring/color-codes.ts';
import { asCategories } from './kinds.ts';
import type { SceneSettings, SceneUpdate } from './scene-request.ts';
import type { Stages } from './stages.ts';
import { columnNames, columnOf, sourceOf, type Structure } from './structure.ts';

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

function colorsByColumn(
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
function ownColors(structure: Structure): AtomColors {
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

/** Undefined if the page has the right colours. */
export function colorsUpdate(
  stages: Stages,
  structure: Structure,
  { colorBy, colorRange, plain }: SceneSettings,
): AtomColors | undefined {
  const { colors, elements, columns } = structure;
  const usual = (): AtomColors => (plain ? {} : ownColors(structure));
  if (!colorBy) return stages.send('colors', [plain, colors, elements, columns.type], usual);
  const byColumn = (): AtomColors => colorsByColumn(structure, colorBy, colorRange);
  const inputs = [colorBy, sourceOf(structure, colorBy), JSON.stringify(colorRange)];
  return stages.send('colors', inputs, () => stages.attempt(byColumn, usual));
}

/** Apart from the colours, so that a new range copies no column. */
export function valuesUpdate(
  stages: Stages,
  structure: Structure,
  colorBy = '',
): SceneUpdate['values'] {
  if (!columnNames(structure).includes(colorBy)) return stages.send('values', [], () => ({}));
  return stages.send('values', [colorBy, sourceOf(structure, colorBy)], () => ({
    column: copyOfColumn(columnOf(structure, colorBy, 'colorBy')),
  }));
}
