import type { Input } from '../../io/input.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame, TextColumn } from '../../types.ts';
import { ELEMENT_SYMBOLS } from '../elements.ts';
import { textFrames } from '../frames/text-frames.ts';
import { elementsOfLabels } from '../guess-element.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { AtomTable, POSITION_FIELDS, type Field } from '../table/atom-table.ts';
import { findVectors, isText, lookUp, numbersOf } from '../table/columns.ts';
import {
  atRow,
  eachRow,
  expectContent,
  isNumeric,
  lineText,
  lineWords,
  readCount,
  toContent,
} from '../table/lines.ts';
import { readRows } from '../table/read-rows.ts';
import { sortById } from '../table/sort-by-id.ts';
import { applyTypes } from '../type-elements.ts';
import { parseComment, type Comment } from './comment-line.ts';

/** LAMMPS writes this comment, and type numbers where others write atomic numbers. */
const LAMMPS_TITLE = /^Atoms\. Timestep:/;
/** OVITO writes a type without a name as its number, or as "Type_1". */
const NUMBERED = /^(?:type[_ ]?)?(\d+)$/i;

export async function readXyz(input: Input, context: AtomContext): Promise<AtomFrames> {
  return textFrames(input, context, {
    read: (scanner) => readFrame(scanner, context),
    async skip(scanner) {
      const count = await readHeader(scanner);
      if (count !== undefined) await eachRow(scanner, count, 'atoms');
      return count !== undefined;
    },
  });
}

function atAtom(scanner: Scanner): boolean {
  const words = lineWords(scanner);
  return words.length >= 4 && !/^[\d-]*\./.test(words[0]) && words.slice(1, 4).every(isNumeric);
}

/** Gives the atom count and moves to the first atom, calling `onComment` on the comment's line. */
async function readHeader(scanner: Scanner, onComment?: () => void): Promise<number | undefined> {
  if (!(await toContent(scanner))) return undefined;
  const count = readCount(scanner);
  if (!Number.isNaN(scanner.tryNumber())) scanner.fail('expected the number of atoms alone');
  scanner.nextLine();
  if (!(await scanner.fill())) scanner.fail('the file ends before its atoms', 'truncated');
  if (scanner.atLineEnd() && count > 0) {
    // An empty comment, unless what follows is no atom: then the blank line is only spacing.
    await expectContent(scanner, 'its atoms');
    const text = lineText(scanner);
    if (!text.includes('=') && /^\S+(\s+[-+.\d*]\S*){3}/.test(text)) return count;
    if (/^[a-z]{1,2}\s+[-+.\d]/i.test(text) && !text.includes('=')) return count;
  }
  onComment?.();
  scanner.nextLine();
  return count;
}

async function readFrame(scanner: Scanner, context: AtomContext): Promise<AtomFrame | undefined> {
  let comment: Comment = { properties: {} };
  const count = await readHeader(scanner, () => {
    comment = parseComment(lineText(scanner), scanner);
  });
  if (count === undefined) return undefined;
  const { cell, properties } = comment;
  if (count > 0) await expectContent(scanner, 'its atoms');
  const fields = comment.fields ?? undeclaredFields(count > 0 ? lineWords(scanner) : []);
  const table = new AtomTable(scanner, fields, { rows: count });
  const required = comment.fields ? undefined : 4;
  await readRows(scanner, table, count, { required, surplus: context.warn });
  await refuseFurtherAtoms(scanner, count);

  const frame = { ...table.finish(), cell, properties };
  sortById(frame, context);
  nameElements(frame, context);
  findVectors(frame);
  return frame;
}

/** Columns after the position are named by their place and typed by the first row. */
function undeclaredFields(words: string[]): Field[] {
  const extras = words.slice(4).map((word, at): Field => ({
    name: `column${at + 5}`,
    kind: isNumeric(word) ? 'real' : 'text',
  }));
  return [{ name: 'species', kind: 'text' }, ...POSITION_FIELDS, ...extras];
}

/** Catches a count that is too low. It never waits for bytes that have yet to arrive. */
async function refuseFurtherAtoms(scanner: Scanner, count: number): Promise<void> {
  const arrived = scanner.more || scanner.offset < scanner.input.head.length;
  if (!arrived || !(await scanner.fill())) return;
  if (atRow(scanner) && atAtom(scanner)) scanner.fail(`there are more than ${count} atoms`);
  scanner.pos = scanner.lineStart;
}

function nameElements(frame: AtomFrame, context: AtomContext): void {
  const { columns, elements } = frame;
  const key = ['species', 'element', 'symbols'].find((name) => isText(columns[name]));
  const numbers = numbersOf(columns.Z ?? columns.numbers);
  if (key) {
    const species = columns[key] as TextColumn;
    delete columns[key];
    readSpecies(frame, species, context);
  } else if (numbers) elements.set(numbers.map((number) => (ELEMENT_SYMBOLS[number] ? number : 0)));
  applyTypes(frame, context);
}

function readSpecies(frame: AtomFrame, species: TextColumn, context: AtomContext): void {
  const { codes, labels } = species;
  const { columns, elements } = frame;
  if (labels.length > 0 && labels.every((label) => NUMBERED.test(label))) {
    const numbers = labels.map((label) => Number(NUMBERED.exec(label)![1]));
    // Hydrogen with helium is far less likely than types 1 and 2.
    const counted = numbers.length > 1 && numbers.every((n) => n <= numbers.length);
    const called = labels.some((label) => /^t/i.test(label));
    const fromLammps = LAMMPS_TITLE.test(String(frame.properties?.title));
    const areTypes =
      fromLammps ||
      counted ||
      called ||
      context.typeElements ||
      numbers.some((n) => !ELEMENT_SYMBOLS[n]);
    if (!areTypes) return lookUp(elements, codes, numbers);
    const types = numbers.some((n) => n > 255) ? Int32Array : Uint8Array;
    columns.type ??= new types(codes.length).map((_, row) => numbers[codes[row]]);
    return;
  }
  const known = elementsOfLabels(labels, context);
  lookUp(elements, codes, known);
  const saysMore = (label: string, at: number): boolean =>
    label.toLowerCase() !== ELEMENT_SYMBOLS[known[at]].toLowerCase();
  if (labels.some(saysMore)) columns[columns.name ? 'species' : 'name'] = species;
}
