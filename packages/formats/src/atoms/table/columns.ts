import type { AtomFrame, Column, NumberColumn, TextColumn } from '../../types.ts';

export function isText(column: Column | undefined): column is TextColumn {
  return column !== undefined && 'codes' in column;
}

export function numbersOf(column: Column | undefined): NumberColumn | undefined {
  return isText(column) ? undefined : column;
}

/** The array that holds a column's rows. */
export function rowsOf(column: Column): NumberColumn {
  return isText(column) ? column.codes : column;
}

/** A column of the same kind with other rows. */
export function mapRows(column: Column, map: (rows: NumberColumn) => NumberColumn): Column {
  if (!isText(column)) return map(column);
  return { codes: map(column.codes) as TextColumn['codes'], labels: [...column.labels] };
}

/** Writes `table[codes[row]]` to each row of `out`. */
export function lookUp(out: Uint8Array, codes: NumberColumn, table: ArrayLike<number>): void {
  if (table.length === 1) out.fill(table[0]);
  else for (let row = 0; row < out.length; row++) out[row] = table[codes[row]];
}

/** Removes the columns in which no row has a value. */
export function dropBlankColumns({ columns }: Pick<AtomFrame, 'columns'>): void {
  for (const [name, column] of Object.entries(columns)) {
    const blank = isText(column) ? column.labels.every((label) => !label) : allMissing(column);
    if (blank) delete columns[name];
  }
}

function allMissing(values: NumberColumn): boolean {
  let row = 0;
  while (row < values.length && Number.isNaN(values[row])) row++;
  return row === values.length;
}

const VECTOR_NAMES = new Map([
  ['v', 'velocity'],
  ['f', 'force'],
  ['mu', 'dipole'],
  ['tq', 'torque'],
  ['sp', 'spin'],
  ['i', 'image'],
]);

/** Notes the triples of columns that are named like `fx fy fz`, `a_x a_y a_z` or `c[1] c[2] c[3]`. */
export function findVectors(frame: AtomFrame): void {
  const vectors: [string, [string, string, string]][] = [];
  const has = (name: string): boolean => Object.hasOwn(frame.columns, name);
  for (const name of Object.keys(frame.columns)) {
    const indexed = name.endsWith('[1]');
    if (!indexed && !name.endsWith('x')) continue;
    const stem = name.slice(0, indexed ? -3 : -1);
    const [y, z] = indexed ? [`${stem}[2]`, `${stem}[3]`] : [`${stem}y`, `${stem}z`];
    if (!stem || !has(y) || !has(z) || has(`${stem}[4]`) || isText(frame.columns[name])) continue;
    vectors.push([VECTOR_NAMES.get(stem) ?? stem.replace(/_$/, ''), [name, y, z]]);
  }
  if (vectors.length > 0) frame.vectors = Object.fromEntries(vectors);
}
