import type { Input } from '../../io/input.ts';
import type { Scanner } from '../../io/scanner.ts';
import { lineEndFrom, viewOf } from '../../io/words.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame, Cell, Vec3 } from '../../types.ts';
import { crystalCell } from '../cell.ts';
import { textFrames } from '../frames/text-frames.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { dropBlankColumns, numbersOf } from '../table/columns.ts';
import { fourLetters } from '../table/fixed-columns.ts';
import { lineText, toNumber } from '../table/lines.ts';
import { ATOM, AtomRecords, HETATM } from './atom-records.ts';
import { bondsOf, finalConects } from './conect.ts';

const [MODEL, CONECT, MASTER, CRYST1, TITLE, HEADER] = 'MODE CONE MAST CRYS TITL HEAD'
  .split(' ')
  .map(fourLetters);
const END = fourLetters('END ') >> 8;
const TER = fourLetters('TER ') >> 8;

/** An atom behind something other than a comment mark, such as a terminal's colour code. */
const HIDDEN_ATOM = /^[^#!].{0,8}(ATOM  |HETATM)/;

function isLetter(byte: number): boolean {
  return (byte | 32) >= 97 && (byte | 32) <= 122;
}

/** What has been seen of one model. */
class Model {
  atoms = 0;
  /** Set by ENDMDL or END. */
  closed = false;
  opened = false;
  /** Set where another model starts. */
  followed = false;
  records?: AtomRecords;
  cell?: Cell;
  code?: string;
  title: string[] = [];
  conects: string[] = [];
}

/** Models are parted by MODEL, ENDMDL or END. Later ones inherit the first one's cell and bonds. */
export async function readPdb(input: Input, context: AtomContext): Promise<AtomFrames> {
  let first: Pick<Model, 'atoms' | 'cell' | 'closed'> | undefined;
  let shared: string[] | undefined;

  async function read(scanner: Scanner, index: number): Promise<AtomFrame | undefined> {
    const model = await walk(scanner, (lineBytes) => {
      const estimate = Math.ceil(((input.size ?? 0) - scanner.offset) / lineBytes);
      return new AtomRecords(scanner, context, first?.atoms ?? estimate);
    });
    const { records, atoms, cell, closed, followed, conects, code } = model;
    if (!records) return undefined;
    if (!closed && !followed) {
      if (index > 0 && atoms < first!.atoms) scanner.fail('the last model is cut off', 'truncated');
      if (index === 0 && (model.opened || code !== undefined)) {
        context.warn('The file has no END or ENDMDL record, so it may be cut off.');
      }
    }
    if (!first) {
      first = { atoms, cell, closed };
      const rest = { from: scanner.offset, atoms, isEntry: code !== undefined };
      shared =
        conects.length > 0 || !followed
          ? conects
          : await finalConects(input, rest).catch(unlessCut);
    } else if (!shared && conects.length > 0) {
      context.warn('The CONECT records at the end of this long file apply to its last frame only.');
    }

    const frame = records.table.finish();
    dropBlankColumns(frame);
    const lines = conects.length > 0 || atoms !== first.atoms ? conects : (shared ?? []);
    frame.bonds = bondsOf(lines, numbersOf(frame.columns.serial), records.serials, context);
    frame.cell = cell ?? structuredClone(first.cell);
    frame.properties = {};
    if (code) frame.properties.entry = code;
    if (model.title.length > 0) frame.properties.title = model.title.join(' ');
    return frame;
  }

  return textFrames(input, context, {
    read,
    skip: async (scanner) => (await walk(scanner)).atoms > 0,
  });
}

/** A cut gzip file still has its first model. */
function unlessCut(error: unknown): undefined {
  if (!(error instanceof ReadError && error.code === 'truncated')) throw error;
}

/** Passes one model. Without `begin`, which is given an atom line's length, atoms are only counted. */
async function walk(scanner: Scanner, begin?: (lineBytes: number) => AtomRecords): Promise<Model> {
  const model = new Model();
  while (!model.followed && (scanner.more || (await scanner.fill()))) {
    walkWindow(scanner, model, begin);
  }
  if (model.atoms === 0 && model.opened && !model.closed) {
    scanner.fail('the file ends before the atoms of a model', 'truncated');
  }
  return model;
}

function walkWindow(scanner: Scanner, model: Model, begin?: (bytes: number) => AtomRecords): void {
  const view = viewOf(scanner.bytes);
  // The length of the line before, if that was an atom.
  let length = 0;
  for (; scanner.more; scanner.nextLine()) {
    if (length > 0) model.atoms += model.records?.addUsual(view, length) ?? 0;
    if (!scanner.more) return;
    length = 0;
    if (scanner.peek() <= 32) continue;
    const record = scanner.pos + 4 <= view.byteLength ? view.getInt32(scanner.pos) : 0;
    const trails =
      record === CONECT || record === MASTER || record >> 8 === END || record >> 8 === TER;
    if (model.atoms > 0 && (record === MODEL || (model.closed && !trails))) {
      model.followed = true;
      scanner.pos = scanner.lineStart;
      return;
    }
    if ((record === ATOM && !isLetter(scanner.bytes[scanner.pos + 4])) || record === HETATM) {
      model.atoms++;
      model.closed = false;
      const end = lineEndFrom(view, scanner.pos);
      if (begin) (model.records ??= begin(end - scanner.lineStart + 1)).add(view, end);
      length = end - scanner.pos;
      scanner.pos = end;
    } else if (record >> 8 === END) model.closed ||= /^END(MDL)?\b/.test(lineText(scanner));
    else if (record === MODEL) [model.opened, model.closed] = [true, false];
    else if (!begin) continue;
    else if (record === CONECT) model.conects.push(lineText(scanner));
    else if (record === CRYST1) model.cell = cellOf(lineText(scanner), scanner);
    else if (record === TITLE) model.title.push(lineText(scanner).slice(10, 80).trim());
    else if (record === HEADER) model.code = lineText(scanner).slice(62, 66).trim();
    else if (!isLetter(record >>> 24) && HIDDEN_ATOM.test(lineText(scanner))) {
      scanner.fail('stray characters stand before this atom record');
    }
  }
}

function cellOf(line: string, scanner: Scanner): Cell | undefined {
  const byWord = line.split(/\s+/, 7).slice(1).map(toNumber);
  const byColumn = [6, 15, 24, 33, 40, 47].map((at) =>
    toNumber(line.slice(at, at + (at < 33 ? 9 : 7))),
  );
  const numbers = [byWord, byColumn].find((six) => six.length === 6 && !six.some(Number.isNaN));
  if (!numbers && line !== 'CRYST1')
    scanner.fail('CRYST1 must hold three lengths and three angles');
  return numbers && crystalCell(numbers.slice(0, 3) as Vec3, numbers.slice(3) as Vec3);
}
