import type { Input } from '../../io/input.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame } from '../../types.ts';
import { textFrames } from '../frames/text-frames.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { expectContent, lineText, toContent } from '../table/lines.ts';
import { readV2000 } from './v2000.ts';
import { readV3000 } from './v3000.ts';

const DOLLAR = 36;
const GREATER = 62;
const HEADER_LINES = 3;
const PLAIN_NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;

/** Reads MOL and SD files. Each record is a frame. */
export async function readSdf(input: Input, context: AtomContext): Promise<AtomFrames> {
  return textFrames(input, context, {
    read: (scanner, index) => readRecord(scanner, index, context),
    async skip(scanner) {
      if (!(await toContent(scanner))) return false;
      await eachLineOfRecord(scanner);
      return true;
    },
  });
}

async function readRecord(
  scanner: Scanner,
  index: number,
  context: AtomContext,
): Promise<AtomFrame | undefined> {
  const { line: start } = scanner;
  if (!(await toContent(scanner))) return undefined;
  // Any line of the header may be blank, so the counts line is known by its look.
  const first = { line: scanner.line, text: lineText(scanner) };
  let { text } = first;
  for (let seen = 0; !isCounts(text, scanner.line - start, seen); seen++) {
    scanner.nextLine();
    await expectContent(scanner, 'the numbers of atoms and bonds');
    text = lineText(scanner);
  }
  const title = scanner.line - first.line >= HEADER_LINES ? first.text : '';
  const molecule = /V3000/i.test(text)
    ? await readV3000(scanner)
    : await readV2000(scanner, () => {
        if (index > 0) scanner.fail('the file ends before "M  END"', 'truncated');
        context.warn('The file has no "M  END", so it may be cut off.');
      });
  const frame = molecule.finish(context);
  frame.properties = await readData(scanner, title);
  return frame;
}

function isCounts(text: string, linesBefore: number, seen: number): boolean {
  if (seen === HEADER_LINES || /^\d[\d\s]*\sV[23]000$/i.test(text)) return true;
  return linesBefore >= HEADER_LINES && /^\d[\d\s]{3,}$/.test(text);
}

/** The title and the `> <name>` items. A value's lines are joined with line feeds. */
async function readData(scanner: Scanner, title: string): Promise<AtomFrame['properties']> {
  const items = new Map<string, string>();
  let name: string | undefined;
  await eachLineOfRecord(scanner, () => {
    const text = lineText(scanner);
    const heading = scanner.peek() === GREATER ? /^>[^<]*<([^>]*)>/.exec(text) : null;
    if (heading) items.set((name = heading[1]), '');
    else if (name !== undefined)
      items.set(name, items.get(name) ? `${items.get(name)}\n${text}` : text);
  });
  const entries = [...items].map(([key, text]) => [
    key,
    PLAIN_NUMBER.test(text) ? Number(text) : text,
  ]);
  return Object.fromEntries(title ? [['title', title], ...entries] : entries);
}

/** Calls `visit` on each line that is not blank, and moves past `$$$$`. */
async function eachLineOfRecord(scanner: Scanner, visit?: () => void): Promise<void> {
  while (scanner.more || (await scanner.fill())) {
    const c = scanner.peek();
    const ends = c === DOLLAR && lineText(scanner).startsWith('$$$$');
    if (c > 32 && !ends) visit?.();
    scanner.nextLine();
    if (ends) return;
  }
}
