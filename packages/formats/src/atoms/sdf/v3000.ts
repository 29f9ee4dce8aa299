import { concatBytes } from '../../io/growable.ts';
import type { ShortCut } from '../../io/row-blocks.ts';
import type { Scanner } from '../../io/scanner.ts';
import { lineEndFrom, viewOf } from '../../io/words.ts';
import { atRow, expectContent, failShort, lineText, readCount, toNumber } from '../table/lines.ts';
import { Molecule } from './molecule.ts';
import { usualAtoms, usualBonds } from './usual-entries.ts';

const NOTES = new Map([
  ['CHG', 'charge'],
  ['MASS', 'isotope'],
  ['RAD', 'radical'],
]);
const numbers = new Float64Array(4);

/** Reads from the counts line to `M  END`. Blocks other than atoms and bonds are passed. */
export async function readV3000(scanner: Scanner): Promise<Molecule> {
  scanner.nextLine();
  await toStatement(scanner, /^COUNTS\b/);
  scanner.skipWord();
  const atoms = readCount(scanner);
  const bonds = readCount(scanner, 'bonds');
  const molecule = new Molecule(scanner, atoms, bonds);
  // Atoms may be numbered in any way. Only those out of step are listed.
  const rows = new Map<number, number>();
  const rowOf = (index: number): number =>
    (rows.size > 0 ? rows.get(index) : undefined) ?? index - 1;

  await readBlock(scanner, 'ATOM', atoms, usualAtoms(scanner, molecule), (line) => {
    const row = molecule.atoms;
    line.numbers(numbers, 0, 1, "an atom's number");
    if (numbers[0] !== row + 1) rows.set(numbers[0], row);
    if (line.atLineEnd()) line.expected("an element's symbol");
    if (line.peek() === 34 || line.peek() === 78) skipNegation(line);
    const start = line.skipWord();
    const end = line.pos;
    line.numbers(numbers, 0, 3, 'a coordinate');
    molecule.atom(numbers, start, end);
    line.skipWord();
    while (!line.atLineEnd()) {
      const [key, value = ''] = line.word().split('=');
      if (NOTES.has(key)) molecule.note(NOTES.get(key)!, row, toNumber(value));
    }
  });
  const bondCut = rows.size === 0 ? usualBonds(scanner, molecule) : undefined;
  await readBlock(scanner, 'BOND', bonds, bondCut, (line) => {
    line.numbers(numbers, 0, 4, 'a number, a type and two atoms');
    molecule.bond(rowOf(numbers[2]), rowOf(numbers[3]), numbers[1]);
  });
  for (;;) {
    await expectContent(scanner, '"M  END"');
    if (/^M\s+END/.test(lineText(scanner))) return molecule;
    scanner.nextLine();
  }
}

/** An atom list may start with NOT, as in `NOT [N,O]`. */
function skipNegation(line: Scanner): void {
  const start = line.pos;
  const end = line.skipWord() + 3;
  if (line.pos < end || !/^"?NOT$/.test(line.text(start, line.pos))) line.pos = start;
  line.peek();
}

/** Moves to just after the `M  V30` of the next line whose text fits. */
async function toStatement(scanner: Scanner, pattern: RegExp): Promise<void> {
  for (; ; scanner.nextLine()) {
    await expectContent(scanner, 'the end of a molecule');
    if (scanner.word() !== 'M' || scanner.word() !== 'V30') {
      scanner.fail('expected a line of the atom or bond block, starting with "M  V30"');
    }
    const start = scanner.pos;
    const text = scanner.rest();
    scanner.pos = start;
    if (pattern.test(text)) return;
  }
}

/** Calls `read` with a scanner on each of a block's entries, whose lines have been joined. */
async function readBlock(
  scanner: Scanner,
  name: string,
  count: number,
  usual: ShortCut | undefined,
  read: (line: Scanner) => void,
): Promise<void> {
  if (count === 0) return;
  scanner.nextLine();
  await toStatement(scanner, new RegExp(`^BEGIN\\s+${name}`));
  scanner.nextLine();
  const pieces: Uint8Array[] = [];
  for (
    let done = 0;
    done < count;
    done += readEntries(scanner, count - done, pieces, usual, read)
  ) {
    if (!(await scanner.fill())) failShort(scanner, done, count, `lines of the ${name} block`);
  }
  await toStatement(scanner, /^END\b/);
}

/** Gives how many entries the window held. `pieces` are the lines so far of a continued one. */
function readEntries(
  scanner: Scanner,
  most: number,
  pieces: Uint8Array[],
  usual: ShortCut | undefined,
  read: (line: Scanner) => void,
): number {
  const { bytes } = scanner;
  const view = viewOf(bytes);
  let done = 0;
  for (; done < most && scanner.more; scanner.nextLine()) {
    if (usual && pieces.length === 0 && ((done += usual(most - done)) === most || !scanner.more))
      break;
    if (!atRow(scanner)) continue;
    scanner.skipWord();
    scanner.skipWord();
    const { pos } = scanner;
    const end = lineEndFrom(view, pos);
    let last = end - 1;
    while (last > pos && bytes[last] <= 32) last--;
    // A hyphen at the end continues the entry, even inside a number.
    if (bytes[last] === 45) pieces.push(bytes.subarray(pos + 1, last));
    else {
      scanner.pos = pos;
      if (pieces.length > 0) {
        scanner.bytes = concatBytes([...pieces.splice(0), bytes.subarray(pos + 1, end + 1)]);
        scanner.pos = 0;
      }
      read(scanner);
      scanner.bytes = bytes;
      done++;
    }
    scanner.pos = end;
  }
  return done;
}
