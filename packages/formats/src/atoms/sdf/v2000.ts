import type { Scanner } from '../../io/scanner.ts';
import { AXES } from '../table/atom-table.ts';
import { fixedNumbers, wholeIn } from '../table/fixed-columns.ts';
import { eachRow, lineText, toContent } from '../table/lines.ts';
import { lineEndFrom } from '../table/words.ts';
import { CHARGE, Molecule, SYMBOL } from './molecule.ts';

const NOTES: Record<string, string | undefined> = { CHG: 'charge', ISO: 'isotope', RAD: 'radical' };
/** By the code in the atom block, where 4 is a radical. */
const CHARGES = [0, 3, 2, 1, 0, -1, -2, -3];
const readCoordinates = fixedNumbers(10, 4);
const triple = new Float64Array(3);

/** Reads from the counts line to `M  END`. */
export async function readV2000(scanner: Scanner, onCut: () => void): Promise<Molecule> {
  const counts = scanner.text(scanner.lineStart, scanner.lineEnd());
  // Blanks that were put before every line show in where the version stands.
  const shift = counts.indexOf('V2000') - 34;
  const indent = shift > 0 && /^\s*\S.{0,2}$/.test(counts.slice(0, shift + 3)) ? shift : 0;
  readTriple(scanner, indent, 2, 'the numbers of atoms and bonds');
  const [atoms, bonds] = triple;
  if (!(Number.isInteger(atoms) && Number.isInteger(bonds) && atoms >= 0 && bonds >= 0)) {
    scanner.fail('expected the numbers of atoms and bonds');
  }
  scanner.nextLine();

  const molecule = new Molecule(scanner, atoms, bonds);
  await eachRow(scanner, atoms, 'atoms', (view) => readAtom(scanner, view, indent, molecule));
  await eachRow(scanner, bonds, 'bonds', () => {
    readTriple(scanner, indent, 3, 'two atoms and a bond type');
    molecule.bond(triple[0] - 1, triple[1] - 1, triple[2]);
  });
  for (; await toContent(scanner); scanner.nextLine()) {
    const line = lineText(scanner);
    if (line.startsWith('>') || line.startsWith('$$$$') || /^M\s+END/.test(line)) return molecule;
    const [mark, name, , ...pairs] = line.split(/\s+/, 64);
    const column = mark === 'M' && Object.hasOwn(NOTES, name) ? NOTES[name] : undefined;
    for (let at = 0; column && at < pairs.length; at += 2) {
      molecule.note(column, Number(pairs[at]) - 1, Number(pairs[at + 1]));
    }
  }
  onCut();
  return molecule;
}

/** Whole numbers of three columns each, which may touch, or else with blanks between them. */
function readTriple(scanner: Scanner, indent: number, count: number, what: string): void {
  const { bytes } = scanner;
  const start = scanner.lineStart + indent;
  let aligned = start + 3 * count < bytes.length;
  for (let at = 0, from = start; aligned && at < count; at++, from += 3) {
    aligned = (triple[at] = wholeIn(bytes, from, from + 3)) >= 0;
  }
  if (!aligned) scanner.numbers(triple, 0, count, what);
}

function readAtom(scanner: Scanner, view: DataView, indent: number, { table }: Molecule): void {
  const { bytes } = scanner;
  const { values, end: at } = table;
  const start = scanner.lineStart + indent;
  const aligned = bytes[start + 5] === 46 && bytes[start + 15] === 46 && bytes[start + 25] === 46;
  if (aligned && start + 30 < lineEndFrom(view, scanner.pos)) {
    const axes = readCoordinates(bytes, view, start, 3, values, at);
    const from = start + 10 * axes;
    if (axes < 3) scanner.field(from, from + 10, `the ${AXES[axes]} coordinate`);
    scanner.pos = start + 30;
  } else scanner.numbers(values, at, 3, 'a coordinate');
  if (scanner.atLineEnd()) scanner.expected("an element's symbol");
  values[at + SYMBOL] = table.labels[SYMBOL].read(scanner);
  // A mass difference, then the charge.
  values[at + CHARGE] = scanner.tryNumbers(triple, 0, 2) === 2 ? (CHARGES[triple[1]] ?? 0) : 0;
  table.commit();
}
