import type { Input } from '../io/input.ts';
import { checkLimit } from '../io/limits.ts';
import { readBlocks, rowPattern, SHORT_RUN, type TakeBlock } from '../io/row-blocks.ts';
import type { Scanner } from '../io/scanner.ts';
import { ReadError } from '../read-error.ts';

const HASH = 35;

/** Takes a row of `length` numbers, or gives false if it needs those of the next line too. */
export type TakeRow = (row: Float64Array, length: number) => boolean;

/** Reads tables of numbers, a row a line, past blank lines and comments. */
export class Rows {
  readonly scanner: Scanner;
  /** Whether the row being taken began on an earlier line. */
  wrapped = false;
  private row: Float64Array = new Float64Array(64);
  private length = 0;
  private readonly allowsNaN: boolean;

  constructor(scanner: Scanner, allowsNaN = false) {
    this.scanner = scanner;
    this.allowsNaN = allowsNaN;
  }

  /** `what` is the plural that an error gives if there are fewer than `count` rows. */
  async read(count: number, what: string, take: TakeRow, takeBlock?: TakeBlock): Promise<void> {
    let done = 0;
    while (done < count) {
      if (!(await this.scanner.fill())) {
        const reason = `the file ends after ${done} of ${count} ${what}`;
        throw new ReadError('truncated', reason, {
          ...this.scanner.place,
          line: this.scanner.line - 1,
        });
      }
      done += this.readWindow(count - done, take, takeBlock);
    }
  }

  /** Whether anything but blanks and comments is left. */
  async hasRest(): Promise<boolean> {
    const { scanner } = this;
    for (; scanner.more || (await scanner.fill()); scanner.nextLine()) {
      if (!scanner.atLineEnd() && scanner.peek() !== HASH) return true;
    }
    return false;
  }

  private readWindow(most: number, take: TakeRow, takeBlock?: TakeBlock): number {
    const { scanner } = this;
    let done = 0;
    let { length } = this;
    let nextTry = 0;
    while (done < most && scanner.more) {
      const before = length;
      length += scanner.tryNumbers(this.row, length);
      const next = scanner.bytes[scanner.pos];
      if (next !== 10 && next !== 13) length = this.readRest(length);
      const width = length;
      if (length > before) {
        this.wrapped = before > 0;
        if (take(this.row, length)) {
          done++;
          length = 0;
        }
      }
      scanner.nextLine();
      if (takeBlock && width > 0 && length === 0 && done >= nextTry) {
        const run = readBlocks(scanner, rowPattern(width), most - done, takeBlock);
        done += run;
        if (run < SHORT_RUN) nextTry = done + SHORT_RUN;
      }
    }
    this.length = length;
    return done;
  }

  /** The slow way on, for a long row, a comment or a word. */
  private readRest(length: number): number {
    const { scanner } = this;
    while (!scanner.atLineEnd() && scanner.peek() !== HASH) {
      if (length === this.row.length) {
        const longer = new Float64Array(2 * length);
        longer.set(this.row);
        this.row = longer;
      }
      const found = scanner.tryNumbers(this.row, length, this.row.length - length, HASH);
      if (found === 0) this.row[length] = this.allowsNaN ? scanner.anyNumber() : scanner.number();
      length += found || 1;
    }
    return length;
  }
}

export interface Declared {
  count: number;
  /** A plural, such as "vertices". */
  what: string;
  /** The fewest bytes that one can take. */
  bytesEach: number;
  limit: number;
}

/**
 * Checks a declared count against the limit and the bytes there are, and gives how many to make
 * room for. Where the length is unknown that is few, and arrays grow with the data.
 */
export function roomFor(input: Input, { count, what, bytesEach, limit }: Declared): number {
  const { name: file, size } = input;
  if (size !== undefined && count * bytesEach > size) {
    const reason = `it declares ${count} ${what}, more than its ${size} bytes can hold`;
    throw new ReadError('truncated', reason, { file, byte: size });
  }
  checkLimit(count, limit, what, { file });
  return size === undefined ? Math.min(count, 4096) : count;
}
