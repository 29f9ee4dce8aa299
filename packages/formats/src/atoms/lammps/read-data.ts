import { Growable } from '../../io/growable.ts';
import type { Input } from '../../io/input.ts';
import { rowPattern, shortCut, type TakeBlock } from '../../io/row-blocks.ts';
import { Scanner } from '../../io/scanner.ts';
import type { AtomFrame, Bonds, NumberColumn } from '../../types.ts';
import { textFrames } from '../frames/text-frames.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { AtomTable, AXES, type Field } from '../table/atom-table.ts';
import { numbersOf } from '../table/columns.ts';
import { atRow, eachRow, expectContent, lineText, lineWords, toContent } from '../table/lines.ts';
import { readRows } from '../table/read-rows.ts';
import { rowOfId, sortById } from '../table/sort-by-id.ts';
import type { TypeFacts } from '../type-elements.ts';
import { columnsOf } from './atom-styles.ts';
import { atSection, readDataHeader, type DataHeader } from './data-header.ts';
import { finishFrame, kindOf } from './finish-frame.ts';

const SAMPLED_ROWS = 32;
/** Sections that say nothing about an atom or a bond. */
const FORCE_FIELD = /Coeffs$|Type Labels$|^(Angles|Dihedrals|Impropers|CMAP)$/;

export async function readLammpsData(input: Input, context: AtomContext): Promise<AtomFrames> {
  return textFrames(input, context, { read: (scanner) => readSections(scanner, context) });
}

async function readSections(scanner: Scanner, context: AtomContext): Promise<AtomFrame> {
  const header = await readDataHeader(scanner);
  const facts: Required<TypeFacts> = { masses: new Map(), labels: new Map() };
  let frame: AtomFrame | undefined;
  while (await toContent(scanner)) {
    const name = lineWords(scanner).join(' ');
    if (name && !atSection(scanner)) scanner.fail('a section has more rows than the header says');
    if (!frame && (name === 'Velocities' || name === 'Bonds'))
      scanner.fail(`${name} must follow Atoms`);
    const hint = lineText(scanner).split('#')[1]?.trim() ?? '';
    scanner.nextLine();
    if (name === 'Atoms') frame = await readAtomRows(scanner, header, hint, context);
    else if (name === 'Velocities') await readVelocities(scanner, frame!);
    else if (name === 'Bonds') frame!.bonds = await readBonds(scanner, header.bonds, frame!);
    else if (name === 'Masses') await eachSectionRow(scanner, () => readMass(scanner, facts));
    else if (name === 'Atom Type Labels') {
      await eachSectionRow(scanner, () => facts.labels.set(scanner.word(), scanner.word()));
    } else if (name) {
      if (!FORCE_FIELD.test(name)) context.warn(`The section "${name.slice(0, 40)}" was left out.`);
      await eachSectionRow(scanner);
    }
  }
  if (!frame) return scanner.fail('the file ends before its Atoms section', 'truncated');
  if (header.bonds > 0 && !frame.bonds) {
    context.warn(
      'The header counts bonds, but there is no Bonds section; the file may be cut off.',
    );
  }
  frame.cell = header.cell;
  frame.properties = header.title ? { title: header.title } : {};
  return finishFrame(frame, context, facts);
}

/** Passes the rows up to the next section, whose name is never followed by a number. */
async function eachSectionRow(scanner: Scanner, visit?: () => void): Promise<void> {
  for (; scanner.more || (await scanner.fill()); scanner.nextLine()) {
    if (atSection(scanner) && !/^\S+\s+[-+.\d]/.test(lineText(scanner))) return;
    if (visit && atRow(scanner)) visit();
  }
}

