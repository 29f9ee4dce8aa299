import { concatBytes } from '../../io/growable.ts';
import type { Scanner } from '../../io/scanner.ts';
import { eachRow, expectContent, lineText, readCount, toNumber } from '../table/lines.ts';
import { CHARGE, Molecule, SYMBOL } from './molecule.ts';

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
  const { table } = molecule;
  // Atoms may be numbered in any way. Only those out of step are listed.
  const rows = new Map<number, number>();
  const rowOf = (index: number): number => rows.get(index) ?? index - 1;

  await readBlock(scanner, 'ATOM', atoms, (line) => {
    const { values, end: at, count: row } = table;
    line.numbers(numbers, 0, 1, "an atom's number");
    if (numbers[0] !== row + 1) rows.set(numbers[0], row);
    if (line.atLineEnd()) line.expected("an element's symbol");
    if (line.peek() === 34 || line.peek() === 78) skipNegation(line);
    values[at + SYMBOL] = table.labels[SYMBOL].read(line);
    line.numbers(values, at, 3, 'a coordinate');
    values[at + CHARGE] = 0;
    table.commit();
    line.skipWord();
    while (!line.atLineEnd()) {
      const [key, value = ''] = line.word().split('=');
      if (NOTES.has(key)) molecule.note(NOTES.get(key)!, row, toNumber(value));
    }
  });
  await readBlock(scanner, 'BOND', bonds, (line) => {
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
  read: (line: Scanner) => void,
): Promise<void> {
  if (count === 0) return;
  scanner.nextLine();
  await toStatement(scanner, new RegExp(`^BEGIN\\s+${name}`));
  scanner.nextLine();
  let pieces: Uint8Array[] = [];
  for (let left = count; left > 0;) {
    await eachRow(scanner, left, `lines of the ${name} block`, () => {
      scanner.skipWord();
      scanner.skipWord();
      const { bytes, pos } = scanner;
      let last = scanner.lineEnd() - 1;
      while (last > pos && bytes[last] <= 32) last--;
      // A hyphen at the end continues the entry, even inside a number.
      if (bytes[last] === 45) return void pieces.push(bytes.subarray(pos + 1, last));
      left--;
      if (pieces.length === 0) return read(scanner);
      scanner.bytes = concatBytes([
        ...pieces,
        bytes.subarray(pos + 1, last + 1),
        Uint8Array.of(10),
      ]);
      scanner.pos = 0;
      read(scanner);
      [scanner.bytes, scanner.pos, pieces] = [bytes, pos, []];
    });
  }
  await toStatement(scanner, /^END\b/);
}
