import type { AtomFrame, Cell, Vec3 } from '../../types.ts';
import { crystalCell } from '../cell.ts';
import { toNumber } from '../table/lines.ts';

export interface CifItem {
  /** The tag as the file spells it, without the first underscore. */
  tag: string;
  /** Empty where the file has `.` or `?`. */
  values: string[];
  line?: number;
}

/** The parts of a data block that say where atoms are, from text or binary. */
export class CifBlock {
  readonly name: string;
  /** By `keyOf` their tags. */
  readonly items = new Map<string, CifItem>();
  /** The rows of a Cartesian `atom_site`, all models together, under the file's column names. */
  sites?: AtomFrame;
  /** Set where the file ends among the sites. */
  ending?: 'in a row' | 'after a row';

  constructor(name: string) {
    this.name = name;
  }

  /** The values of the first of these keys that has any. */
  values(...keys: string[]): string[] {
    return keys.map((key) => this.items.get(key)?.values).find((list) => list?.some(Boolean)) ?? [];
  }

  value(...keys: string[]): string {
    return this.values(...keys)[0] ?? '';
  }

  get cell(): Cell | undefined {
    const lengths = ['a', 'b', 'c'].map((axis) => cifNumber(this.value(`cell_length_${axis}`)));
    const angles = ['alpha', 'beta', 'gamma'].map((angle) =>
      cifNumber(this.value(`cell_angle_${angle}`) || '90'),
    );
    return crystalCell(lengths as Vec3, angles as Vec3);
  }

  get properties(): Record<string, string | number> {
    const title = this.value(
      'struct_title',
      'chemical_name_mineral',
      'chemical_name_common',
      'chemical_name_systematic',
      'chemical_formula_sum',
    );
    return { ...(this.name && { entry: this.name }), ...(title && { title }) };
  }
}

/** Tags ignore case, and the dictionaries differ in joining their parts with `.` or `_`. */
export function keyOf(tag: string): string {
  return tag.toLowerCase().replace('.', '_');
}

const WANTED =
  /^(atom_site_(?!aniso)|cell_(length|angle)_|symmetry_|space_group_|struct_title|struct_conn_(?!type)|chem_comp_(atom|bond)_|chemical_(name|formula_sum)|(ccdc_)?geom_bond_(atom|distance|type))/;

export function isWanted(tag: string): boolean {
  // Displacements are wanted where they are columns of the sites, and not a table of their own.
  return WANTED.test(keyOf(tag)) || /^atom_site\./i.test(tag);
}

/** The value of `1.234(5)`, or NaN. */
export function cifNumber(text: string): number {
  const plain = plainNumber(text);
  if (!Number.isNaN(plain)) return plain;
  return toNumber(text.endsWith(')') ? text.replace(/\([\d.]*\)$/, '') : text);
}

/** The short cut for up to 15 digits with no exponent, or NaN. */
function plainNumber(text: string): number {
  const first = text.startsWith('-') ? 1 : 0;
  let value = 0;
  let scale = 0;
  let at = first;
  for (; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit === -2 && scale === 0 && at > first) scale = 1;
    else if (digit >>> 0 > 9) break;
    else {
      value = value * 10 + digit;
      scale *= 10;
    }
  }
  const ends = at === text.length || (text[at] === '(' && text.endsWith(')'));
  return ends && at > first && at <= 15 ? ((1 - 2 * first) * value) / (scale || 1) : NaN;
}

/** What a word stands for: it may be quoted, or be the mark of a missing value. */
export function unquoted(word: string): string {
  if (word === '.' || word === '?') return '';
  return word[0] === '"' || word[0] === "'" ? word.slice(1, -1) : word;
}