function readMass(scanner: Scanner, { masses, labels }: Required<TypeFacts>): void {
  const type = scanner.word();
  const mass = scanner.number('a mass');
  const comment = scanner.rest().replace(/^#\s*/, '');
  // Rows may give a type by its number or by its label.
  masses.set(type, mass).set(labels.get(type) ?? type, mass);
  if (comment && !labels.has(type)) labels.set(type, comment);
}

async function readAtomRows(
  scanner: Scanner,
  { atoms, types }: DataHeader,
  hint: string,
  context: AtomContext,
): Promise<AtomFrame> {
  await expectContent(scanner, 'its atoms');
  const ahead = new Scanner(scanner.input, { offset: scanner.offset, line: scanner.line });
  const rows: string[][] = [];
  const sampled = Math.min(atoms, context.atomStyle ? 1 : SAMPLED_ROWS);
  await eachRow(ahead, sampled, 'atoms', () => void rows.push(lineWords(ahead)));
  const fields = columnsOf({ hint, rows, types }, scanner, context).map((name, at): Field => {
    const axis = AXES.find((candidate) => candidate === name);
    return { name, kind: axis ?? kindOf(name, name === 'type' ? rows[0][at] : undefined) };
  });
  const table = new AtomTable(scanner, fields, { rows: atoms });
  await readRows(scanner, table, atoms);
  const frame = table.finish();
  sortById(frame, context);
  return frame;
}

function idsOf({ columns }: AtomFrame, scanner: Scanner): NumberColumn {
  return numbersOf(columns.id) ?? scanner.fail('this section needs atoms with unique ids');
}

async function readVelocities(scanner: Scanner, frame: AtomFrame): Promise<void> {
  await expectContent(scanner, 'its velocities');
  // Spheres add their spin; other styles add what their manual says.
  const width = lineWords(scanner).length;
  const spin = frame.columns.diameter && width === 7;
  const names = AXES.map((axis) => `v${axis}`);
  while (names.length < width - 1) {
    names.push(spin ? `omega${AXES[names.length - 3]}` : `velocity${names.length + 1}`);
  }
  const fields = ['id', ...names].map((name): Field => ({ name, kind: kindOf(name) }));
  const table = new AtomTable(scanner, fields, { rows: frame.count });
  await readRows(scanner, table, frame.count, { things: 'velocities' });
  const moving = table.finish();
  // Without ids, rows match by their order.
  if (frame.columns.id) {
    sortById(moving, { warn: () => scanner.fail('an atom has two velocities') });
    const [ids, theirs] = [idsOf(frame, scanner), idsOf(moving, scanner)];
    if (ids.some((id, row) => id !== theirs[row])) scanner.fail('a velocity belongs to no atom');
  }
  for (const name of names) frame.columns[name] = moving.columns[name];
}

async function readBonds(scanner: Scanner, count: number, frame: AtomFrame): Promise<Bonds> {
  const ids = idsOf(frame, scanner);
  const room = Math.min(count, (scanner.input.size ?? 0) / 8, 8 * frame.count);
  const pairs = new Growable(Uint32Array, 2 * Math.floor(room));
  const ends = new Float64Array(2);
  /** A row ends with its two atoms. */
  const take: TakeBlock = (values, rows, width) => {
    const found = findEnds(values, rows, width, ids, pairs.reserve(2 * rows), pairs.length);
    if (found) pairs.length += 2 * rows;
    return found;
  };
  function readBond(): void {
    scanner.skipWord();
    scanner.skipWord();
    scanner.numbers(ends, 0, 2, "an atom's id");
    if (take(ends, 1, 2)) return;
    const missing = ends.find((id) => rowOfId(ids, id) < 0);
    scanner.fail(`a bond joins atom ${missing}, which is not in the file`);
  }
  await eachRow(scanner, count, 'bonds', readBond, shortCut(scanner, rowPattern(4), take));
  return { pairs: pairs.finish(), complete: true };
}

function findEnds(
  values: Float64Array,
  rows: number,
  width: number,
  ids: NumberColumn,
  out: Uint32Array,
  to: number,
): boolean {
  for (let end = width; end <= rows * width; end += width, to += 2) {
    const a = (out[to] = rowOfId(ids, values[end - 2]));
    const b = (out[to + 1] = rowOfId(ids, values[end - 1]));
    if (a < 0 || b < 0) return false;
  }
  return true;
}
