import type { Input } from '../../io/input.ts';
import { checkLimit, LIMITS } from '../../io/limits.ts';
import { viewOf } from '../../io/words.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame } from '../../types.ts';
import { ANGSTROMS_A_NANOMETRE, cellFromNumbers } from '../cell.ts';
import { bareFrame, notFinite, take } from '../frames/binary.ts';
import { IndexedFrames, type Mark } from '../frames/indexed-frames.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { decompress } from './decompress.ts';

const MAGIC = 1995;
/** Frames with this one count their bytes in 64 bits. */
const LONG_MAGIC = 2023;
const MOST_UNCOMPRESSED = 9;
const PLAIN_HEADER_BYTES = 56;
const LONGEST_HEADER_BYTES = 96;
/** An atom takes at least two bits. */
const MOST_ATOMS_A_BYTE = 4;

interface Header {
  view: DataView;
  count: number;
  /** Where the positions are in the file. */
  start: number;
  length: number;
}

export async function readXtc(input: Input, context: AtomContext): Promise<AtomFrames> {
  return new IndexedFrames<Mark>(
    {
      open: (mark) => mark,
      async read(cursor) {
        const header = await passFrame(input, cursor);
        return header && readFrame(input, header);
      },
      skip: async (cursor) => (await passFrame(input, cursor)) !== undefined,
    },
    context,
  );
}

/** Reads a frame's header and moves the cursor past the frame. */
async function passFrame(input: Input, cursor: Mark): Promise<Header | undefined> {
  const { offset } = cursor;
  const place = { file: input.name, byte: offset };
  const view = viewOf(await input.bytes(offset, offset + LONGEST_HEADER_BYTES));
  if (view.byteLength === 0) return undefined;
  const cut = (): ReadError => new ReadError('truncated', 'a frame is cut off', place);
  if (view.byteLength < 4) throw cut();
  const magic = view.getInt32(0);
  if (magic !== MAGIC && magic !== LONG_MAGIC) {
    throw new ReadError('malformed', 'a frame does not start with the mark of XTC', place);
  }
  if (view.byteLength < PLAIN_HEADER_BYTES) throw cut();
  const count = view.getUint32(4);
  checkLimit(count, LIMITS.atoms, 'atoms', place);

  let [headerBytes, length] = [PLAIN_HEADER_BYTES, 12 * count];
  if (count > MOST_UNCOMPRESSED) {
    headerBytes = magic === MAGIC ? 92 : 96;
    if (view.byteLength < headerBytes) throw cut();
    length = magic === MAGIC ? view.getUint32(88) : Number(view.getBigUint64(88));
  }
  if (view.getUint32(52) !== count || count > MOST_ATOMS_A_BYTE * length || length > 16 * count) {
    throw new ReadError('malformed', "a frame's counts of atoms and bytes disagree", place);
  }
  const start = offset + headerBytes;
  cursor.offset = start + 4 * Math.ceil(length / 4);
  return { view, count, start, length };
}

async function readFrame(input: Input, { view, count, start, length }: Header): Promise<AtomFrame> {
  const bytes = await take(input, start, length, 'a frame');
  const positions = new Float32Array(3 * count);
  if (count <= MOST_UNCOMPRESSED) {
    positions.set(
      floats(viewOf(bytes), 0, 3 * count).map((value) => value * ANGSTROMS_A_NANOMETRE),
    );
    if (!positions.every(Number.isFinite)) throw notFinite(input, positions, start);
  } else {
    const [min, max] = [60, 72].map((at) => [0, 4, 8].map((axis) => view.getInt32(at + axis)));
    const scale = ANGSTROMS_A_NANOMETRE / view.getFloat32(56);
    const packing = { min, max, scale, smallBits: view.getInt32(84) };
    if (!(scale > 0 && scale < 1e6 && decompress(bytes, packing, positions))) {
      const reason = "a frame's compressed positions are damaged";
      throw new ReadError('malformed', reason, { file: input.name, byte: start });
    }
  }
  return {
    ...bareFrame(positions),
    cell: cellFromNumbers(floats(view, 16, 9), ANGSTROMS_A_NANOMETRE),
    properties: { step: view.getInt32(8), time: view.getFloat32(12) },
  };
}

function floats(view: DataView, start: number, count: number): number[] {
  const values: number[] = [];
  while (values.length < count) values.push(view.getFloat32(start + 4 * values.length));
  return values;
}
