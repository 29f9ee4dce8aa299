import type { Input } from '../../io/input.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame, Cell, TextColumn, Vec3 } from '../../types.ts';
import { volume, type CellVectors } from '../cell.ts';
import { atomicNumber } from '../elements.ts';
import { textFrames } from '../frames/text-frames.ts';
import { elementsOfLabels } from '../guess-element.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { AtomTable, AXES, type Field } from '../table/atom-table.ts';
import { isText, lookUp } from '../table/columns.ts';
import {
  eachRow,
  expectContent,
  lineText,
  lineWords,
  readCount,
  readNumbers,
  toContent,
} from '../table/lines.ts';
import { readRows } from '../table/read-rows.ts';
import { sortById } from '../table/sort-by-id.ts';
import { finishFrame, kindOf, tiltedBox } from './finish-frame.ts';

interface Header {
  count: number;
  names: string[];
  cell?: Cell;
  properties: Record<string, string | number>;
}

/** Endings of the coordinate columns, best first. Those with an s are fractions of the box. */
const ENDINGS = ['', 'u', 's', 'su'];

export async function readLammpsDump(input: Input, context: AtomContext): Promise<AtomFrames> {
  return textFrames(input, context, {
    async read(scanner) {
      const header = await readHeader(scanner);
      return header && readFrame(scanner, header, context);
    },
    async skip(scanner) {
      const header = await readHeader(scanner);
      if (header) await eachRow(scanner, header.count, 'atoms');
      return header !== undefined;
    },
  });
}

/** Reads the items up to ATOMS, and stays on that line's end. */
async function readHeader(scanner: Scanner): Promise<Header | undefined> {
  if (!(await toContent(scanner))) return undefined;
  const header: Header = { count: -1, names: [], properties: {} };
  for (let known = true; ; await expectContent(scanner, 'ITEM: ATOMS')) {
    const [mark, ...words] = lineWords(scanner);
    const item = words.join(' ');
    if (mark !== 'ITEM:') {
      if (known && mark) scanner.expected('"ITEM:"');
      scanner.nextLine();
      continue;
    }
    if (words[0] === 'ATOMS') {
      if (header.count < 0) scanner.fail('ITEM: NUMBER OF ATOMS must come before ITEM: ATOMS');
      // The oldest dumps do not name their columns.
      header.names = words.length > 1 ? words.slice(1) : ['id', 'type', 'xs', 'ys', 'zs'];
      scanner.pos = scanner.lineEnd();
      return header;
    }
    if (/^NUMBER OF (ENTRIES|BONDS)|^GRID/.test(item)) {
      scanner.fail('this dump lists bonds, pairs or grid cells, not atoms', 'unsupported');
    }
    scanner.nextLine();
    known = await readItem(scanner, item, header);
  }
}

/** False for an item that is not known, whose lines are then passed. */
async function readItem(scanner: Scanner, item: string, header: Header): Promise<boolean> {
  await expectContent(scanner, `the value of ${item.slice(0, 40)}`);
  if (item.startsWith('BOX BOUNDS')) {
    header.cell = await readBox(scanner, item);
    return true;
  }
  if (item === 'NUMBER OF ATOMS') header.count = readCount(scanner);
  else if (item === 'TIMESTEP') header.properties.step = scanner.number('the time step');
  else if (item === 'TIME') header.properties.time = scanner.number('the time');
  else if (item === 'UNITS') header.properties.units = lineText(scanner);
  else return false;
  scanner.nextLine();
  return true;
}

async function readBox(scanner: Scanner, item: string): Promise<Cell> {
  const width = item.includes('abc') ? 4 : item.includes('xy') ? 3 : 2;
  const rows: number[][] = [];
  while (rows.length < 3) rows.push(await readNumbers(scanner, width, 'a bound of the box'));
  const [low, high, tilts, origin] = [0, 1, 2, 3].map(
    (at) => rows.map((row) => row[at] ?? 0) as Vec3,
  );
  // The bounds enclose the tilted cell.
  const [xy, xz, yz] = tilts;
  low[0] -= Math.min(0, xy, xz, xy + xz);
  high[0] -= Math.max(0, xy, xz, xy + xz);
  low[1] -= Math.min(0, yz);
  high[1] -= Math.max(0, yz);
  const vectors = rows.map((row) => row.slice(0, 3)) as CellVectors;
  const cell: Cell = width === 4 ? { vectors, origin } : tiltedBox(low, high, tilts);
  const periodic = item.match(/\b[pfsm]{2}\b/g)?.map((boundary) => boundary === 'pp');
  if (periodic?.length === 3 && periodic.includes(false))
    cell.periodic = periodic as Cell['periodic'];
  return cell;
}

async function readFrame(
  scanner: Scanner,
  header: Header,
  context: AtomContext,
): Promise<AtomFrame> {
  const { count, names, cell, properties } = header;
  const has = (axes: readonly string[]) => (ending: string) =>
    axes.every((axis) => names.includes(axis + ending));
  const ending = ENDINGS.find(has(AXES)) ?? ENDINGS.find(has(['x', 'y']));
  if (ending === undefined) scanner.fail('the atoms have no x, xu, xs or xsu columns');
  const scaled = ending.includes('s');
  if (scaled && !cell) scanner.fail('scaled coordinates need ITEM: BOX BOUNDS');
  const flat = !names.includes(`z${ending}`);
  if (flat) context.warn('The atoms have no z column, so they lie in one plane.');
  if (/^(nano|micro|si|cgs|electron)$/.test(String(properties.units))) {
    context.warn(`Lengths are in the file's ${properties.units} units, not in Å.`);
  }
  scanner.nextLine();

  if (count > 0) await expectContent(scanner, 'its atoms');
  const words = count > 0 ? lineWords(scanner) : [];
  const fields = names.map((name, at): Field => {
    const axis = AXES.find((candidate) => candidate + ending === name);
    return axis ? { name: axis, kind: axis } : { name, kind: kindOf(name, words[at]) };
  });
  if (flat) fields.push({ name: 'z', kind: 'z' });
  const table = new AtomTable(scanner, fields, { rows: count, basis: scaled ? cell : undefined });
  await readRows(scanner, table, count, { written: names.length });

  const frame = { ...table.finish(), properties };
  if (cell && volume(cell.vectors) > 0) frame.cell = cell;
  sortById(frame, context);
  const { element } = frame.columns;
  if (isText(element)) takeElements(frame, element, context);
  return finishFrame(frame, context);
}

function takeElements(frame: AtomFrame, element: TextColumn, context: AtomContext): void {
  lookUp(frame.elements, element.codes, elementsOfLabels(element.labels, context));
  delete frame.columns.element;
  if (!element.labels.every(atomicNumber)) frame.columns.name ??= element;
}
