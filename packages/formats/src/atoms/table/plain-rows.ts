import {
  CACHE_WORDS,
  cacheText,
  FIELD,
  LINE_START,
  NUMBER,
  NUMBER_OR_MARK,
  POS,
  ROW,
  scanPlain,
  TEXT,
} from '../../io/scan-plain.ts';
import type { Scanner } from '../../io/scanner.ts';
import { viewOf } from '../../io/words.ts';
import { isAxis, type AtomTable } from './atom-table.ts';

/** Whether a byte may start a quoted text, a comment, a CIF tag or a CIF text field. */
function isSpecial(c: number): boolean {
  return c <= 32 || c === 34 || c === 35 || c === 39 || c === 59 || c === 95;
}

/**
 * The short cut through rows as programs write them: plain decimals and short words, with spaces
 * between. It stops before anything else, for the format's own rules to read with the scanner.
 */
export class PlainRows {
  private readonly scanner: Scanner;
  private readonly table: AtomTable;
  private readonly kinds: Uint8Array;
  private readonly state = new Int32Array(4);
  private readonly texts: Int32Array;
  private view: DataView;
  private viewed: Uint8Array;

  constructor(scanner: Scanner, table: AtomTable, width: number, isCif = false) {
    this.scanner = scanner;
    this.table = table;
    this.kinds = Uint8Array.from(table.fields.slice(0, width), ({ kind }, field) =>
      table.labels[field] ? TEXT : isCif && !isAxis(kind) ? NUMBER_OR_MARK : NUMBER,
    );
    this.texts = new Int32Array(CACHE_WORDS * (this.kinds.lastIndexOf(TEXT) + 1));
    this.view = viewOf((this.viewed = scanner.bytes));
  }

  /**
   * Reads on from `field` until the table has `count` rows or something stops it, and gives the
   * field that is next. That is the width if only the row's end was unusual; it is then not committed.
   */
  scan(field: number, count: number): number {
    const { scanner, table } = this;
    if (this.viewed !== scanner.bytes) this.view = viewOf((this.viewed = scanner.bytes));
    const { kinds, state } = this;
    const { values, width } = table;
    // Rows that lack some of the table's fields are left to the caller.
    if (kinds.length < width) return field;
    let next = field;
    while (table.count < count && scanner.more) {
      state[POS] = scanner.pos;
      state[FIELD] = next;
      state[ROW] = table.end;
      state[LINE_START] = scanner.lineStart;
      const stop = Math.min(values.length, table.end + (count - table.count) * width) | 0;
      scanPlain(scanner.bytes, this.view, kinds, this.texts, values, stop, state);
      const rows = ((state[ROW] - table.end) / width) | 0;
      scanner.pos = state[POS];
      scanner.lineStart = state[LINE_START];
      scanner.line += rows;
      table.commit(rows);
      next = state[FIELD];
      if (state[ROW] === stop) continue;
      if (next === width || !this.readValue(next)) break;
      next++;
    }
    return next;
  }

  /** A number in another form, or a bare text that is long or new. False for anything else. */
  private readValue(field: number): boolean {
    const { scanner, table, texts } = this;
    const at = table.end + field;
    if (!table.labels[field]) return scanner.tryNumbers(table.values, at, 1) === 1;
    if (isSpecial(scanner.peek())) return false;
    const { bytes, pos: start } = scanner;
    // As CIF's loop_ and data_ have.
    if (bytes[start + 4] === 95) return false;
    table.values[at] = table.labels[field].read(scanner);
    if (scanner.pos - start <= 4)
      cacheText(texts, field, bytes.subarray(start, scanner.pos), table.values[at]);
    return true;
  }
}
