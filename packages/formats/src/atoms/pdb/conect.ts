import type { Input } from '../../io/input.ts';
import { Scanner } from '../../io/scanner.ts';
import type { Bonds, NumberColumn } from '../../types.ts';
import { BondList } from '../bond-list.ts';
import type { AtomContext } from '../reader.ts';
import { lineText } from '../table/lines.ts';
import type { Counter } from './counter.ts';

const AMBIGUOUS = -2;
const SMALL_FILE_BYTES = 2 ** 20;
/** Room for two CONECT records an atom. */
const TAIL_BYTES_AN_ATOM = 164;

/** The bonds of CONECT lines. A partner that one atom lists twice or thrice has that order. */
export function bondsOf(
  lines: string[],
  serials: NumberColumn | undefined,
  counter: Counter,
  context: AtomContext,
): Bonds | undefined {
  if (lines.length === 0 || !serials) return undefined;
  const [encoder, letters] = [new TextEncoder(), new Uint8Array(16)];
  // Where serials go on in hexadecimal, five digits may stand for two atoms.
  const serialOf = (field: string): number => {
    const serial = counter.read(letters, 0, encoder.encodeInto(field, letters).written);
    if (!/^\s*\d+$/.test(field) || serial === Number(field)) return serial;
    return serial > serials.at(-1)! ? Number(field) : NaN;
  };
  const records = lines.map((line) => fieldsOf(line).map(serialOf));
  const rows = new Map<number, number>();
  for (const record of records) for (const serial of record) rows.set(serial, -1);
  rows.delete(NaN);
  serials.forEach((serial, row) => {
    const known = rows.get(serial);
    if (known !== undefined) rows.set(serial, known === -1 ? row : AMBIGUOUS);
  });

  const partners = new Map<number, number[]>();
  for (const record of records) {
    const [from, ...others] = record.map((serial) => rows.get(serial) ?? -1);
    const found = others.filter((row) => row >= 0 && row !== from);
    if (from < 0 || others.some((row) => row < 0)) {
      context.warn('CONECT records whose serial numbers are missing or repeated were left out.');
    }
    if (from >= 0 && !partners.get(from)?.push(...found)) partners.set(from, found);
  }
  const bonds = new BondList();
  for (const [from, list] of partners) {
    const orders = new Map<number, number>();
    for (const to of list) orders.set(to, Math.min(3, (orders.get(to) ?? 0) + 1));
    for (const [to, order] of orders) {
      if (from < to || !partners.get(to)?.includes(from)) bonds.add(from, to, order);
    }
  }
  return bonds.finish(false);
}

/** An atom and up to four partners. Later columns once held hydrogen bonds, and old ids. */
function fieldsOf(line: string): string[] {
  const fields = line.slice(6, 31).match(/.{1,5}/g) ?? [];
  const aligned = fields.every((field) => /^ *\S*$/.test(field));
  const words = aligned ? fields : line.slice(6).split(/\s+/, 32);
  return words.filter((word) => !/^ *0?$/.test(word));
}

/**
 * The CONECT lines after the last model, which hold for all models. Nothing where getting there
 * would hold up the first frame of a long download.
 */
export async function finalConects(
  input: Input,
  { from, atoms, isEntry }: { from: number; atoms: number; isEntry: boolean },
): Promise<string[] | undefined> {
  const { size, url } = input;
  if (!isEntry && (size === undefined || (url && size > SMALL_FILE_BYTES))) return undefined;
  const offset = Math.max(from, (size ?? 0) - (atoms + 20) * TAIL_BYTES_AN_ATOM);
  const scanner = new Scanner(input, { offset });
  let lines: string[] = [];
  let models = 0;
  for (; scanner.more || (await scanner.fill()); scanner.nextLine()) {
    const c = scanner.peek();
    if (c !== 67 && c !== 69) continue;
    const line = lineText(scanner);
    if (line.startsWith('CONECT')) lines.push(line);
    else if (line.startsWith('ENDMDL')) [lines, models] = [[], models + 1];
  }
  return models > 0 ? lines : [];
}
