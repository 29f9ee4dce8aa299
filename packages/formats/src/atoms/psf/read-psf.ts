import type { Input } from '../../io/input.ts';
import type { Scanner } from '../../io/scanner.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame, Bonds, NumberColumn, TextColumn } from '../../types.ts';
import { BondList } from '../bond-list.ts';
import { textFrames } from '../frames/text-frames.ts';
import { guessElements } from '../guess-element.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { AtomTable, type Field } from '../table/atom-table.ts';
import { expectContent, lineText, readCount } from '../table/lines.ts';
import { readRows } from '../table/read-rows.ts';
import { elementOfMass } from '../type-elements.ts';

const FIELDS: Field[] = [
  { name: 'serial', kind: 'whole' },
  { name: 'segment', kind: 'text' },
  { name: 'residueNumber', kind: 'text' },
  { name: 'residue', kind: 'text' },
  { name: 'name', kind: 'text' },
  { name: 'type', kind: 'text' },
  { name: 'charge', kind: 'real' },
  { name: 'mass', kind: 'real' },
];

export async function refusePsf({ name }: Input): Promise<never> {
  const reason = 'a PSF file has no positions; give it as the topology of a DCD or XTC file';
  throw new ReadError('unsupported', reason, { file: name });
}

/** Reads the topology file of CHARMM and NAMD, as a frame without positions. */
export async function readPsf(input: Input, context: AtomContext): Promise<AtomFrames> {
  return textFrames(input, context, {
    async read(scanner) {
      const count = await toSection(scanner, '!NATOM');
      const table = new AtomTable(scanner, FIELDS, { rows: count });
      await readRows(scanner, table, count, { surplus: 'ignore' });
      const frame = table.finish();
      // Residue numbers may end in an insertion code.
      const { codes, labels } = frame.columns.residueNumber as TextColumn;
      const numbers = labels.map((label) => parseInt(label, 10));
      frame.columns.residueNumber = Int32Array.from(codes, (code) => numbers[code]);
      nameElements(frame, context);
      frame.bonds = await readBonds(scanner, count);
      return frame;
    },
  });
}

/** Moves past a section's heading and gives its count. */
async function toSection(scanner: Scanner, mark: string): Promise<number> {
  for (; ; scanner.nextLine()) {
    await expectContent(scanner, mark);
    if (lineText(scanner).includes(mark)) break;
  }
  const count = readCount(scanner, 'rows');
  scanner.nextLine();
  return count;
}

/** By mass, and by name where mass has been moved to the hydrogens. */
function nameElements(frame: AtomFrame, context: AtomContext): void {
  const known = new Map<number, number>();
  (frame.columns.mass as NumberColumn).forEach((mass, row) => {
    if (!known.has(mass)) known.set(mass, elementOfMass(mass));
    frame.elements[row] = known.get(mass)!;
  });
  guessElements(frame, context);
}

async function readBonds(scanner: Scanner, atoms: number): Promise<Bonds | undefined> {
  const count = await toSection(scanner, '!NBOND');
  const bonds = new BondList();
  for (let found = 0; found < count; scanner.nextLine()) {
    await expectContent(scanner, 'its last bond');
    for (; found < count && !scanner.atLineEnd(); found++) {
      const [a, b] = [scanner.integer(), scanner.integer()];
      if (Math.min(a, b) < 1 || Math.max(a, b) > atoms) scanner.fail('a bond joins no atom');
      bonds.add(a - 1, b - 1);
    }
  }
  return bonds.finish(count > 0);
}
