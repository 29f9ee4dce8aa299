import type { Scanner } from '../../io/scanner.ts';
import { lineEndFrom, viewOf } from '../../io/words.ts';
import { AXES } from '../table/atom-table.ts';
import { fixedNumbers, wholeIn } from '../table/fixed-columns.ts';
import { atContent, atRow, failShort, lineText, toContent } from '../table/lines.ts';
import { Molecule } from './molecule.ts';
import { ATOM_COLUMNS, BOND_COLUMNS, scanAtoms, scanBonds } from './usual-lines.ts';

const NOTES: Record<string, string | undefined> = { CHG: 'charge', ISO: 'isotope', RAD: 'radical' };
/** By the code in the atom block, where 4 is a radical. */
const CHARGES = [0, 3, 2, 1, 0, -1, -2, -3];
const readCoordinates = fixedNumbers(10, 4);
const triple = new Float64Array(3);

/** Reads from the counts line, whose text is given, to `M  END`. */
export async function readV2000(
  scanner: Scanner,
  counts: string,
  onCut: () => void,
): Promise<Molecule> {
  // Blanks that were put before every line show in where the version stands.
  const shift = counts.indexOf('V2000') - 34;
  const indent = shift > 0 && /^\s*\S.{0,2}$/.test(counts.slice(0, shift + 3)) ? shift : 0;
  readTriple(scanner, indent, 2, 'the numbers of atoms and bonds');
  const atoms = triple[0];
  const bonds = triple[1];
  if (!(Number.isInteger(atoms) && Number.isInteger(bonds) && atoms >= 0 && bonds >= 0)) {
    scanner.fail('expected the numbers of atoms and bonds');
  }
  scanner.nextLine();

  const molecule = new Molecule(scanner, atoms, bonds);
  while (!readBlocks(scanner, indent, molecule)) {
    if (await scanner.fill()) continue;
    if (molecule.atoms < atoms) failShort(scanner, molecule.atoms, atoms, 'atoms');
    failShort(scanner, molecule.bonds, bonds, 'bonds');
  }
  for (let charged = false; atContent(scanner) || (await toContent(scanner)); scanner.nextLine()) {
    const line = lineText(scanner);
    if (line.startsWith('>') || line.startsWith('$$$$') || /^M\s+END/.test(line)) return molecule;
    const [mark, name, , ...pairs] = line.split(/\s+/, 64);
    const column = mark === 'M' && Object.hasOwn(NOTES, name) ? NOTES[name] : undefined;
    // Such a line overrules every charge in the atom block.
    if (column === 'charge' && !charged) molecule.forget(column);
    charged ||= column === 'charge';
    for (let at = 0; column && at < pairs.length; at += 2) {
      molecule.note(column, Number(pairs[at]) - 1, Number(pairs[at + 1]));
    }
  }
  onCut();
  return molecule;
}

/** False if the window ends before the atoms and bonds do. */
function readBlocks(scanner: Scanner, indent: number, molecule: Molecule): boolean {
  const view = viewOf(scanner.bytes);
  const { declaredAtoms, declaredBonds } = molecule;
  while (molecule.atoms < declaredAtoms || molecule.bonds < declaredBonds) {
    if (!scanner.more) return false;
    if (indent === 0 && readUsual(scanner, view, molecule)) continue;
    if (atRow(scanner)) {
      if (molecule.atoms < declaredAtoms) readAtom(scanner, view, indent, molecule);
      else {
        readTriple(scanner, indent, 3, 'two atoms and a bond type');
        molecule.bond(triple[0] - 1, triple[1] - 1, triple[2]);
      }
    }
    scanner.nextLine();
  }
  return true;
}

/** Whether a short cut took any lines. */
function readUsual(scanner: Scanner, view: DataView, molecule: Molecule): boolean {
  const { bytes, pos } = scanner;
  const { atoms, bonds, positions, elements, pairs, orders } = molecule;
  const end = lineEndFrom(view, pos);
  const stride = end - pos + (bytes[end] === 13 ? 2 : 1);
  const inAtoms = atoms < molecule.declaredAtoms;
  if (end - pos < (inAtoms ? ATOM_COLUMNS : BOND_COLUMNS)) return false;
  const room = inAtoms ? elements.length - atoms : orders.length - bonds;
  const most = Math.min(room, (bytes.length - pos) / stride) | 0;
  const rows = inAtoms
    ? scanAtoms(view, pos, stride, most, positions, elements, atoms)
    : scanBonds(bytes, view, pos, stride, most, pairs, orders, bonds, atoms);
  if (inAtoms) molecule.atoms += rows;
  else molecule.bonds += rows;
  scanner.pos = scanner.lineStart = pos + rows * stride;
  scanner.line += rows;
  return rows > 0;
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

function readAtom(scanner: Scanner, view: DataView, indent: number, molecule: Molecule): void {
  const { bytes } = scanner;
  const start = scanner.lineStart + indent;
  const aligned = bytes[start + 5] === 46 && bytes[start + 15] === 46 && bytes[start + 25] === 46;
  if (aligned && start + 30 < lineEndFrom(view, scanner.pos)) {
    const axes = readCoordinates(bytes, view, start, 3, triple, 0);
    const from = start + 10 * axes;
    if (axes < 3) scanner.field(from, from + 10, `the ${AXES[axes]} coordinate`);
    scanner.pos = start + 30;
  } else scanner.numbers(triple, 0, 3, 'a coordinate');
  if (scanner.atLineEnd()) scanner.expected("an element's symbol");
  molecule.atom(triple, scanner.skipWord(), scanner.pos);
  // A mass difference, then the charge.
  const charge = scanner.tryNumbers(triple, 0, 2) === 2 && CHARGES[triple[1]];
  if (charge) molecule.note('charge', molecule.atoms - 1, charge);
}
