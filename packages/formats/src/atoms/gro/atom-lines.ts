import type { Scanner } from '../../io/scanner.ts';
import type { AtomFrame } from '../../types.ts';
import { ANGSTROMS_A_NANOMETRE } from '../cell.ts';
import { AtomTable, AXES, POSITION_FIELDS, type Field } from '../table/atom-table.ts';
import { readFixed, viewOf } from '../table/fixed-columns.ts';
import { expectContent, failShort } from '../table/lines.ts';
import { scaledBasis } from '../table/position-store.ts';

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
  return { indent: indented ? shift : 0, width: width > 1 ? width : 8 };
}

function scanWindow(scanner: Scanner, table: AtomTable, count: number, layout: Layout): void {
  const { bytes } = scanner;
  const view = viewOf(bytes);
  const { values, labels } = table;
  const { indent, width } = layout;
  const numbers = table.width - 4;
  for (; table.count < count && scanner.more; scanner.nextLine()) {
    if (scanner.atLineEnd()) continue;
    const start = scanner.lineStart + indent;
    const end = (scanner.pos = scanner.lineEnd());
    const at = table.end;
    for (let field = 0, from = start + NUMBERS_START; field < numbers; field++, from += width) {
      if (from + width > end || !readFixed(bytes, from, from + width, values, at + 4 + field)) {
        values[at + 4 + field] = oddNumber(scanner, field, Math.min(from, end), width);
      }
      if (field >= 3) values[at + 4 + field] *= ANGSTROMS_A_NANOMETRE;
    }
    // These wrap at 100,000, and some writers print asterisks instead.
    readFixed(bytes, start, start + 5, values, at);
    readFixed(bytes, start + 15, start + 20, values, at + 3);
    values[at + 1] = labels[1].packed.get(view.getInt32(start + 6), bytes[start + 5]);
    values[at + 2] = labels[2].packed.get(view.getInt32(start + 11), bytes[start + 10]);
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
