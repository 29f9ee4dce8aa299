import { checkLimit, LIMITS } from '../../io/limits.ts';
import { parseNumber } from '../../io/numbers.ts';
import type { ShortCut } from '../../io/row-blocks.ts';
import type { Scanner } from '../../io/scanner.ts';
import { lineEndFrom, viewOf } from '../../io/words.ts';

const HASH = 35;
const encoder = new TextEncoder();
const wordBytes = new Uint8Array(127);

/** Moves to the start of the next line that is not blank. False at the end of the file. */
export async function toContent(scanner: Scanner): Promise<boolean> {
  while (scanner.more || (await scanner.fill())) {
    if (atContent(scanner)) return true;
    scanner.nextLine();
  }
  return false;
}

/** Whether `toContent` would stay here. It spares a wait, where frames are small and many. */
export function atContent(scanner: Scanner): boolean {
  const found = scanner.more && !scanner.atLineEnd();
  if (found) scanner.pos = scanner.lineStart;
  return found;
}

/** Like `toContent`, where the file must go on with `what`. */
export async function expectContent(scanner: Scanner, what: string): Promise<void> {
  if (!(await toContent(scanner))) scanner.fail(`the file ends before ${what}`, 'truncated');
}

/** The current line, trimmed, without moving. */
export function lineText(scanner: Scanner): string {
  return scanner.text(scanner.lineStart, scanner.lineEnd()).trim();
}

/** The current line's words up to a `#` comment, without moving. */
export function lineWords(scanner: Scanner): string[] {
  const words = lineText(scanner)
    .replace(/(^|\s)#.*/s, '')
    .trim()
    .split(/\s+/, LIMITS.columns + 1);
  checkLimit(words.length, LIMITS.columns, 'columns', scanner.place);
  return words[0] ? words : [];
}

/** The next line that is not blank, which must start with `count` numbers. */
export async function readNumbers(
  scanner: Scanner,
  count: number,
  what: string,
): Promise<number[]> {
  await expectContent(scanner, what);
  const numbers = Array.from({ length: count }, () => scanner.number(what));
  scanner.nextLine();
  return numbers;
}

/** A count of atoms or bonds at the scanner's place. */
export function readCount(scanner: Scanner, things = 'atoms'): number {
  const count = scanner.integer(`the number of ${things}`);
  if (count < 0) scanner.fail(`the number of ${things} is negative`);
  checkLimit(count, LIMITS.atoms, things, scanner.place);
  return count;
}

/** Whether the scanner stands on a row, not on a blank line or a `#` comment. */
export function atRow(scanner: Scanner): boolean {
  const c = scanner.peek();
  return c > 32 && c !== HASH;
}

/** Passes `count` rows, calling `visit` at the first word of each that `usual` does not take. */
export async function eachRow(
  scanner: Scanner,
  count: number,
  things: string,
  visit?: () => void,
  usual?: ShortCut,
): Promise<void> {
  for (let row = 0; row < count; row = visitWindow(scanner, row, count, visit, usual)) {
    if (!scanner.more && !(await scanner.fill())) failShort(scanner, row, count, things);
  }
}

function visitWindow(
  scanner: Scanner,
  from: number,
  count: number,
  visit?: () => void,
  usual?: ShortCut,
): number {
  const view = viewOf(scanner.bytes);
  let row = from;
  for (; row < count && scanner.more; scanner.nextLine()) {
    if (usual && ((row += usual(count - row)) === count || !scanner.more)) break;
    if (!atRow(scanner)) continue;
    visit?.();
    scanner.pos = lineEndFrom(view, scanner.pos);
    row++;
  }
  return row;
}

export function failShort(scanner: Scanner, found: number, count: number, things: string): never {
  return scanner.fail(`the file ends after ${found} of ${count} ${things}`, 'truncated');
}

/** A word's value by the scanner's rules, or NaN. */
export function toNumber(word: string): number {
  const { read, written } = encoder.encodeInto(word, wordBytes);
  return read === word.length ? parseNumber(wordBytes, 0, written) : NaN;
}

/** Whether a word can stand in a column of numbers. */
export function isNumeric(word: string): boolean {
  return /^[+-]?((\d+\.?\d*|\.\d+)(([ed]|\*\^)[+-]?\d+|[+-]\d{3})?|nan|inf(inity)?)$/i.test(
    word.slice(0, 64),
  );
}
