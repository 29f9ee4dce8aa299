import { ReadError, type ReadErrorCode, type ReadPlace } from '../read-error.ts';
import { concatBytes } from './growable.ts';
import type { Input } from './input.ts';
import { parseNumber, scanNumbers } from './numbers.ts';
import { CR, LF, LINE_BREAKS, windowsOf } from './windows.ts';

const decoder = new TextDecoder();
const SHORT_TEXT = 12;
const one = new Float64Array(1);
const NOT_FINITE = /^([+-]?)(?:(inf|infinity|1\.#inf0*)|nan(?:\(\w*\))?|1\.#(?:qnan|ind)0*)$/i;

/**
 * Reads text in place, a window of whole lines at a time. Only `fill` is asynchronous:
 *
 *     while (scanner.more || (await scanner.fill())) { …read the line…; scanner.nextLine(); }
 *
 * Any byte up to a space that is not a line break counts as a blank.
 */
export class Scanner {
  /** The window. It always ends with a line break, which is added if the file lacks it. */
  bytes: Uint8Array = new Uint8Array(0);
  pos = 0;
  /** Where the current line starts in `bytes`. */
  lineStart = 0;
  /** The current line's number, from 1. */
  line: number;
  /** True in the window that holds a last line without a line break, which may be cut off. */
  unterminated = false;
  readonly input: Input;
  private windowOffset: number;
  private readonly windows: AsyncGenerator<Uint8Array, void>;

  /** `offset` must be a line's start. */
  constructor(input: Input, { offset = 0, line = 1 } = {}) {
    this.input = input;
    this.line = line;
    this.windowOffset = offset;
    this.windows = windowsOf(input.chunks(offset), LINE_BREAKS, input.name);
  }

  /** Whether the window has another line. */
  get more(): boolean {
    return this.pos < this.bytes.length;
  }

  /** The file offset of `pos`. */
  get offset(): number {
    const added = this.unterminated ? 1 : 0;
    return this.windowOffset + Math.min(this.pos, this.bytes.length - added);
  }

  get place(): ReadPlace {
    return { file: this.input.name, line: this.line };
  }

  /** Loads the next window if this one is used up. False at the end of the file. */
  async fill(): Promise<boolean> {
    if (this.more) return true;
    const { value: bytes } = await this.windows.next();
    if (!bytes) return false;
    const last = bytes[bytes.length - 1];
    this.windowOffset += this.bytes.length;
    this.unterminated = last !== LF && last !== CR;
    this.bytes = this.unterminated ? concatBytes([bytes, Uint8Array.of(LF)]) : bytes;
    const marked = this.windowOffset === 0 && bytes[0] === 0xef && bytes[1] === 0xbb;
    this.pos = this.lineStart = marked && bytes[2] === 0xbf ? 3 : 0;
    return true;
  }

  /** Skips blanks and gives the next byte, which is 10 or 13 at the line's end. */
  peek(): number {
    const { bytes } = this;
    let { pos } = this;
    let c = bytes[pos];
    while (c <= 32 && c !== 10 && c !== 13) c = bytes[++pos];
    this.pos = pos;
    return c;
  }

  /** Whether only blanks remain on the line. */
  atLineEnd(): boolean {
    return this.peek() <= 32;
  }

  /** Where the line's break is in `bytes`. */
  lineEnd(): number {
    const { bytes } = this;
    let { pos } = this;
    let c = bytes[pos];
    while (c > 13 || (c < 13 && c !== 10)) c = bytes[++pos];
    return pos;
  }

  /** Skips what remains of the line, and its break. */
  nextLine(): void {
    const { bytes } = this;
    let pos = this.lineEnd();
    if (bytes[pos++] === 13 && pos < bytes.length && bytes[pos] === 10) pos++;
    this.pos = this.lineStart = pos;
    this.line++;
  }

  text(start: number, end: number): string {
    const { bytes } = this;
    // A call of the decoder costs more than building a short ASCII word.
    let word = '';
    if (end - start <= SHORT_TEXT) {
      let pos = start;
      for (; pos < end && bytes[pos] < 128; pos++) word += String.fromCharCode(bytes[pos]);
      if (pos === end) return word;
    }
    return decoder.decode(bytes.subarray(start, end));
  }

  /** The rest of the line, trimmed. It stays on the line. */
  rest(): string {
    const start = this.pos;
    return this.text(start, (this.pos = this.lineEnd())).trim();
  }

  /** Moves past the next word and gives its start, so the word is `start` to `pos`. */
  skipWord(): number {
    this.peek();
    const { bytes, pos: start } = this;
    let pos = start;
    while (bytes[pos] > 32) pos++;
    this.pos = pos;
    return start;
  }

  /** The next word, which is empty at the line's end. */
  word(): string {
    return this.text(this.skipWord(), this.pos);
  }

  /** Reads as many numbers as there are, up to `most`, and gives their count. */
  tryNumbers(out: Float64Array, at = 0, most = out.length - at, stop = 0): number {
    return scanNumbers(this, out, at, most, stop);
  }

  /** Reads exactly `count` finite numbers. Much faster than as many calls of `number`. */
  numbers(out: Float64Array, at: number, count: number, what = 'a number'): void {
    if (scanNumbers(this, out, at, count, 0) < count) this.expected(what);
  }

  /** The next number, or NaN without moving. The byte `stop` may end it, as a blank does. */
  tryNumber(stop = 0): number {
    return scanNumbers(this, one, 0, 1, stop) === 1 ? one[0] : NaN;
  }

  number(what = 'a number'): number {
    this.numbers(one, 0, 1, what);
    return one[0];
  }

  /** Like `number`, but `nan` and `inf` are values too. Never for coordinates. */
  anyNumber(what = 'a number'): number {
    return scanNumbers(this, one, 0, 1, 0) === 1 ? one[0] : this.notFinite(what);
  }

  integer(what = 'a whole number'): number {
    const start = this.pos;
    const value = this.number(what);
    if (Number.isInteger(value)) return value;
    this.pos = start;
    return this.expected(what);
  }

  /** The number that fills `bytes` from `start` to `end`, for formats with fixed columns. */
  field(start: number, end: number, what = 'a number'): number {
    const value = parseNumber(this.bytes, start, end);
    return Number.isNaN(value) ? this.failFound(what, this.text(start, end).trim()) : value;
  }

  /** Throws for this line. A fault in a last line that has no break counts as truncation. */
  fail(reason: string, code?: ReadErrorCode): never {
    throw new ReadError(
      code ?? (this.unterminated ? 'truncated' : 'malformed'),
      reason,
      this.place,
    );
  }

  /** Throws, quoting the word that stands where `what` should. */
  expected(what: string): never {
    return this.failFound(what, this.word());
  }

  private failFound(what: string, found: string): never {
    const shown = found.slice(0, 40).replace(/\p{Cc}/gu, '?');
    return this.fail(`expected ${what} but found ${shown ? `"${shown}"` : 'nothing'}`);
  }

  private notFinite(what: string): number {
    const word = this.word();
    const match = NOT_FINITE.exec(word) ?? this.failFound(what, word);
    return match[2] ? Number(`${match[1]}Infinity`) : NaN;
  }
}
