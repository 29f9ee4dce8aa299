import type { Column, TextColumn, Vec3 } from '@facetry/formats';
import { atomicNumber, ELEMENT_SYMBOLS } from '@facetry/formats/atoms/elements.ts';
import type { AtomData } from '../atom-settings.ts';

export const AXES = ['x', 'y', 'z'];

/** One frame's atoms, from a file or from the caller. Its arrays are never changed. */
export interface Structure extends AtomData {
  count: number;
  origin: Vec3;
  columns: Record<string, Column>;
  properties?: Record<string, string | number>;
}

/** Elements are dropped where none is known, so that their absence says so. */
export function toStructure(data: AtomData): Structure {
  const { positions, origin = [0, 0, 0], columns = {} } = data;
  const elements = data.elements?.some((element) => element > 0) ? data.elements : undefined;
  return { ...data, count: positions.length / 3, origin, columns, elements };
}

export function columnNames({ elements, columns }: Structure): string[] {
  return [
    ...new Set([...(elements ? ['element'] : []), ...Object.keys(columns), ...AXES, 'index']),
  ];
}

/** A column that takes no work to make. */
export function storedColumn({ elements, columns }: Structure, name: string): Column | undefined {
  if (name === 'element' && elements) {
    return { codes: elements, labels: ELEMENT_SYMBOLS as string[] };
  }
  return Object.hasOwn(columns, name) ? columns[name] : undefined;
}

/** The array that a column's values come from: while it stays, they do. */
export function sourceOf(structure: Structure, name: string): unknown {
  const column = storedColumn(structure, name) ?? structure.positions;
  return 'labels' in column ? column.codes : column;
}

/** `setting` names what asked for it, for the error. */
export function columnOf(structure: Structure, name: string, setting: string): Column {
  const stored = storedColumn(structure, name);
  if (stored) return stored;
  const { count, positions, origin } = structure;
  const axis = AXES.indexOf(name);
  if (axis < 0 && name !== 'index') {
    const known = columnNames(structure).join(', ');
    throw new Error(`${setting} names the column "${name}", but the columns are ${known}.`);
  }
  const values = axis >= 0 && !origin[axis] ? new Float32Array(count) : new Float64Array(count);
  for (let row = 0; row < count; row++) {
    values[row] = axis < 0 ? row : origin[axis] + positions[3 * row + axis];
  }
  return values;
}

/** Numbers as categories. Types 1 to 255 keep their codes, and so their colours, in every frame. */
export function asCategories(column: Column): TextColumn {
  if ('labels' in column) return column;
  const small = new Uint8Array(column.length);
  let row = 0;
  for (; row < column.length; row++) {
    small[row] = column[row] - 1;
    if (small[row] !== column[row] - 1 || small[row] === 255) break;
  }
  if (row === column.length) {
    return { codes: small, labels: Array.from({ length: 255 }, (_, code) => String(code + 1)) };
  }
  const values = [...new Set(column)].sort((a, b) => a - b);
  const codeOf = new Map(values.map((value, code) => [value, code]));
  const labels = values.map((value) => (Number.isNaN(value) ? '' : String(value)));
  return { codes: Uint32Array.from(column, (value) => codeOf.get(value)!), labels };
}

/** Sorts atoms into kinds, one for each pair of element and type that occurs. */
export function kindsOf(structure: Structure): {
  codes: TextColumn['codes'];
  kinds: { element: number; type?: string }[];
} {
  const { count, elements, columns } = structure;
  const types = columns.type && asCategories(columns.type);
  const codes = types ? new Uint32Array(count) : new Uint8Array(count);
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

export function describeRow(structure: Structure, row: number): Record<string, number | string> {
  if (!(Number.isInteger(row) && row >= 0 && row < structure.count)) {
    throw new RangeError(`There is no atom ${row}: the rows run from 0 to ${structure.count - 1}.`);
  }
  const valueOf = (name: string): number | string => {
    const column = storedColumn(structure, name);
    if (column) return 'labels' in column ? column.labels[column.codes[row]] : column[row];
    const axis = AXES.indexOf(name);
    return axis < 0 ? row : structure.origin[axis] + structure.positions[3 * row + axis];
  };
  return Object.fromEntries(columnNames(structure).map((name) => [name, valueOf(name)]));
}
