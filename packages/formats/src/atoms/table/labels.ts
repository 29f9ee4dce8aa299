import { checkLimit } from '../../io/limits.ts';
import type { Scanner } from '../../io/scanner.ts';
import { PairCache } from './pair-cache.ts';

const MOST_LABELS = 4_000_000;
const decoder = new TextDecoder();

/** The text of up to eight bytes, packed with the last in the lowest byte of `low`. */
export function unpackText(low: number, high = 0): string {
  const bytes: number[] = [];
  for (let shift = 56; shift >= 0; shift -= 8) {
    const byte = ((shift < 32 ? low : high) >>> (shift & 31)) & 255;
    if (byte !== 0) bytes.push(byte);
  }
  const ascii = ((low | high) & 0x80808080) === 0;
  return ascii ? String.fromCharCode(...bytes) : decoder.decode(Uint8Array.from(bytes));
}

/** Numbers the distinct texts of a column in the order that they are met. */
export class Labels {
  readonly list: string[] = [];
  /** Turns what the file says into the label. */
  clean = (written: string): string => written.trim();
  /** The code of a packed text. */
  readonly packed = new PairCache((low, high) => this.code(this.clean(unpackText(low, high))));
  private readonly codes = new Map<string, number>();
  private readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  code(text: string): number {
    let code = this.codes.get(text);
    if (code === undefined) {
      code = this.list.push(text) - 1;
      checkLimit(code, MOST_LABELS, 'different texts in one column', { file: this.file });
      this.codes.set(text, code);
    }
    return code;
  }

  /** The code of the word that starts at the scanner's place. */
  read(scanner: Scanner): number {
    const { bytes, pos: start } = scanner;
    let pos = start;
    let low = 0;
    let high = 0;
    for (let c = bytes[pos]; c > 32; c = bytes[++pos]) {
      high = (high << 8) | (low >>> 24);
      low = (low << 8) | c;
    }
    scanner.pos = pos;
    if (pos - start <= 8) return this.packed.get(low, high);
    return this.code(this.clean(scanner.text(start, pos)));
  }
}
