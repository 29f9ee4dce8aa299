import { checkLimit, LIMITS } from '../../io/limits.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { Cell, Vec3 } from '../../types.ts';
import { cellFromNumbers } from '../cell.ts';
import { AXES, POSITION_FIELDS, type Field, type FieldKind } from '../table/atom-table.ts';
import { isNumeric, toNumber } from '../table/lines.ts';

/** What the second line of an XYZ frame says. */
export interface Comment {
  /** Only in extended XYZ. */
  fields?: Field[];
  cell?: Cell;
  properties: Record<string, string | number>;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const VALUE = String.raw`${QUOTED}|'[^']*'|\{[^{}]*\}|\[(?:[^[\]]|\[[^[\]]*\])*\]|\S*`;
const PAIR = new RegExp(String.raw`(${QUOTED}|[^\s=,]+)(?:\s*=\s*(${VALUE}))?`, 'g');
const LONGEST_PARSED = 2 ** 16;
const KINDS: Record<string, FieldKind | undefined> = {
  S: 'text',
  R: 'real',
  I: 'whole',
  L: 'flag',
};

function unquote(text: string): string {
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}

function listOf(text: string): string[] {
  return text.match(/[^\s,[\]{}]+/g) ?? [];
}

/** Parses the `key=value` pairs of extended XYZ; other text is a title. Errors name the line. */
export function parseComment(text: string, scanner: Scanner): Comment {
  if (!text.includes('=')) return { properties: text ? { title: text } : {} };
  const pairs = new Map<string, string | number>();
  const special = new Map<string, string>();
  const flags: string[] = [];
  for (const [, key, quoted] of text.slice(0, LONGEST_PARSED).matchAll(PAIR)) {
    const value = unquote(quoted ?? '').replace(/,$/, '');
    if (quoted === undefined) flags.push(unquote(key));
    else if (/^(lattice|properties|pbc|origin)$/i.test(key)) special.set(key.toLowerCase(), value);
    else pairs.set(unquote(key), Number.isNaN(toNumber(value)) ? value : toNumber(value));
  }
  if (special.size === 0) pairs.set('title', text);
  else for (const flag of flags) pairs.set(flag, 'T');
  const declared = special.get('properties');
  return {
    fields: declared === undefined ? undefined : fieldsOf(declared, scanner),
    cell: cellOf(special, scanner),
    properties: Object.fromEntries(pairs),
  };
}

function cellOf(special: Map<string, string>, scanner: Scanner): Cell | undefined {
  if (!special.has('lattice')) return undefined;
  const [lattice, origin, pbc] = ['lattice', 'origin', 'pbc'].map((key) =>
    listOf(special.get(key) ?? ''),
  );
  const numbers = lattice.map(toNumber);
  if (numbers.length !== 9 || numbers.some(Number.isNaN)) {
    scanner.fail('Lattice must hold nine numbers');
  }
  const cell = cellFromNumbers(completed(numbers));
  if (!cell) return undefined;
  if (origin.length === 3 && origin.every(isNumeric)) cell.origin = origin.map(toNumber) as Vec3;
  const periodic = AXES.map((_, axis) => {
    const flat = numbers.slice(3 * axis, 3 * axis + 3).every((value) => value === 0);
    return !flat && /^(t|1)/i.test(pbc[axis] ?? pbc[0] ?? 'T');
  });
  if (periodic.includes(false)) cell.periodic = periodic as Cell['periodic'];
  return cell;
}

/** A sheet's lattice has a vector of zeros, which becomes the unit normal of the other two. */
function completed(numbers: number[]): number[] {
  const flat = [0, 3, 6].find((at) => !numbers[at] && !numbers[at + 1] && !numbers[at + 2]);
  if (flat === undefined) return numbers;
  const [a, b] = [3, 6].map((step) => numbers.slice((flat + step) % 9));
  const normal = [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);
  return numbers.toSpliced(flat, 3, ...normal.map((value) => value / Math.hypot(...normal)));
}

function fieldsOf(declared: string, scanner: Scanner): Field[] {
  const parts = declared.replace(/:$/, '').split(':');
  const fields: Field[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const name = parts[at];
    const kind = KINDS[parts[at + 1]?.toUpperCase()];
    const width = Number(parts[at + 2]);
    if (!kind || !Number.isInteger(width) || width < 1) {
      scanner.fail(`Properties must be name:type:count triples, unlike "${name.slice(0, 40)}"`);
    }
    checkLimit(fields.length + width, LIMITS.columns, 'columns', scanner.place);
    const placed = fields.includes(POSITION_FIELDS[0]);
    if (width === 3 && !placed && /^pos(itions?)?$/i.test(name)) fields.push(...POSITION_FIELDS);
    else if (width === 1) fields.push({ name: /^species$/i.test(name) ? 'species' : name, kind });
    else {
      for (let part = 0; part < width; part++) {
        fields.push({ name: `${name}_${width === 3 ? AXES[part] : part + 1}`, kind });
      }
    }
  }
  if (!fields.includes(POSITION_FIELDS[0])) scanner.fail('Properties has no pos:R:3');
  return fields;
}
