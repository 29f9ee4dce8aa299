import type { Input } from '../../io/input.ts';
import type { Scanner } from '../../io/scanner.ts';
import { linesBefore, viewOf } from '../../io/words.ts';
import type { AtomFrame } from '../../types.ts';
import { textFrames } from '../frames/text-frames.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { atContent, expectContent, lineText, toContent } from '../table/lines.ts';
import { readV2000 } from './v2000.ts';
import { readV3000 } from './v3000.ts';

/** A `> <name>` item. Its lines are joined with line feeds. */
type Item = [name: string, text: string];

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
      while (!skipRecord(scanner) && (await scanner.fill()));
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
  if (!atContent(scanner) && !(await toContent(scanner))) return undefined;
  // Any line of the header may be blank, so the counts line is known by its look.
  const first = { line: scanner.line, text: lineText(scanner) };
  let { text } = first;
  for (let seen = 0; !isCounts(text, scanner.line - start, seen); seen++) {
    scanner.nextLine();
    if (!atContent(scanner)) await expectContent(scanner, 'the numbers of atoms and bonds');
    text = lineText(scanner);
  }
  const title = scanner.line - first.line >= HEADER_LINES ? first.text : '';
  const molecule = /V3000/i.test(text)
    ? await readV3000(scanner)
    : await readV2000(scanner, scanner.text(scanner.lineStart, scanner.lineEnd()), () => {
        if (index > 0) scanner.fail('the file ends before "M  END"', 'truncated');
        context.warn('The file has no "M  END", so it may be cut off.');
      });
  const frame = molecule.finish(context);
  const items: Item[] = [];
  while (!readItems(scanner, items) && (await scanner.fill()));
  frame.properties = propertiesOf(title, items);
  return frame;
}

function isCounts(text: string, lines: number, seen: number): boolean {
  if (seen === HEADER_LINES || /^\d[\d\s]*\sV[23]000$/i.test(text)) return true;
  return lines >= HEADER_LINES && /^\d[\d\s]{3,}$/.test(text);
}

function propertiesOf(title: string, items: Item[]): AtomFrame['properties'] {
  const properties: AtomFrame['properties'] = title ? { title } : {};
  // A text or number assigned to "__proto__" is ignored, so the names are harmless.
  for (const [name, text] of items)
    properties[name] = PLAIN_NUMBER.test(text) ? Number(text) : text;
  return properties;
}

function atRecordEnd(scanner: Scanner): boolean {
  const { bytes } = scanner;
  return (
    scanner.peek() === DOLLAR &&
    scanner.pos + 4 < bytes.length &&
    bytes[scanner.pos + 1] === DOLLAR &&
    bytes[scanner.pos + 2] === DOLLAR &&
    bytes[scanner.pos + 3] === DOLLAR
  );
}

/** Moves past `$$$$`. False if the window ends first. */
function readItems(scanner: Scanner, items: Item[]): boolean {
  while (scanner.more) {
    const ends = atRecordEnd(scanner);
    const c = scanner.peek();
    const item = items.at(-1);
    if (c === GREATER || (item && c > 32 && !ends)) {
      const text = scanner.rest();
      const heading = c === GREATER ? /^>[^<]*<([^>]*)>/.exec(text) : null;
      if (heading) items.push([heading[1], '']);
      else if (item) item[1] = item[1] ? `${item[1]}\n${text}` : text;
    }
    scanner.nextLine();
    if (ends) return true;
  }
  return false;
}

/** The same without reading anything: it goes from one line with a dollar sign to the next. */
function skipRecord(scanner: Scanner): boolean {
  const { bytes } = scanner;
  const view = viewOf(bytes);
  while (scanner.more) {
    const { lines, start } = linesBefore(view, scanner.pos, DOLLAR);
    scanner.line += lines;
    scanner.pos = scanner.lineStart = start;
    if (!scanner.more) break;
    const ends = atRecordEnd(scanner);
    scanner.nextLine();
    if (ends) return true;
  }
  return false;
}
