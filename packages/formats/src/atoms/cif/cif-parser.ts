import { checkLimit, LIMITS } from '../../io/limits.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { AtomContext } from '../reader.ts';
import { CifBlock, isWanted, keyOf, unquoted, type CifItem } from './cif-block.ts';
import { SiteLoop } from './site-loop.ts';

const [DOUBLE_QUOTE, HASH, QUOTE, COMMA, SEMICOLON, UNDERSCORE] = [34, 35, 39, 44, 59, 95];
/** All wanted tags start with one of a, c, g and s, so the rest need no string. */
const WANTED_INITIALS = [97, 99, 103, 115];
const MOST_VALUES = 20_000_000;
const LONGEST_TEXT = 2 ** 12;

const isBreak = (byte: number): boolean => byte === 10 || byte === 13;

/** The grammar of CIF 1.1, fed a window at a time. Unwanted values are passed without a copy. */
export class CifParser {
  private readonly blocks: CifBlock[] = [];
  private block = new CifBlock('');
  /** The tags that values go to in turn; nothing for those that are not wanted. */
  private items: (CifItem | undefined)[] = [];
  private state: 'tags' | 'loop' | 'pair' | 'idle' = 'idle';
  private column = 0;
  private skipping = false;
  private sites?: SiteLoop;
  /** The text field that is being read. */
  private text?: string;
  private valueLine = 0;
  /** Blanks that were put before every line, as seen at `data_`. */
  private indent = 0;
  private readonly scanner: Scanner;
  private readonly context: AtomContext;

  constructor(scanner: Scanner, context: AtomContext) {
    this.scanner = scanner;
    this.context = context;
  }

  scanWindow(): void {
    const { scanner } = this;
    const { bytes } = scanner;
    while (scanner.more) {
      if (this.text !== undefined) {
        this.continueText();
        continue;
      }
      this.sites?.scan();
      if (!scanner.more) return;
      const c = scanner.peek();
      if (c <= 32 || c === HASH) scanner.nextLine();
      else if (c === UNDERSCORE) this.readTag();
      else if (c === SEMICOLON && this.inFirstColumn) this.openText();
      else if (c < 65 || bytes[scanner.pos + 4] !== UNDERSCORE || !this.readKeyword())
        this.readValue(c);
    }
  }

  finish(): CifBlock[] {
    if (this.sites) {
      this.block.ending = this.sites.field > 0 ? 'in a row' : 'after a row';
      this.sites.field = 0;
    } else if (this.text !== undefined || this.state === 'pair' || this.state === 'tags') {
      this.context.warn('The file ends before a value, so it may be cut off.');
    }
    this.endStatement(true);
    this.startBlock('');
    return this.blocks;
  }

  private startBlock(name: string): void {
    if (this.block.items.size > 0 || this.block.sites) this.blocks.push(this.block);
    this.block = new CifBlock(name);
  }

  private endStatement(atEnd = false): void {
    const { sites, scanner } = this;
    if (sites ? sites.field > 0 : this.column > 0) {
      const reason = `the last row of the ${this.items.find(Boolean)?.tag} loop lacks values`;
      scanner.fail(reason, atEnd ? 'truncated' : 'malformed');
    }
    if (sites) this.block.sites = sites.table.finish();
    this.sites = undefined;
    this.skipping = false;
    this.items = [];
    this.state = 'idle';
  }

  private readKeyword(): boolean {
    const { scanner } = this;
    const start = scanner.pos;
    const keyword = /^(?:data_(.*)|(loop_)|save_.*|stop_)$/i.exec(scanner.word());
    if (!keyword) scanner.pos = start;
    else this.endStatement();
    if (keyword?.[1] !== undefined) {
      this.startBlock(keyword[1]);
      this.indent = start - scanner.lineStart;
    }
    if (keyword?.[2]) this.state = 'tags';
    return keyword !== null;
  }

