import type { Input } from '../../io/input.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame } from '../../types.ts';
import { toVectors } from '../cell.ts';
import { ELEMENT_SYMBOLS } from '../elements.ts';
import { textFrames } from '../frames/text-frames.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { AtomTable, AXES, POSITION_FIELDS, type Field } from '../table/atom-table.ts';
import { isText, lookUp } from '../table/columns.ts';
import { eachRow, expectContent, isNumeric, lineText, toContent } from '../table/lines.ts';
import { readRows } from '../table/read-rows.ts';
import { applyTypes } from '../type-elements.ts';
import { elementOfSpecies, readVaspHeader, vaspWords, type VaspHeader } from './vasp-header.ts';

const SELECTIVE = AXES.map((axis): Field => ({ name: `selective_${axis}`, kind: 'flag' }));
const VELOCITIES = AXES.map((axis): Field => ({ name: `v${axis}`, kind: 'real' }));
const CONFIGURATION = /^(direct|cartesian)(\s+configuration|$)|^konfig/i;
const LATTICE_VELOCITY_LINES = 8;

export async function readPoscar(input: Input, context: AtomContext): Promise<AtomFrames> {
  return textFrames(input, context, {
    async read(scanner) {
      await expectContent(scanner, 'its title');
      const header = await readVaspHeader(scanner, scanner.line > 1);
      const frame = await readPositions(scanner, header, context);
      await readVelocities(scanner, frame, context);
      return frame;
    },
  });
}

/** Where the cell changes each frame has a header; else the latest one holds. */
export async function readXdatcar(input: Input, context: AtomContext): Promise<AtomFrames> {
  const headers: VaspHeader[] = [];
  async function headerOf(scanner: Scanner, index: number): Promise<VaspHeader | undefined> {
    const { line } = scanner;
    if (!(await toContent(scanner))) return undefined;
    const continues = index > 0 && (CONFIGURATION.test(lineText(scanner)) || atVector(scanner));
    const header = continues
      ? headers[index - 1]
      : await readVaspHeader(scanner, scanner.line > line);
    return (headers[index] = header);
  }
  return textFrames(input, context, {
    async read(scanner, index) {
      const header = await headerOf(scanner, index);
      return header && readPositions(scanner, header, context);
    },
    async skip(scanner, index) {
      const header = await headerOf(scanner, index);
      if (!header) return false;
      await readMode(scanner);
      await eachRow(scanner, header.count, 'atoms');
      return true;
    },
  });
}

function atVector(scanner: Scanner): boolean {
  const words = vaspWords(scanner);
  return words.length >= 3 && words.slice(0, 3).every(isNumeric);
}

/** The line that says how positions are given. It may be blank, which means direct. */
async function readMode(scanner: Scanner): Promise<string> {
  await expectContent(scanner, 'its atoms');
  if (atVector(scanner)) return '';
  const mode = lineText(scanner);
  scanner.nextLine();
  await expectContent(scanner, 'its atoms');
  return mode;
}

async function readPositions(
  scanner: Scanner,
  header: VaspHeader,
  context: AtomContext,
): Promise<AtomFrame> {
  const { count, title, scales } = header;
  let mode = await readMode(scanner);
  const selective = /^s/i.test(mode);
  if (selective) mode = await readMode(scanner);
  const cell = structuredClone(header.cell);
  const cartesian = /^(c|k(?!onfig))/i.test(mode);
  const vectors = toVectors([scales[0], 0, 0, 0, scales[1], 0, 0, 0, scales[2]]);

  const fields = selective ? [...POSITION_FIELDS, ...SELECTIVE] : [...POSITION_FIELDS];
  const required = fields.length;
  const labelled =
    header.symbols.length === 0 && elementOfSpecies(vaspWords(scanner)[required] ?? '');
  if (labelled) fields.push({ name: 'name', kind: 'text' });
  const basis = cartesian ? { ...cell, vectors } : cell;
  const table = new AtomTable(scanner, fields, { rows: count, basis });
  await readRows(scanner, table, count, { required, surplus: 'ignore' });

  const frame: AtomFrame = { ...table.finish(), cell, properties: title ? { title } : {} };
  const step = /=\s*(\d+)/.exec(mode);
  if (step) frame.properties!.step = Number(step[1]);
  nameElements(frame, header, context);
  return frame;
}

function nameElements(frame: AtomFrame, header: VaspHeader, context: AtomContext): void {
  const { counts, title } = header;
  const { name } = frame.columns;
  let { symbols } = header;
  if (symbols.length === 0 && isText(name)) {
    lookUp(frame.elements, name.codes, name.labels.map(elementOfSpecies));
  } else if (symbols.length === 0 && !context.typeElements) {
    const words = symbolsIn(title, counts);
    if (words) {
      context.warn('The file has no line of symbols, so elements were taken from its title.');
      symbols = words;
    }
  }
  const types = new (counts.length > 255 ? Int32Array : Uint8Array)(frame.count);
  let row = 0;
  counts.forEach((count, at) => {
    types.fill(at + 1, row, row + count);
    if (symbols[at]) frame.elements.fill(elementOfSpecies(symbols[at]), row, row + count);
    row += count;
  });
  frame.columns.type = types;
  applyTypes(frame, context);
}

/** The species of a title that is only their symbols, or holds a formula with the counts' proportions. */
function symbolsIn(title: string, counts: number[]): string[] | undefined {
  const fit = (words: string[]): boolean =>
    words.length === counts.length && words.every((word) => ELEMENT_SYMBOLS.includes(word));
  const words = title.split(/[\s\d]+/).filter(Boolean);
  if (fit(words)) return words;
  // A formula's order need not be that of the atoms, so only unlike counts can confirm it.
  for (const [formula] of title.slice(0, 200).matchAll(/\b(?:[A-Z][a-z]?\d*)+\b/g)) {
    const terms = [...formula.matchAll(/([A-Z][a-z]?)(\d*)/g)];
    const symbols = terms.map((term) => term[1]);
    const ratios = new Set(terms.map((term, at) => counts[at] / Number(term[2] || 1)));
    if (
      fit(symbols) &&
      ratios.size === 1 &&
      counts.length > 1 &&
      new Set(counts).size === counts.length
    )
      return symbols;
  }
  return undefined;
}

/** A CONTCAR of a run goes on with velocities. A CHGCAR's grid, and the rest, is of no use here. */
async function readVelocities(
  scanner: Scanner,
  frame: AtomFrame,
  context: AtomContext,
): Promise<void> {
  const { line } = scanner;
  if (!(await toContent(scanner))) return;
  if (scanner.line === line && atVector(scanner)) {
    scanner.fail(`there are more than the ${frame.count} atoms that the header counts`);
  }
  if (/^l/i.test(lineText(scanner))) {
    await eachRow(scanner, LATTICE_VELOCITY_LINES, 'lines of lattice velocities');
    if (!(await toContent(scanner))) return;
  }
  if (/^(cart|direct)/i.test(lineText(scanner))) await readMode(scanner);
  if (!atVector(scanner) || !lineText(scanner).includes('.')) {
    return context.warn(`What follows the atoms was left out (from line ${scanner.line}).`);
  }
  const table = new AtomTable(scanner, VELOCITIES, { rows: frame.count });
  await readRows(scanner, table, frame.count, { surplus: 'ignore', things: 'velocities' });
  Object.assign(frame.columns, table.finish().columns);
  frame.vectors = { velocity: ['vx', 'vy', 'vz'] };
}
