import type { Scanner } from '../../io/scanner.ts';
import { viewOf } from '../../io/words.ts';
import { atomicNumber } from '../elements.ts';
import { guessElement, GUESSED_ELEMENTS } from '../guess-element.ts';
import type { AtomContext } from '../reader.ts';
import { AtomTable, AXES, POSITION_FIELDS, type Field } from '../table/atom-table.ts';
import { fixedNumbers, fourLetters, readEqualLines, wholeIn } from '../table/fixed-columns.ts';
import { unpackText } from '../table/labels.ts';
import { PairCache } from '../table/pair-cache.ts';
import { Counter } from './counter.ts';
import { chargeOf, scanRecords } from './usual-records.ts';

export const ATOM = fourLetters('ATOM');
export const HETATM = fourLetters('HETA');

const FIELDS: Field[] = [
  ...POSITION_FIELDS,
  { name: 'record', kind: 'text' },
  { name: 'serial', kind: 'whole' },
  { name: 'name', kind: 'text' },
  { name: 'altLoc', kind: 'text' },
  { name: 'residue', kind: 'text' },
  { name: 'chain', kind: 'text' },
  { name: 'residueNumber', kind: 'whole' },
  { name: 'insertionCode', kind: 'text' },
  { name: 'occupancy', kind: 'real' },
  { name: 'bFactor', kind: 'real' },
  { name: 'segment', kind: 'text' },
  { name: 'element', kind: 'element' },
  { name: 'charge', kind: 'real' },
];
const [RECORD, SERIAL, NAME, ALT_LOC, RESIDUE, CHAIN, NUMBER, INSERTION] = [
  3, 4, 5, 6, 7, 8, 9, 10,
];
const [OCCUPANCY, SEGMENT, ELEMENT, CHARGE] = [11, 13, 14, 15];
const WIDTH = 80;
/** Up to the B-factor's last column. */
const SHORTEST_USUAL = 66;
/** Once the short cut has failed this often in a row, it is tried only this seldom. */
const PATIENCE = 32;
const readCoordinates = fixedNumbers(8, 3);
const readFactors = fixedNumbers(6, 2);

/** Collects ATOM and HETATM records. Fields are cut by column, since they may touch. */
export class AtomRecords {
  readonly table: AtomTable;
  readonly serials = new Counter(5);
  private readonly numbers = new Counter(4);
  private lastNumber = 0;
  /** Records since the short cut last read one. */
  private misses = 0;
  private readonly scanner: Scanner;
  private readonly context: AtomContext;
  private readonly symbols = new PairCache((symbol) => atomicNumber(unpackText(symbol).trim()));
  private readonly guesses = new PairCache((name, residue) => {
    this.context.warn(GUESSED_ELEMENTS);
    return guessElement(unpackText(name), unpackText(residue), true);
  });
  /** In the order that `scanRecords` takes them. */
  private readonly caches: PairCache[];
  /** A short line is copied here and padded, so that every column exists. */
  private readonly padded = new Uint8Array(WIDTH);
  private readonly paddedView = viewOf(this.padded);

  constructor(scanner: Scanner, context: AtomContext, estimate: number) {
    this.scanner = scanner;
    this.context = context;
    this.table = new AtomTable(scanner, FIELDS, { estimate });
    this.table.labels[RECORD].clean = (start) => (start === 'ATOM' ? start : 'HETATM');
    const texts = [RECORD, NAME, ALT_LOC, RESIDUE, CHAIN, INSERTION, SEGMENT];
    this.caches = [
      ...texts.map((field) => this.table.labels[field].packed),
      this.symbols,
      this.guesses,
    ];
  }

  /** Reads the record from the scanner's place to `end`. */
  add(view: DataView, end: number): void {
    const { scanner, padded, paddedView } = this;
    const { bytes, pos: start } = scanner;
    const length = end - start;
    if (length >= WIDTH) return this.parse(bytes, view, start);
    if (length < 54 && scanner.unterminated) scanner.fail('the last atom is cut off');
    let at = 0;
    for (; at + 4 <= length; at += 4)
      paddedView.setInt32(at, view.getInt32(start + at, true), true);
    for (; at < WIDTH; at++) padded[at] = at < length ? bytes[start + at] : 32;
    this.parse(padded, paddedView, 0);
  }

