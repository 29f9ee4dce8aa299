import type { Scanner } from '../../io/scanner.ts';
import type { AtomContext } from '../reader.ts';
import type { AtomTable } from './atom-table.ts';
import { atRow, failShort, isNumeric, toNumber } from './lines.ts';
import { PlainRows } from './plain-rows.ts';

export interface RowRules {
  /** How many of the fields the rows hold; the rest are zero. Default: all. */
  written?: number;
  /** Fields from this one on may be missing. Default: none may. */
  required?: number;
  /** What to do about words after the last field. Default: fail. */
  surplus?: 'ignore' | AtomContext['warn'];
  /** What the rows are, for errors. Default: "atoms". */
  things?: string;
}

const QUOTE = 34;

/** Reads `count` rows of fields with blanks between them. Blank lines and comments are passed. */
export async function readRows(
  scanner: Scanner,
  table: AtomTable,
  count: number,
  rules: RowRules = {},
): Promise<void> {
  const width = rules.written ?? table.width;
  const plain = new PlainRows(scanner, table, width);
  while (table.count < count) {
    if (!scanner.more && !(await scanner.fill())) {
      failShort(scanner, table.count, count, rules.things ?? 'atoms');
    }
    while (table.count < count && scanner.more) {
      const field = plain.scan(0, count);
      if (table.count === count || !scanner.more) break;
      if (field > 0 || atRow(scanner)) finishRow(scanner, table, field, width, rules);
      scanner.nextLine();
    }
  }
}

function finishRow(
  scanner: Scanner,
  table: AtomTable,
  first: number,
  width: number,
  rules: RowRules,
): void {
  const { values, labels, end: at } = table;
  for (let field = first; field < width; field++) {
    if (labels[field]) {
      const c = scanner.peek();
      const bare = c > 32 && c !== QUOTE;
      values[at + field] = bare
        ? labels[field].read(scanner)
        : oddText(scanner, table, field, rules);
    } else if (scanner.tryNumbers(values, at + field, 1) === 0) {
      values[at + field] = oddNumber(scanner, table, field, rules);
    }
  }
  if (atRow(scanner)) surplus(scanner, width, rules);
  table.commit();
}

function oddNumber(scanner: Scanner, table: AtomTable, field: number, rules: RowRules): number {
  const { name, kind } = table.fields[field];
  const optional = field >= (rules.required ?? Infinity);
  if (optional && !atRow(scanner)) return NaN;
  const start = scanner.pos;
  const word = scanner.word();
  // Mathematica's exponent, which the QM9 data set uses.
  const value = toNumber(word.replace('*^', 'e'));
  if (!Number.isNaN(value)) return value;
  if (optional && !isNumeric(word) && typeof rules.surplus === 'function') {
    rules.surplus(`Words among the numbers of ${name} count as missing (line ${scanner.line}).`);
    return NaN;
  }
  scanner.pos = start;
  if (kind === 'real') return scanner.anyNumber(`a number for ${name}`);
  return scanner.expected(kind === name ? `the ${name} coordinate` : `a number for ${name}`);
}

function oddText(scanner: Scanner, table: AtomTable, field: number, rules: RowRules): number {
  const labels = table.labels[field];
  if (scanner.atLineEnd()) {
    if (field >= (rules.required ?? Infinity)) return labels.code('');
    scanner.expected(`a value for ${table.fields[field].name}`);
  }
  const start = scanner.pos + 1;
  const length = scanner.bytes.subarray(start, scanner.lineEnd()).indexOf(QUOTE);
  if (length < 0) return labels.read(scanner);
  scanner.pos = start + length + 1;
  return labels.code(scanner.text(start, start + length));
}

function surplus(scanner: Scanner, width: number, { surplus: warn }: RowRules): void {
  if (warn === 'ignore') return;
  if (!warn) scanner.expected(`the row to end after ${width} values`);
  warn(`Values after column ${width} were left out (first on line ${scanner.line}).`);
}
