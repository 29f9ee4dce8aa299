import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame, TextColumn } from '../../types.ts';
import { AROMATIC, BondList } from '../bond-list.ts';
import { atomicNumber, ELEMENT_SYMBOLS } from '../elements.ts';
import type { AtomContext } from '../reader.ts';
import { AtomTable, POSITION_FIELDS, type Field } from '../table/atom-table.ts';
import { lookUp } from '../table/columns.ts';

export const [SYMBOL, CHARGE] = [3, 4];
const FIELDS: Field[] = [
  ...POSITION_FIELDS,
  { name: 'name', kind: 'text' },
  { name: 'charge', kind: 'whole' },
];

/** One connection table, as both versions of the format fill it. */
export class Molecule {
  readonly table: AtomTable;
  /** Values that only some atoms have, by column and then by row. They replace the table's. */
  private readonly notes = new Map<string, Map<number, number>>();
  private readonly bonds: BondList;
  private readonly scanner: Scanner;

  constructor(scanner: Scanner, atoms: number, bonds: number) {
    this.bonds = new BondList(Math.min(bonds, 2 ** 16));
    this.scanner = scanner;
    this.table = new AtomTable(scanner, FIELDS, { rows: atoms });
  }

  /** Rows count from 0. Query and coordination bonds count as single. */
  bond(a: number, b: number, type: number): void {
    if (!this.has(a) || !this.has(b)) this.scanner.fail('a bond joins an atom that is not there');
    this.bonds.add(a, b, type >= 1 && type <= AROMATIC ? type : 1);
  }

  note(column: string, row: number, value: number): void {
    if (!this.has(row) || !Number.isInteger(value))
      this.scanner.fail(`this ${column} fits no atom`);
    this.notes.set(column, (this.notes.get(column) ?? new Map<number, number>()).set(row, value));
  }

  finish(context: AtomContext): AtomFrame {
    const frame = this.table.finish();
    const { columns } = frame;
    for (const [column, values] of this.notes) {
      const filled = (columns[column] = new Int32Array(frame.count));
      for (const [row, value] of values) filled[row] = value;
    }
    const { codes, labels } = columns.name as TextColumn;
    const elements = labels.map(atomicNumber);
    lookUp(frame.elements, codes, elements);
    if (elements.includes(0))
      context.warn('Some atoms are groups or queries, and have no element.');
    if (labels.every((label, at) => label === ELEMENT_SYMBOLS[elements[at]])) delete columns.name;
    frame.bonds = this.bonds.finish(true);
    return frame;
  }

  private has(row: number): boolean {
    return Number.isInteger(row) && row >= 0 && row < this.table.count;
  }
}
