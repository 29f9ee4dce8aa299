import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame, Column, TextColumn } from '../../types.ts';
import { AROMATIC } from '../bond-list.ts';
import { atomicNumber, ELEMENT_SYMBOLS } from '../elements.ts';
import type { AtomContext } from '../reader.ts';
import { resize } from '../table/column-store.ts';
import { Labels } from '../table/labels.ts';
import { LARGEST } from '../table/position-store.ts';

/** A count that the file only declares is trusted this far; then arrays grow toward it. */
const TRUSTED = 2 ** 16;

/** Atomic numbers by a symbol's two bytes, the first in the high one. A lone letter has a blank. */
export const ELEMENTS_BY_BYTES = new Uint8Array(2 ** 16);
ELEMENT_SYMBOLS.forEach((symbol, element) => {
  ELEMENTS_BY_BYTES[(symbol.charCodeAt(0) << 8) | (symbol.charCodeAt(1) || 32)] = element;
});

/** One connection table. Libraries hold millions of small ones, so it makes little but its arrays. */
export class Molecule {
  positions: Float32Array;
  elements: Uint8Array;
  pairs: Uint32Array;
  orders: Uint8Array;
  atoms = 0;
  bonds = 0;
  readonly declaredAtoms: number;
  readonly declaredBonds: number;
  /** Values that only some atoms have, by column and then by row. */
  private notes?: Map<string, Map<number, number>>;
  /** What is no plain symbol, by row. */
  private names?: Map<number, string>;
  private readonly scanner: Scanner;

  constructor(scanner: Scanner, atoms: number, bonds: number) {
    this.scanner = scanner;
    this.declaredAtoms = atoms;
    this.declaredBonds = bonds;
    this.positions = new Float32Array(3 * Math.min(atoms, TRUSTED));
    this.elements = new Uint8Array(Math.min(atoms, TRUSTED));
    this.pairs = new Uint32Array(2 * Math.min(bonds, TRUSTED));
    this.orders = new Uint8Array(Math.min(bonds, TRUSTED));
  }

  reserveAtoms(more: number): void {
    const { atoms } = this;
    if (atoms + more <= this.elements.length) return;
    this.elements = resize(this.elements, atoms, Math.min(4 * (atoms + more), this.declaredAtoms));
    this.positions = resize(this.positions, 3 * atoms, 3 * this.elements.length);
  }

  reserveBonds(more: number): void {
    const { bonds } = this;
    if (bonds + more <= this.orders.length) return;
    this.orders = resize(this.orders, bonds, Math.min(4 * (bonds + more), this.declaredBonds));
    this.pairs = resize(this.pairs, 2 * bonds, 2 * this.orders.length);
  }

  /** Adds an atom at `xyz`, whose symbol or name is `start` to `end` of the scanner's bytes. */
  atom(xyz: Float64Array, start: number, end: number): void {
    const { scanner, atoms: row } = this;
    const { bytes } = scanner;
    this.reserveAtoms(1);
    for (let axis = 0; axis < 3; axis++) {
      if (Math.abs(xyz[axis]) > LARGEST) scanner.fail('a coordinate is too large to use');
      this.positions[3 * row + axis] = xyz[axis];
    }
    const second = end - start === 1 ? 32 : bytes[start + 1];
    let element = end - start > 2 ? 0 : ELEMENTS_BY_BYTES[(bytes[start] << 8) | second];
    if (element === 0) {
      const name = scanner.text(start, end);
      (this.names ??= new Map()).set(row, name);
      element = atomicNumber(name);
    }
    this.elements[this.atoms++] = element;
  }

  /** Rows count from 0. Query and coordination bonds count as single. */
  bond(a: number, b: number, type: number): void {
    const { bonds: at } = this;
    if (!this.has(a) || !this.has(b)) this.scanner.fail('a bond joins an atom that is not there');
    this.reserveBonds(1);
    this.pairs[2 * at] = a;
    this.pairs[2 * at + 1] = b;
    this.orders[this.bonds++] = type >= 1 && type <= AROMATIC ? type : 1;
  }

  note(column: string, row: number, value: number): void {
    if (!this.has(row) || !Number.isInteger(value))
      this.scanner.fail(`this ${column} fits no atom`);
    const notes = (this.notes ??= new Map());
    notes.set(column, (notes.get(column) ?? new Map<number, number>()).set(row, value));
  }

  /** Drops the notes of a column so far. */
  forget(column: string): void {
    this.notes?.delete(column);
  }

  finish(context: AtomContext): AtomFrame {
    const { atoms: count, positions, elements, pairs, orders } = this;
    const columns: Record<string, Column> = { charge: new Int8Array(count) };
    this.notes?.forEach((values, column) => {
      const filled = (columns[column] = new Int32Array(count));
      for (const [row, value] of values) filled[row] = value;
    });
    if (this.names) columns.name = this.nameColumn(this.names, context);
    const bonds = { pairs, orders, complete: true };
    return { count, positions, origin: [0, 0, 0], elements, columns, bonds, properties: undefined };
  }

  private nameColumn(names: Map<number, string>, context: AtomContext): TextColumn {
    const { elements } = this;
    if (elements.includes(0))
      context.warn('Some atoms are groups or queries, and have no element.');
    const labels = new Labels(this.scanner.input.name);
    const codeOf = (element: number, row: number): number =>
      labels.code(names.get(row) ?? ELEMENT_SYMBOLS[element]);
    return { codes: Uint32Array.from(elements, codeOf), labels: labels.list };
  }

  private has(row: number): boolean {
    return row >>> 0 === row && row < this.atoms;
  }
}