  private readTag(): void {
    const { scanner } = this;
    if (this.state !== 'tags') {
      this.endStatement();
      this.state = 'pair';
    }
    const start = scanner.skipWord() + 1;
    const tag = WANTED_INITIALS.includes(scanner.bytes[start] | 32)
      ? scanner.text(start, scanner.pos)
      : '';
    const key = keyOf(tag);
    const item = isWanted(tag) ? { tag, values: [], line: scanner.line } : undefined;
    if (item) this.block.items.set(key, item);
    checkLimit(this.items.push(item), LIMITS.columns, 'columns', scanner.place);
  }

  private startRows(): void {
    const keys = this.items.map((item) => item?.tag.toLowerCase());
    this.state = 'loop';
    this.skipping = !keys.some(Boolean);
    if (!keys.every(Boolean) || !keys.includes('atom_site.cartn_x')) return;
    if (!keys.includes('atom_site.cartn_y') || !keys.includes('atom_site.cartn_z')) {
      this.scanner.fail('atom_site lacks Cartn_y or Cartn_z');
    }
    const names = this.items.map((item) => item!.tag.slice('atom_site.'.length));
    this.sites = new SiteLoop(this.scanner, names, this.context);
  }

  private readValue(first: number): void {
    const { scanner } = this;
    if (this.state === 'tags') return this.startRows();
    if (this.skipping) return scanner.nextLine();
    const { bytes, pos: start } = scanner;
    if (first === QUOTE || first === DOUBLE_QUOTE) {
      // A quote ends the value only before a blank. One that never does ends with its line.
      let end = start + 1;
      while (!isBreak(bytes[end]) && (bytes[end] !== first || bytes[end + 1] > 32)) end++;
      scanner.pos = isBreak(bytes[end]) ? end : end + 1;
      return this.take(this.wants ? scanner.text(start + 1, end).trim() : '');
    }
    scanner.skipWord();
    // People leave the quotes off `x, y, z`.
    const isOperator =
      bytes[scanner.pos - 1] === COMMA && this.items[this.column]?.tag.endsWith('xyz');
    while (isOperator && bytes[scanner.pos - 1] === COMMA && !scanner.atLineEnd())
      scanner.skipWord();
    this.take(this.wants ? unquoted(scanner.text(start, scanner.pos)) : '');
  }

  private get inFirstColumn(): boolean {
    const column = this.scanner.pos - this.scanner.lineStart;
    return column === 0 || column === this.indent;
  }

  private get wants(): boolean {
    return this.items[this.column] !== undefined;
  }

  private take(value: string): void {
    const { scanner } = this;
    const values = this.items[this.column]?.values;
    if (this.sites) return this.sites.add(value);
    if (this.state === 'idle') {
      // And off `P 21/c`.
      if (scanner.line === this.valueLine) values?.push(`${values.pop()} ${value}`);
      else this.context.warn(`Values that belong to no tag were left out (line ${scanner.line}).`);
      return;
    }
    if (values && values.push(value) > MOST_VALUES / this.items.length) {
      checkLimit(values.length * this.items.length, MOST_VALUES, 'values in a loop', scanner.place);
    }
    this.valueLine = scanner.line;
    if (this.state === 'pair') this.state = 'idle';
    else if (!this.skipping) this.column = (this.column + 1) % this.items.length;
  }

  private openText(): void {
    if (this.state === 'tags') this.startRows();
    this.scanner.pos++;
    this.text = this.wants ? this.scanner.rest() : '';
    this.scanner.nextLine();
  }

  private continueText(): void {
    const { scanner } = this;
    const text = this.text!;
    if (scanner.peek() === SEMICOLON && this.inFirstColumn) {
      scanner.pos++;
      this.text = undefined;
      return this.take(text.trim());
    }
    if (this.wants && text.length < LONGEST_TEXT) this.text = `${text} ${scanner.rest()}`.trim();
    scanner.nextLine();
  }
}
