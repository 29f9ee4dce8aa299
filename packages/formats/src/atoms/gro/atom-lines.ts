import { parseNumber } from '../../io/numbers.ts';
import type { Scanner } from '../../io/scanner.ts';
import { lineEndFrom, viewOf } from '../../io/words.ts';
import type { AtomFrame } from '../../types.ts';
import { ANGSTROMS_A_NANOMETRE } from '../cell.ts';
import { AtomTable, AXES, POSITION_FIELDS, type Field } from '../table/atom-table.ts';
import { fixedNumbers, wholeIn } from '../table/fixed-columns.ts';
import { expectContent, failShort } from '../table/lines.ts';
import { scaledBasis } from '../table/position-store.ts';
import { readUsualLines } from './usual-lines.ts';

const FIELDS: Field[] = [
  { name: 'residueNumber', kind: 'whole' },
  { name: 'residue', kind: 'text' },
  { name: 'name', kind: 'text' },
  { name: 'serial', kind: 'whole' },
  ...POSITION_FIELDS,
];
const VELOCITIES = AXES.map((axis): Field => ({ name: `v${axis}`, kind: 'real' }));
/** Four fields of five columns come before the numbers. */
const NUMBERS_START = 20;

const USUAL_WIDTH = 8;
const USUAL_READERS = readersOf(USUAL_WIDTH);

/** Velocities have one more decimal than positions. */
function readersOf(width: number): ReturnType<typeof fixedNumbers>[] {
  return [fixedNumbers(width, width - 5), fixedNumbers(width, width - 4)];
}

interface Layout {
  /** Blanks that were put before every line. */
  indent: number;
  /** Columns a number: the distance between decimal points, as GROMACS finds it. */
  width: number;
}

export async function readAtomLines(scanner: Scanner, count: number): Promise<AtomFrame> {
  await expectContent(scanner, 'its atoms');
  const first = scanner.text(scanner.lineStart, scanner.lineEnd()).trimEnd();
  const layout = layoutOf(first);
  const moving = first.length > layout.indent + NUMBERS_START + 5 * layout.width;
  const table = new AtomTable(scanner, moving ? [...FIELDS, ...VELOCITIES] : FIELDS, {
    rows: count,
    basis: scaledBasis(ANGSTROMS_A_NANOMETRE),
  });
  while (table.count < count) {
    if (!scanner.more && !(await scanner.fill())) failShort(scanner, table.count, count, 'atoms');
    scanWindow(scanner, table, count, layout);
  }
  return table.finish();
}

function layoutOf(line: string): Layout {
  const point = line.indexOf('.', NUMBERS_START);
  const width = line.indexOf('.', point + 1) - point;
  const shift = point - NUMBERS_START - 4;
  const indented =
    shift > 0 && /^\s*$/.test(line.slice(0, shift)) && /^\d.{14}\d/.test(line.slice(shift + 4));
  return { indent: indented ? shift : 0, width: width > 1 ? width : USUAL_WIDTH };
}

function scanWindow(scanner: Scanner, table: AtomTable, count: number, layout: Layout): void {
  const { bytes } = scanner;
  const view = viewOf(bytes);
  const { values } = table;
  const [residues, names] = [1, 2].map((field) => table.labels[field].packed);
  const { indent, width } = layout;
  const numbers = table.width - 4;
  const [positions, velocities] = width === USUAL_WIDTH ? USUAL_READERS : readersOf(width);
  for (; table.count < count && scanner.more; scanner.nextLine()) {
    if (indent === 0 && width === USUAL_WIDTH) readUsualLines(scanner, view, table, count);
    if (table.count === count || !scanner.more) return;
    if (scanner.atLineEnd()) continue;
    const start = scanner.lineStart + indent;
    const end = (scanner.pos = lineEndFrom(view, scanner.pos));
    const from = start + NUMBERS_START;
    const at = table.end;
    let found = from + numbers * width > end ? 0 : positions(bytes, view, from, 3, values, at + 4);
    if (found === 3 && numbers > 3)
      found += velocities(bytes, view, from + 3 * width, 3, values, at + 7);
    for (; found < numbers; found++) {
      values[at + 4 + found] = oddNumber(
        scanner,
        found,
        Math.min(from + found * width, end),
        width,
      );
    }
    for (let field = 3; field < numbers; field++) values[at + 4 + field] *= ANGSTROMS_A_NANOMETRE;
    // These wrap at 100,000, and some writers print asterisks instead.
    const number = wholeIn(bytes, start, start + 5);
    const serial = wholeIn(bytes, start + 15, start + 20);
    values[at] = number < 0 ? parseNumber(bytes, start, start + 5) : number;
    values[at + 1] = residues.get(view.getInt32(start + 6), bytes[start + 5]);
    values[at + 2] = names.get(view.getInt32(start + 11), bytes[start + 10]);
    values[at + 3] = serial < 0 ? parseNumber(bytes, start + 15, start + 20) : serial;
    table.commit();
  }
}

function oddNumber(scanner: Scanner, field: number, from: number, width: number): number {
  const end = Math.min(from + width, scanner.pos);
  if (end < from + width && scanner.unterminated) scanner.fail('the last atom is cut off');
  if (field < 3) return scanner.field(from, end, `the ${AXES[field]} coordinate`);
  return /^\s*(-?nan)?$/i.test(scanner.text(from, end))
    ? NaN
    : scanner.field(from, end, 'a velocity');
}
