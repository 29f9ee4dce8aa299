import { checkLimit, LIMITS } from '../../io/limits.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { Cell, Vec3 } from '../../types.ts';
import { cellFromNumbers, toVectors, volume } from '../cell.ts';
import { atomicNumber } from '../elements.ts';
import {
  expectContent,
  isNumeric,
  lineText,
  lineWords,
  readNumbers,
  toNumber,
} from '../table/lines.ts';

export interface VaspHeader {
  title: string;
  cell: Cell;
  /** What Cartesian coordinates are multiplied by. */
  scales: Vec3;
  /** Empty in the files of VASP 4. */
  symbols: string[];
  counts: number[];
  count: number;
}

/** The words of the line, up to a comment. */
export function vaspWords(scanner: Scanner): string[] {
  const words = lineWords(scanner);
  const comment = words.findIndex((word) => word.startsWith('!'));
  return comment < 0 ? words : words.slice(0, comment);
}

function leading(words: string[], test: (word: string) => boolean): string[] {
  const end = words.findIndex((word) => !test(word));
  return end < 0 ? words : words.slice(0, end);
}

/** The element of a name such as Fe, Fe_pv or Fe_pv/4a1b. */
export function elementOfSpecies(species: string): number {
  return atomicNumber(/^[a-z]*/i.exec(species)![0]);
}

/** Reads from the title to the counts. The scanner must stand on a line that is not blank. */
export async function readVaspHeader(scanner: Scanner, afterBlank: boolean): Promise<VaspHeader> {
  let title = lineText(scanner);
  const numbersInTitle = leading(vaspWords(scanner), isNumeric);
  scanner.nextLine();
  await expectContent(scanner, 'the scale factor');
  let factors = leading(vaspWords(scanner), isNumeric);
  // After an empty title, the line that was taken for one is the scale.
  if (afterBlank && numbersInTitle.length > 0 && factors.length >= 3) {
    [title, factors] = ['', numbersInTitle];
  } else if (factors.length === 0) scanner.expected('the scale factor');
  else scanner.nextLine();

  const lattice: number[] = [];
  while (lattice.length < 9) lattice.push(...(await readNumbers(scanner, 3, 'a lattice vector')));
  const [first] = factors.map(toNumber);
  // A negative factor is the cell's volume.
  const scale = first < 0 ? Math.cbrt(-first / volume(toVectors(lattice))) : first;
  const scales = (factors.length === 3 ? factors.map(toNumber) : [scale, scale, scale]) as Vec3;
  const cell = cellFromNumbers(lattice.map((value, at) => value * scales[at % 3]));
  if (!cell) return scanner.fail('the scaled lattice vectors enclose no volume');

  // Long lists go on over several lines.
  const symbols: string[] = [];
  const counts: number[] = [];
  do {
    await expectContent(scanner, 'the numbers of atoms');
    const words = vaspWords(scanner);
    const numbers = leading(words, (word) => /^\d+$/.test(word));
    if (numbers.length > 0) counts.push(...numbers.map(Number));
    else if (counts.length === 0 && /^[a-z]/i.test(words[0] ?? '')) symbols.push(...words);
    else scanner.expected('a number of atoms for each species');
    checkLimit(symbols.length, LIMITS.columns, 'species', scanner.place);
    scanner.nextLine();
  } while (counts.length === 0 || counts.length < leading(symbols, isSpecies).length);
  const count = counts.reduce((sum, each) => sum + each, 0);
  if (count === 0) scanner.fail('the header counts no atoms');
  checkLimit(count, LIMITS.atoms, 'atoms', scanner.place);
  return { title, cell, scales, symbols: symbols.slice(0, counts.length), counts, count };
}

function isSpecies(word: string): boolean {
  return elementOfSpecies(word) > 0;
}
