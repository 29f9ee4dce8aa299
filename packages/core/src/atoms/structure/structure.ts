import type { Column, Vec3 } from '@facetry/formats';
import { ELEMENT_SYMBOLS } from '@facetry/formats/atoms/elements.ts';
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
