import type { Scanner } from '../../io/scanner.ts';
import type { AtomContext } from '../reader.ts';
import { AtomTable, isAxis, type Field, type FieldKind } from '../table/atom-table.ts';
import { PlainRows } from '../table/plain-rows.ts';
import { cifNumber, unquoted } from './cif-block.ts';

/** How the dictionary types a column of `atom_site`. Those that it does not name here are text. */
export function siteKind(name: string): FieldKind {
  const axis = /^cartn_([xyz])$/i.exec(name)?.[1].toLowerCase();
  if (axis) return axis as FieldKind;
  if (/^(id|(label|auth)_seq_id|pdbx_(pdb_model_num|label_index))$/i.test(name)) return 'whole';
  return /^(occupancy|[bu]_|aniso_|fract_)|(_esd|charge)$/i.test(name) ? 'real' : 'text';
}

/** Collects the values of a Cartesian `atom_site` loop, which is nearly all of a large file. */
export class SiteLoop {
  readonly table: AtomTable;
  /** The column that the next value belongs to. */
  field = 0;
  private readonly plain: PlainRows;
  private readonly scanner: Scanner;
  private readonly context: AtomContext;

  constructor(scanner: Scanner, names: string[], context: AtomContext) {
    const fields = names.map((name): Field => ({ name, kind: siteKind(name) }));
    // Later rows are longer than the first, as their numbers grow, so this errs on the high side.
    const rowBytes = Math.max(2 * fields.length, scanner.lineEnd() - scanner.lineStart);
    const estimate = Math.ceil(((scanner.input.size ?? 0) - scanner.offset) / rowBytes);
    this.scanner = scanner;
    this.context = context;
    this.table = new AtomTable(scanner, fields, { estimate });
    this.table.labels.forEach((labels) => (labels.clean = unquoted));
    this.plain = new PlainRows(scanner, this.table, fields.length, true);
  }

  /** Reads values until the window ends or something needs the full grammar. */
  scan(): void {
    const { scanner, table } = this;
    do {
      this.field = this.plain.scan(this.field, Infinity);
      if (this.field === table.width) this.endRow();
    } while (scanner.more && this.readQuoted());
  }

  /** Nucleic acids have a quoted name in every other row, so these are spared a string too. */
  private readQuoted(): boolean {
    const { scanner, table, field } = this;
    if (!table.labels[field] || scanner.atLineEnd() || !isQuotedWord(scanner.bytes, scanner.pos))
      return false;
    table.values[table.end + field] = table.labels[field].read(scanner);
    if (++this.field === table.width) this.endRow();
    return true;
  }

  private endRow(): void {
    this.field = 0;
    this.table.commit();
  }

  /** Takes a value that `scan` stopped at. */
  add(text: string): void {
    const { table, field, scanner } = this;
    const { name, kind } = table.fields[field];
    const value = table.labels[field]?.code(text) ?? cifNumber(text);
    if (Number.isNaN(value) && (text || isAxis(kind))) {
      const found = text ? JSON.stringify(text.slice(0, 40)) : 'a missing value';
      if (kind !== 'whole') scanner.fail(`expected a number for ${name} but found ${found}`);
      this.context.warn(
        `Values of ${name} that are no numbers count as missing (line ${scanner.line}).`,
      );
    }
    table.values[table.end + field] = value;
    if (++this.field === table.width) this.endRow();
  }
}

/** Whether quotes enclose a text without blanks, as in `"O5'"`. */
function isQuotedWord(bytes: Uint8Array, start: number): boolean {
  const quote = bytes[start];
  let end = start + 1;
  while (bytes[end] > 32) end++;
  return (quote === 34 || quote === 39) && end > start + 1 && bytes[end - 1] === quote;
}
