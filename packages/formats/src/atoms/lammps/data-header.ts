import { checkLimit, LIMITS } from '../../io/limits.ts';
import type { Scanner } from '../../io/scanner.ts';
import type { Cell, Vec3 } from '../../types.ts';
import { volume } from '../cell.ts';
import { lineText, lineWords, toContent, toNumber } from '../table/lines.ts';
import { tiltedBox } from './finish-frame.ts';

export interface DataHeader {
  title: string;
  atoms: number;
  bonds: number;
  types: number;
  cell?: Cell;
}

/** Whether the line starts with a letter, as the name of a section does. */
export function atSection(scanner: Scanner): boolean {
  const lower = scanner.peek() | 32;
  return lower >= 97 && lower <= 122;
}

/** Reads the lines of numbers and keywords that come before the first section. */
export async function readDataHeader(scanner: Scanner): Promise<DataHeader> {
  await toContent(scanner);
  // The first line is a title, even if it is blank.
  const untitled = scanner.line > 1 && /^\d+\s+atoms\b/.test(lineText(scanner));
  const title = untitled || !scanner.more ? '' : lineText(scanner);
  if (title) scanner.nextLine();

  const values = new Map<string, number[]>();
  for (; (await toContent(scanner)) && !atSection(scanner); scanner.nextLine()) {
    const words = lineWords(scanner);
    const keyword = words.findIndex((word) => Number.isNaN(toNumber(word)));
    if (words.length === 0) continue;
    if (keyword < 1) scanner.fail('expected numbers and then a keyword, or the name of a section');
    values.set(words.slice(keyword).join(' '), words.slice(0, keyword).map(toNumber));
  }

  function countOf(keyword: string, fallback: number): number {
    const count = values.get(keyword)?.[0] ?? fallback;
    if (!Number.isInteger(count) || count < 0)
      scanner.fail(`the header gives no number of ${keyword}`);
    checkLimit(count, LIMITS.atoms, keyword, scanner.place);
    return count;
  }
  const cell = cellOf(values);
  return {
    title,
    atoms: countOf('atoms', NaN),
    bonds: countOf('bonds', 0),
    types: countOf('atom types', LIMITS.atoms),
    cell: cell && volume(cell.vectors) > 0 ? cell : undefined,
  };
}

function cellOf(values: Map<string, number[]>): Cell | undefined {
  const triple = (keyword: string, fallback: Vec3): Vec3 =>
    fallback.map((value, axis) => values.get(keyword)?.[axis] ?? value) as Vec3;
  if (values.has('avec')) {
    return {
      vectors: [triple('avec', [1, 0, 0]), triple('bvec', [0, 1, 0]), triple('cvec', [0, 0, 1])],
      origin: triple('abc origin', [0, 0, 0]),
    };
  }
  if (!values.has('xlo xhi')) return undefined;
  const bounds = ['x', 'y', 'z'].map((axis) => triple(`${axis}lo ${axis}hi`, [-0.5, 0.5, 0]));
  const [low, high] = [0, 1].map((end) => bounds.map((pair) => pair[end]) as Vec3);
  return tiltedBox(low, high, triple('xy xz yz', [0, 0, 0]));
}