  /** Goes on through records of `length` bytes that need no rule but their columns; gives their count. */
  addUsual(view: DataView, length: number): number {
    const { scanner, table } = this;
    const { bytes } = scanner;
    if (length < SHORTEST_USUAL || length > WIDTH || this.numbers.hexadecimal) return 0;
    // What follows this number shows whether the next are hexadecimal.
    if (this.lastNumber === 9999) return 0;
    if (this.misses > PATIENCE && ++this.misses % PATIENCE !== 0) return 0;
    const before = table.count;
    const stride = length + (bytes[scanner.pos + length] === 13 ? 2 : 1);
    const caches = this.caches.map(({ slots }) => slots);
    readEqualLines(scanner, table, stride, Infinity, (most) => {
      const { pos } = scanner;
      // Columns past a short line's end are read too, and masked.
      const safe = Math.min(most, Math.floor((bytes.length - WIDTH - pos) / stride) + 1) | 0;
      const rows =
        safe > 0
          ? scanRecords(bytes, view, pos, length, stride, safe, table.values, table.end, caches)
          : 0;
      this.mendSerials(bytes, pos, stride, rows);
      return rows;
    });
    this.misses = table.count > before ? 0 : this.misses + 1;
    return table.count - before;
  }

  /** Reads the serials that the short cut left at -1, or took for decimal. */
  private mendSerials(bytes: Uint8Array, first: number, stride: number, rows: number): void {
    const { serials } = this;
    const { values, width, end } = this.table;
    for (
      let row = 0, at = end + SERIAL, from = first + 6;
      row < rows;
      row++, at += width, from += stride
    ) {
      if (values[at] < 0 || serials.hexadecimal) values[at] = serials.read(bytes, from, from + 5);
    }
  }

  private parse(bytes: Uint8Array, view: DataView, start: number): void {
    const { table } = this;
    const { values, labels, end: at } = table;
    const axes = readCoordinates(bytes, view, start + 30, 3, values, at);
    if (axes < 3) this.refuse(bytes, start + 30 + 8 * axes, axes);
    const hetero = bytes[start] === 72;
    values[at + RECORD] = labels[RECORD].packed.get(hetero ? HETATM : ATOM, 0);
    // Six digits spill into the blank after ATOM.
    const from = start + (hetero ? 6 : 5);
    const serial = this.serials.hexadecimal ? -1 : wholeIn(bytes, from, start + 11);
    values[at + SERIAL] = serial < 0 ? this.serials.read(bytes, from, start + 11) : serial;
    const name = view.getInt32(start + 12);
    const residue = view.getInt32(start + 17);
    values[at + NAME] = labels[NAME].packed.get(name, 0);
    values[at + ALT_LOC] = labels[ALT_LOC].packed.get(bytes[start + 16], 0);
    values[at + RESIDUE] = labels[RESIDUE].packed.get(residue, 0);
    values[at + CHAIN] = labels[CHAIN].packed.get(bytes[start + 21], 0);
    this.parseResidueNumber(bytes, start);
    for (let field = 0; field < 2; field++) {
      field += readFactors(
        bytes,
        view,
        start + 54 + 6 * field,
        2 - field,
        values,
        at + OCCUPANCY + field,
      );
      if (field < 2) this.odd(bytes, start + 54 + 6 * field);
    }
    values[at + SEGMENT] = labels[SEGMENT].packed.get(view.getInt32(start + 72), 0);
    values[at + ELEMENT] =
      this.symbols.get(view.getUint16(start + 76), 0) || this.guesses.get(name, residue);
    values[at + CHARGE] = chargeOf(bytes[start + 78], bytes[start + 79]);
    table.commit();
  }

  private parseResidueNumber(bytes: Uint8Array, start: number): void {
    const { values, labels, end: at } = this.table;
    const { numbers } = this;
    // A digit in the place of the insertion code is the number's fifth.
    const insertion = bytes[start + 26];
    const spills = insertion >= 48 && insertion <= 57;
    const end = start + (spills ? 27 : 26);
    const plain = (values[at + NUMBER] = wholeIn(bytes, start + 22, end)) >= 0;
    // 10000 in hexadecimal.
    if (this.lastNumber === 9999 && values[at + NUMBER] === 2710) numbers.hexadecimal = true;
    if (!plain || numbers.hexadecimal) values[at + NUMBER] = numbers.read(bytes, start + 22, end);
    this.lastNumber = values[at + NUMBER] | 0;
    if (this.lastNumber < 9999 && plain) numbers.hexadecimal = false;
    values[at + INSERTION] = labels[INSERTION].packed.get(spills ? 32 : insertion, 0);
  }

  private odd(bytes: Uint8Array, from: number): void {
    if (bytes[from + 5] === 32 && bytes[from + 2] === 32) return;
    const { line } = this.scanner;
    this.context.warn(
      `Occupancies or B-factors that are no numbers count as missing (line ${line}).`,
    );
  }

  private refuse(bytes: Uint8Array, from: number, axis: number): never {
    const columns = `columns ${31 + 8 * axis} to ${38 + 8 * axis}`;
    const found = String.fromCharCode(...bytes.subarray(from, from + 8)).trim();
    const shown = found ? JSON.stringify(found) : 'nothing';
    return this.scanner.fail(
      `expected the ${AXES[axis]} coordinate in ${columns} but found ${shown}`,
    );
  }
}
