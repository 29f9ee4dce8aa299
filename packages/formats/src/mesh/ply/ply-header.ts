import { checkLimit, LIMITS } from '../../io/limits.ts';
import type { Scanner } from '../../io/scanner.ts';
import { CR, LF } from '../../io/windows.ts';
import type { NumberColumn } from '../../types.ts';
import type { ReadContext } from '../reader.ts';

export interface PlyType {
  new (length: number): NumberColumn;
  BYTES_PER_ELEMENT: number;
}

export interface PlyProperty {
  name: string;
  type: PlyType;
  /** Set for a list. */
  countType?: PlyType;
}

export interface PlyElement {
  name: string;
  count: number;
  properties: PlyProperty[];
}

export interface PlyHeader {
  encoding: (typeof ENCODINGS)[number];
  elements: PlyElement[];
  textures: string[];
  /** Where a binary body starts. */
  bodyOffset: number;
}

const ENCODINGS = ['ascii', 'binary_little_endian', 'binary_big_endian'] as const;
const TYPES = new Map<string, PlyType>(
  Object.entries({
    'char int8': Int8Array,
    'uchar uint8 unsigned_char': Uint8Array,
    'short int16': Int16Array,
    'ushort uint16 unsigned_short': Uint16Array,
    'int int32': Int32Array,
    'uint uint32 unsigned_int': Uint32Array,
    'float float32': Float32Array,
    'double float64': Float64Array,
  }).flatMap(([names, type]) => names.split(' ').map((name) => [name, type] as const)),
);

export const isFloat = (type: PlyType): boolean => type === Float32Array || type === Float64Array;

/** Leaves the scanner on the line after `end_header`. */
export async function readPlyHeader(scanner: Scanner, context: ReadContext): Promise<PlyHeader> {
  const elements: PlyElement[] = [];
  const textures: string[] = [];
  let encoding: PlyHeader['encoding'] | undefined;
  let started = false;
  let loneCr = false;
  let declarations = 0;

  for (; scanner.more || (await scanner.fill()); scanner.nextLine()) {
    if (scanner.atLineEnd()) continue;
    const start = scanner.pos;
    const keyword = scanner.word().toLowerCase();
    if (!started) {
      if (keyword !== 'ply') scanner.fail('a PLY file starts with the word "ply"', 'malformed');
      const end = scanner.lineEnd();
      loneCr = scanner.bytes[end] === CR && scanner.bytes[end + 1] !== LF;
      started = true;
    } else if (keyword === 'end_header') {
      if (!encoding) return scanner.fail('the header has no "format" line');
      scanner.pos = scanner.lineEnd();
      // Where the header's lines end in a lone CR, an LF after the last one is data.
      const afterCr = scanner.offset + 1;
      scanner.nextLine();
      return { encoding, elements, textures, bodyOffset: loneCr ? afterCr : scanner.offset };
    } else if (keyword === 'format') {
      const name = scanner.word().toLowerCase();
      encoding = ENCODINGS.find((known) => known === name);
      if (!encoding) scanner.fail(`the format must be one of ${ENCODINGS.join(', ')}`);
    } else if (keyword === 'element' || keyword === 'property') {
      checkLimit(++declarations, LIMITS.columns, 'elements and properties', scanner.place);
      if (keyword === 'element') elements.push(readElement(scanner));
      else if (elements.length === 0) scanner.fail('a property comes before any element');
      else elements[elements.length - 1].properties.push(readProperty(scanner));
    } else if (keyword === 'comment' || keyword === 'obj_info') {
      if (scanner.word().toLowerCase() === 'texturefile') textures.push(scanner.rest());
    } else if (/^(?!property|element)[a-z#]/.test(keyword)) {
      // Not a damaged declaration, since skipping that would shift the columns.
      context.warn(`Header line ${scanner.line} is not PLY and was skipped.`, 'header');
    } else {
      scanner.pos = start;
      scanner.expected('a header line or "end_header"');
    }
  }
  return scanner.fail('the file ends inside its header', 'truncated');
}

function readElement(scanner: Scanner): PlyElement {
  const name = scanner.word();
  const count = scanner.integer('a count');
  if (count < 0) scanner.fail('an element count cannot be negative');
  return { name, count, properties: [] };
}

function readProperty(scanner: Scanner): PlyProperty {
  const start = scanner.pos;
  const isList = scanner.word().toLowerCase() === 'list';
  if (!isList) scanner.pos = start;
  const countType = isList ? readType(scanner) : undefined;
  if (countType && isFloat(countType)) scanner.fail('the length of a list must be an integer type');
  const type = readType(scanner);
  return { countType, type, name: scanner.rest() || scanner.expected('a property name') };
}

function readType(scanner: Scanner): PlyType {
  const start = scanner.pos;
  const name = scanner.word().toLowerCase();
  if (/^u?int64$/.test(name)) scanner.fail('PLY has no 64-bit integers', 'unsupported');
  const type = TYPES.get(name);
  if (type) return type;
  scanner.pos = start;
  return scanner.expected('a type such as float or uchar');
}
