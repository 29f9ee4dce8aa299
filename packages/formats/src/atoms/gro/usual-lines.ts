import type { Scanner } from '../../io/scanner.ts';
import type { AtomTable } from '../table/atom-table.ts';
import { decimalUnits, UNUSUAL, wholeIn } from '../table/fixed-columns.ts';

/** Two caches, for residues and names, of 1,024 entries: four bytes, the fifth, the code, a gap. */
const CACHE_WORDS = 4096;

function slotOf(view: DataView, start: number): number {
  return (Math.imul(view.getInt32(start + 1, true) + view.getUint8(start), 0x61c88647) >>> 22) << 2;
}

/** The short cut through lines exactly as GROMACS prints them, whose names have been met before. */
export class UsualLines {
  private readonly scanner: Scanner;
  private readonly table: AtomTable;
  private readonly cache = new Int32Array(2 * CACHE_WORDS);

  constructor(scanner: Scanner, table: AtomTable) {
    this.scanner = scanner;
    this.table = table;
  }

  /** Notes the codes of the residue and the name on the line at `start`. */
  remember(view: DataView, start: number, residue: number, name: number): void {
    [residue, name].forEach((code, text) => {
      const from = start + 5 + 5 * text;
      const entry = [view.getInt32(from + 1, true), view.getUint8(from) + 1, code];
      this.cache.set(entry, text * CACHE_WORDS + slotOf(view, from));
    });
  }

  scan(view: DataView, count: number): void {
    const { scanner, table } = this;
    const { bytes } = scanner;
    const { values, width } = table;
    const length = 20 + 8 * (width - 4);
    const stride = length + (bytes[scanner.pos + length] === 13 ? 2 : 1);
    for (let rows = 1; rows > 0 && table.count < count;) {
      const inWindow = Math.floor((bytes.length - scanner.pos) / stride);
      const most = Math.min(count - table.count, (values.length - table.end) / width, inWindow) | 0;
      rows = scanLines(
        bytes,
        view,
        scanner.pos,
        stride,
        most,
        values,
        table.end,
        width,
        this.cache,
      );
      scanner.lineStart = scanner.pos += rows * stride;
      scanner.line += rows;
      table.commit(rows);
    }
  }
}

/** Gives how many lines it read. It takes only arrays and numbers, as `scanPlain` explains. */
function scanLines(
  bytes: Uint8Array,
  view: DataView,
  first: number,
  stride: number,
  most: number,
  values: Float64Array,
  end: number,
  width: number,
  cache: Int32Array,
): number {
  for (let row = 0, start = first, at = end; row < most; row++, start += stride, at += width) {
    if (bytes[start + stride - 1] !== 10) return row;
    for (let field = 4, from = start + 20; field < width; field++, from += 8) {
      // Positions have three decimals and velocities four.
      const moving = field >= 7;
      if (bytes[from + (moving ? 3 : 4)] !== 46) return row;
      const word = view.getInt32(from, true);
      const whole = moving ? (word << 8) | 32 : word;
      const units = decimalUnits(
        whole,
        view.getInt32(from + 4, true),
        moving ? -1 : -256,
        moving ? 10_000 : 1000,
      );
      if (units === UNUSUAL) return row;
      // That is nm for positions, which the table converts, and Å/ps for velocities.
      values[at + field] = units / 1000;
    }
    for (let side = 0; side < 2; side++) {
      const from = start + 5 + 5 * side;
      const slot = side * CACHE_WORDS + slotOf(view, from);
      const known =
        cache[slot] === view.getInt32(from + 1, true) && cache[slot + 1] === bytes[from] + 1;
      const number = wholeIn(bytes, start + 15 * side, start + 15 * side + 5);
      if (!known || number < 0) return row;
      values[at + 1 + side] = cache[slot + 2];
      values[at + 3 * side] = number;
    }
  }
  return most;
}
