import { decode } from '@msgpack/msgpack';
import { gather } from '../../io/gather.ts';
import type { Input } from '../../io/input.ts';
import { checkLimit, LIMITS } from '../../io/limits.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame, Column, NumberColumn } from '../../types.ts';
import { bareFrame, interleave } from '../frames/binary.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { AXES, isAxis } from '../table/atom-table.ts';
import { isText } from '../table/columns.ts';
import { BadColumn, check, decodeColumn, type Encoded } from './binary-column.ts';
import { blockFrames } from './block-frames.ts';
import { CifBlock, cifNumber, isWanted, keyOf } from './cif-block.ts';
import { siteKind } from './site-loop.ts';

interface Category {
  name: string;
  rowCount: number;
  columns: { name: string; data: Encoded; mask?: Encoded | null }[];
}

/** Of blocks, tables or columns. MessagePack would otherwise allocate what a header claims. */
const LONGEST_LIST = LIMITS.columns;
/** Run lengths can claim any count, but real coordinates take bytes. */
const MOST_VALUES_A_BYTE = 200;

export function readBinaryCif(input: Input, context: AtomContext): Promise<AtomFrames> {
  return blockFrames(input, context, async () => {
    const bytes = await input.bytes();
    const place = { file: input.name };
    let file: { dataBlocks?: { header?: unknown; categories: Category[] }[] } | undefined;
    try {
      file = decode(bytes, { maxArrayLength: LONGEST_LIST }) as typeof file;
    } catch (error) {
      const cut = error instanceof RangeError && !error.message.startsWith('Extra');
      if (cut) throw new ReadError('truncated', 'the MessagePack data is cut off', place);
      throw new ReadError('malformed', `the MessagePack data is damaged (${String(error)})`, place);
    }
    try {
      return listOf(file?.dataBlocks).map(({ header, categories }) => {
        const block = new CifBlock(typeof header === 'string' ? header : '');
        for (const category of listOf(categories))
          addCategory(block, category, input, bytes.length);
        return block;
      });
    } catch (error) {
      throw error instanceof BadColumn ? new ReadError('malformed', error.message, place) : error;
    }
  });
}

function listOf<T>(list: T[] | undefined): T[] {
  check(Array.isArray(list) && list.every(Boolean), 'it lacks the blocks and tables of BinaryCIF');
  return list;
}

function addCategory(block: CifBlock, category: Category, input: Input, size: number): void {
  const { rowCount: rows } = category;
  check(typeof category.name === 'string', 'a table has no name');
  const table = category.name.replace(/^_/, '');
  if (!/^(atom_site|cell|symmetry|space_group|struct|chem)/i.test(table)) return;
  const wanted = listOf(category.columns).filter(
    ({ name }) => typeof name === 'string' && isWanted(`${table}.${name}`),
  );
  check(Number.isInteger(rows) && rows >= 0, `${table} has no count of rows`);
  checkLimit(rows, LIMITS.atoms, `rows of ${table}`, { file: input.name });
  check(
    rows * wanted.length <= MOST_VALUES_A_BYTE * size,
    `${table} counts more rows than it can hold`,
  );

  const columns = wanted.map(({ name, data, mask }): [string, Column] => {
    try {
      return [name, decodeColumn(data, mask, rows)];
    } catch (error) {
      if (error instanceof BadColumn)
        error.message = `${table}.${name} is damaged: ${error.message}`;
      throw error;
    }
  });
  if (table === 'atom_site' && columns.some(([name]) => siteKind(name) === 'x')) {
    block.sites = sitesOf(columns, input);
  } else {
    for (const [name, column] of columns) {
      const tag = `${table}.${name}`;
      block.items.set(keyOf(tag), { tag, values: textsOf(column) });
    }
  }
}

function textsOf(column: Column): string[] {
  if (isText(column)) return Array.from(column.codes, (code) => column.labels[code]);
  const digits = column instanceof Float32Array ? 7 : 15;
  return Array.from(column, (value) =>
    Number.isNaN(value) ? '' : `${Number(value.toPrecision(digits))}`,
  );
}

/** Some writers store numbers as text. */
function asNumbers(column: Column): NumberColumn {
  if (!isText(column)) return column;
  const numbers = Float64Array.from(column.labels, cifNumber);
  if (numbers.length === 1) return new Float64Array(column.codes.length).fill(numbers[0]);
  return gather(numbers, 1, column.codes);
}

function sitesOf(columns: [string, Column][], input: Input): AtomFrame {
  const kinds = columns.map(([name]) => siteKind(name));
  const axes = AXES.map((axis) => {
    check(kinds.includes(axis), 'atom_site lacks Cartn_y or Cartn_z');
    const values = asNumbers(columns[kinds.indexOf(axis)][1]);
    return values instanceof Float32Array ? values : new Float32Array(values);
  });
  const others = columns
    .map(([name, column], at) => [name, kinds[at] === 'text' ? column : asNumbers(column)])
    .filter((_, at) => !isAxis(kinds[at]));
  return { ...bareFrame(interleave(input, axes)), columns: Object.fromEntries(others) };
}
