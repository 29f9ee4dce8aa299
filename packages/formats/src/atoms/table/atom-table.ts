import { checkLimit, LIMITS } from '../../io/limits.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame, Cell, Column, NumberColumn, TextColumn } from '../../types.ts';
import { resize, store, trim, widerType, type BlockSpan } from './column-store.ts';
import { Labels } from './labels.ts';
import { PositionStore } from './position-store.ts';

/**
 * `byte`, `whole` and `real` start as Uint8, Int32 and Float32 and widen when a value needs it.
 * A `flag` is a text, T or F, that ends up as 1 or 0. An `element` is an atomic number.
 */
export type FieldKind = 'x' | 'y' | 'z' | 'element' | 'byte' | 'whole' | 'real' | 'text' | 'flag';

export interface Field {
  name: string;
  kind: FieldKind;
}

export interface TableOptions {
  /** The rows that the file declares. */
  rows?: number;
  /** The rows to expect where it declares none. */
  estimate?: number;
  /** For coordinates that are multiples of three vectors, not Å. */
  basis?: Cell;
}

export const AXES = ['x', 'y', 'z'] as const;

export function isAxis(kind: FieldKind): boolean {
  return kind === 'x' || kind === 'y' || kind === 'z';
}

export const POSITION_FIELDS: Field[] = AXES.map((axis) => ({ name: axis, kind: axis }));

const BLOCK_VALUES = 2 ** 14;
/** Arrays grow by this much toward a count that the file's size cannot vouch for. */
const GROWTH = 8;
const EMPTY: Partial<Record<FieldKind, NumberColumn>> = {
  element: new Uint8Array(0),
  byte: new Uint8Array(0),
  text: new Uint8Array(0),
  flag: new Uint8Array(0),
  whole: new Int32Array(0),
  real: new Float32Array(0),
};

/**
 * Collects rows into compact columns. A reader writes one row of doubles (codes, for texts) into
 * `values` at `end` and commits it; full blocks are narrowed a column at a time.
 */
export class AtomTable implements BlockSpan {
  readonly fields: readonly Field[];
  readonly width: number;
  readonly values: Float64Array;
  /** By field, for those that hold text. */
  readonly labels: Labels[];
  end = 0;
  count = 0;
  private stored = 0;
  private capacity = 0;
  private positions = new Float32Array(0);
  private readonly columns: (NumberColumn | undefined)[];
  private readonly positionStore?: PositionStore;
  private readonly scanner: Scanner;
  private readonly expected: number;
  private readonly vouched: boolean;

  constructor(scanner: Scanner, fields: readonly Field[], options: TableOptions) {
    const { rows, estimate = 0, basis } = options;
    checkLimit(fields.length, LIMITS.columns, 'columns', scanner.place);
    this.scanner = scanner;
    this.fields = fields;
    this.width = fields.length;
    const blockRows = Math.max(
      256,
      Math.floor(Math.min(BLOCK_VALUES / this.width, (rows ?? estimate) / 8)),
    );
    this.values = new Float64Array(this.width * Math.min(rows || blockRows, blockRows));
    this.columns = fields.map(({ kind }) => EMPTY[kind]);
    this.labels = [];
    fields.forEach(({ kind }, at) => {
      if (kind === 'text' || kind === 'flag') this.labels[at] = new Labels(scanner.input.name);
    });
    const axes = AXES.map((axis) => fields.findIndex(({ kind }) => kind === axis));
    if (axes[0] >= 0) this.positionStore = new PositionStore(axes, basis);
    this.expected = rows ?? estimate;
    // A value takes at least two bytes.
    const bytesLeft = (scanner.input.size ?? 0) - scanner.offset;
    this.vouched = rows !== undefined && 2 * this.width * rows <= bytesLeft;
  }

  commit(rows = 1): void {
    this.count += rows;
    if ((this.end += rows * this.width) === this.values.length) this.flush(false);
  }

  /** A frame of the rows. Elements are unknown unless a field holds them. */
  finish(): AtomFrame {
    if (this.end > 0) this.flush(true);
    const { count } = this;
    const columns = new Map<string, Column>();
    let elements: Uint8Array | undefined;
    this.fields.forEach(({ name, kind }, at) => {
      const stored = this.columns[at];
      if (!stored) return;
      const values = count > 0 ? trim(stored, count) : stored.slice();
      let unique = name;
      for (let copy = 2; columns.has(unique); copy++) unique = `${name}_${copy}`;
      if (kind === 'element') elements = values as Uint8Array;
      else columns.set(unique, this.labels[at] ? labelled(values, this.labels[at], kind) : values);
    });
    return {
      count,
      positions: trim(this.positions, this.positionStore ? 3 * count : 0),
      origin: this.positionStore?.origin ?? [0, 0, 0],
      elements: elements ?? new Uint8Array(count),
      columns: Object.fromEntries(columns),
    };
  }

  private flush(last: boolean): void {
    const { columns, stored, scanner } = this;
    if (this.count > this.capacity) this.grow(last);
    for (let at = 0; at < this.width; at++) {
      let column = columns[at];
      while (column && !store(column, stored, this.values, at, this.end, this.width)) {
        const Type = widerType(column, stored, this.labels[at] !== undefined);
        column = columns[at] = resize(column, stored, this.capacity, Type);
      }
    }
    const bad = this.positionStore?.store(this.positions, stored, this) ?? -1;
    if (bad >= 0) scanner.fail(`atom ${bad + 1} has a coordinate too large to use`, 'malformed');
    this.stored = this.count;
    this.end = 0;
  }

  private grow(last: boolean): void {
    const { count, stored, columns } = this;
    checkLimit(count, LIMITS.atoms, 'atoms', this.scanner.place);
    let capacity = last ? count : this.expected;
    if (capacity < count) capacity = 2 * count;
    while (!this.vouched && capacity >= GROWTH * count) capacity = Math.ceil(capacity / GROWTH);
    this.capacity = capacity;
    if (this.positionStore) this.positions = resize(this.positions, 3 * stored, 3 * capacity);
    columns.forEach((column, at) => (columns[at] = column && resize(column, stored, capacity)));
  }
}

function labelled(values: NumberColumn, { list }: Labels, kind: FieldKind): Column {
  const codes = values as TextColumn['codes'];
  if (kind === 'text') return { codes, labels: list };
  const truths = Uint8Array.from(list, (label) => Number(/^(\.?t|1)/i.test(label)));
  return new Uint8Array(codes).map((_, row) => truths[codes[row]]);
}
