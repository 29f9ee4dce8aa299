import type { Input } from '../../io/input.ts';
import { checkLimit, LIMITS } from '../../io/limits.ts';
import { viewOf } from '../../io/words.ts';
import { ReadError } from '../../read-error.ts';
import { take } from '../frames/binary.ts';

/** A DCD file is Fortran records, each with its length before and after it. */
export interface DcdHeader {
  littleEndian: boolean;
  /** The size of a record's length: 4 or 8. */
  markBytes: number;
  count: number;
  /** The rows that move, where some are fixed. Only the first frame holds the others. */
  free?: Uint32Array;
  /** Writers that crash or append leave this wrong. */
  declaredFrames: number;
  firstStep: number;
  stepsAFrame: number;
  /** 0 for X-PLOR. NAMD, LAMMPS and VMD say 24. */
  version: number;
  hasCell: boolean;
  /** Coordinates an atom: 3 or 4. */
  dimensions: number;
  /** Where the first frame starts. */
  start: number;
}

const CONTROL_BYTES = 84;

export function markAt(
  view: DataView,
  at: number,
  { littleEndian, markBytes }: Pick<DcdHeader, 'littleEndian' | 'markBytes'>,
): number {
  return view.getUint32(markBytes === 8 && !littleEndian ? at + 4 : at, littleEndian);
}

export async function readDcdHeader(input: Input): Promise<DcdHeader> {
  const { head } = input;
  const littleEndian = head[0] === CONTROL_BYTES;
  const markBytes = head[4] === 67 ? 4 : 8;
  const layout = { littleEndian, markBytes };
  let offset = 0;

  function damaged(reason: string): ReadError {
    return new ReadError('malformed', reason, { file: input.name, byte: offset });
  }

  async function record(what: string, expected: number): Promise<DataView> {
    const length = markAt(viewOf(await take(input, offset, markBytes, what)), 0, layout);
    if (length !== expected) throw damaged(`${what} has the wrong length for DCD`);
    const view = viewOf(await take(input, offset + markBytes, length + markBytes, what));
    if (markAt(view, length, layout) !== length) throw damaged(`${what} does not end as a record`);
    offset += length + 2 * markBytes;
    return view;
  }

  const control = await record('the header', CONTROL_BYTES);
  const setting = (index: number): number => control.getInt32(4 + 4 * index, littleEndian);
  // Some writers give the title a wrong length; its count of lines is then right.
  const title = viewOf(await take(input, offset, markBytes + 4, 'the title'));
  const length = markAt(title, 0, layout);
  const end = viewOf(await take(input, offset + markBytes + length, markBytes, 'the title'));
  const lines = title.getUint32(markBytes, littleEndian);
  offset += 2 * markBytes + (markAt(end, 0, layout) === length ? length : 4 + 80 * lines);
  const count = (await record('the number of atoms', 4)).getUint32(0, littleEndian);
  checkLimit(count, LIMITS.atoms, 'atoms', { file: input.name });
  const fixed = setting(8);
  if (count === 0 || fixed < 0 || fixed > count)
    throw damaged('the numbers of atoms make no sense');

  let free: Uint32Array | undefined;
  if (fixed > 0) {
    const list = await record('the list of free atoms', 4 * (count - fixed));
    free = new Uint32Array(count - fixed).map((_, at) => list.getInt32(4 * at, littleEndian) - 1);
    if (free.some((row) => row >= count)) throw damaged('a free atom is not among the atoms');
  }
  const version = setting(19);
  return {
    ...layout,
    count,
    free,
    declaredFrames: setting(0),
    firstStep: setting(1),
    stepsAFrame: setting(2),
    version,
    hasCell: version !== 0 && setting(10) !== 0,
    dimensions: version !== 0 && setting(11) === 1 ? 4 : 3,
    start: offset,
  };
}
