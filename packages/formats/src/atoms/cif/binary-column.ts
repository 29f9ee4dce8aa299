// The encodings of BinaryCIF (Sehnal et al. 2020), undone in reverse order.
import type { NumberColumn, TextColumn } from '../../types.ts';

export interface Encoded {
  data: Uint8Array;
  encoding: Encoding[];
}

type Encoding =
  | { kind: 'ByteArray'; type: number }
  | { kind: 'FixedPoint'; factor: number }
  | { kind: 'IntervalQuantization'; min: number; max: number; numSteps: number }
  | { kind: 'RunLength'; srcSize: number }
  | { kind: 'Delta'; origin: number }
  | { kind: 'IntegerPacking'; byteCount: number; isUnsigned: boolean; srcSize: number }
  | StringArray;

interface StringArray {
  kind: 'StringArray';
  dataEncoding: Encoding[];
  stringData: string;
  offsetEncoding: Encoding[];
  offsets: Uint8Array;
}

type ArrayType = { new (buffer: ArrayBuffer): NumberColumn; BYTES_PER_ELEMENT: number };

const TYPES = new Map<number, ArrayType>([
  [1, Int8Array],
  [2, Int16Array],
  [3, Int32Array],
  [4, Uint8Array],
  [5, Uint16Array],
  [6, Uint32Array],
  [32, Float32Array],
  [33, Float64Array],
]);
const MOST_STEPS = 16;

/** What is wrong with a column. The caller adds where. */
export class BadColumn extends Error {}

export function check(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new BadColumn(reason);
}

/** A column of `rows` values, in arrays of its own. Masked numbers are NaN and masked texts empty. */
export function decodeColumn(
  data: Encoded,
  mask: Encoded | null | undefined,
  rows: number,
): NumberColumn | TextColumn {
  const strings = stepsOf(data?.encoding).find((step) => step.kind === 'StringArray');
  const values = decode(data.data, strings?.dataEncoding ?? data.encoding, 2 * rows);
  const masked = mask ? int32(decode(mask.data, mask.encoding, 2 * rows)) : undefined;
  check(
    values.length === rows && (masked?.length ?? rows) === rows,
    'it has the wrong number of rows',
  );
  if (strings) return toText(values, masked, strings);
  if (!masked) return values;
  const exact = values instanceof Float64Array || (values instanceof Int32Array && rows > 2 ** 24);
  const numbers = exact ? new Float64Array(values) : new Float32Array(values);
  for (let row = 0; row < rows; row++) if (masked[row] !== 0) numbers[row] = NaN;
  return numbers;
}

function stepsOf(steps: Encoding[]): Encoding[] {
  check(
    Array.isArray(steps) && steps.length <= MOST_STEPS && steps.every(Boolean),
    'it has no list of encodings',
  );
  return steps;
}

/** No step may give more than `most` values. */
function decode(bytes: Uint8Array, steps: Encoding[], most: number): NumberColumn {
  const last = stepsOf(steps).at(-1);
  const Type = last?.kind === 'ByteArray' ? TYPES.get(last.type) : undefined;
  check(Type && bytes instanceof Uint8Array, 'its bytes have no known type');
  check(bytes.length % Type.BYTES_PER_ELEMENT === 0, 'its bytes end inside a number');
  const stored = new Type(new Uint8Array(bytes).buffer);
  return steps
    .slice(0, -1)
    .reduceRight((values: NumberColumn, step) => undo(values, step, most), stored);
}

function undo(values: NumberColumn, step: Encoding, most: number): NumberColumn {
  if ('srcSize' in Object(step)) {
    const { srcSize } = step as { srcSize: number };
    check(
      Number.isInteger(srcSize) && srcSize >= 0 && srcSize <= most,
      'it is longer than its table',
    );
  }
  switch (step.kind) {
    case 'FixedPoint':
      return scale(int32(values), 0, 1 / Number(step.factor));
    case 'IntervalQuantization':
      return scale(
        int32(values),
        Number(step.min),
        (Number(step.max) - Number(step.min)) / (Number(step.numSteps) - 1),
      );
    case 'RunLength':
      return expandRuns(int32(values), step.srcSize);
    case 'Delta':
      return accumulate(int32(values), Number(step.origin));
    case 'IntegerPacking':
      return unpack(
        int32(values),
        2 ** (8 * Number(step.byteCount) - (step.isUnsigned ? 0 : 1)) - 1,
        step.srcSize,
      );
    default:
      throw new BadColumn('it uses an unknown encoding');
  }
}

function int32(values: NumberColumn): Int32Array {
  return values instanceof Int32Array ? values : new Int32Array(values);
}

/** In place, since the two kinds of array have one size. */
function scale(values: Int32Array, start: number, step: number): Float32Array {
  const scaled = new Float32Array(values.buffer, 0, values.length);
  for (let at = 0; at < values.length; at++) scaled[at] = start + values[at] * step;
  return scaled;
}

function expandRuns(runs: Int32Array, size: number): Int32Array {
  let total = 0;
  for (let at = 1; at < runs.length; at += 2) total += runs[at] >>> 0;
  check(total === size, 'its runs do not add up to its length');
  const values = new Int32Array(size);
  for (let at = 0, to = 0; at + 1 < runs.length; at += 2) {
    const value = runs[at];
    const end = to + runs[at + 1];
    if (end - to < 64) while (to < end) values[to++] = value;
    else if (value !== 0) values.fill(value, to, end);
    to = end;
  }
  return values;
}

function accumulate(values: Int32Array, origin: number): Int32Array {
  for (let at = 0, sum = origin | 0; at < values.length; at++)
    values[at] = sum = (sum + values[at]) | 0;
  return values;
}

/** A value at either limit of its type goes on in the next. */
function unpack(values: Int32Array, limit: number, size: number): Int32Array {
  if (values.length === size) return values;
  let to = 0;
  for (let at = 0, sum = 0; at < values.length; at++) {
    const value = values[at];
    sum = (sum + value) | 0;
    if (value === limit || value === ~limit) continue;
    values[to++] = sum;
    sum = 0;
  }
  check(to === size, 'its packed numbers do not add up to its length');
  return values.subarray(0, size);
}

function toText(
  indices: NumberColumn,
  masked: Int32Array | undefined,
  strings: StringArray,
): TextColumn {
  const { stringData } = strings;
  check(typeof stringData === 'string', 'it has no texts');
  const offsets = decode(strings.offsets, strings.offsetEncoding, 2 * stringData.length + 8);
  const labels: string[] = [];
  for (let at = 1; at < offsets.length; at++)
    labels.push(stringData.slice(offsets[at - 1], offsets[at]));
  const known = labels.length;
  const blank = labels.includes('') ? labels.indexOf('') : known;
  const wide = int32(indices);
  const blanks = markBlanks(wide, masked, known, blank);
  check(blanks >= 0, 'it names a text that is not there');
  if (blanks === wide.length) return { codes: new Uint8Array(wide.length), labels: [''] };
  if (blanks > 0) labels[blank] = '';
  const Codes = known < 2 ** 8 ? Uint8Array : known < 2 ** 16 ? Uint16Array : Uint32Array;
  return { codes: new Codes(wide), labels };
}

/** Gives missing texts the code `blank`, and counts them. It is -1 if a code is not below `known`. */
function markBlanks(
  codes: Int32Array,
  masked: Int32Array | undefined,
  known: number,
  blank: number,
): number {
  let blanks = 0;
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] >= known) return -1;
    if (codes[row] >= 0 && (masked === undefined || masked[row] === 0)) continue;
    codes[row] = blank;
    blanks++;
  }
  return blanks;
}
