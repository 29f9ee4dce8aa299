import type { Input } from '../../io/input.ts';
import { viewOf } from '../../io/words.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame, Cell, Vec3 } from '../../types.ts';
import { cellFromNumbers, crystalCell } from '../cell.ts';
import { bareFrame, interleave, reaches, take } from '../frames/binary.ts';
import { cutFrameWarning } from '../frames/indexed-frames.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { markAt, readDcdHeader, type DcdHeader } from './dcd-header.ts';

const CELL_BYTES = 48;
/** Later versions of CHARMM write the cell's symmetric matrix in place of lengths and angles. */
const LAST_WITH_ANGLES = 25;

/** Frames have one size, so each is found by arithmetic. */
export async function readDcd(input: Input, context: AtomContext): Promise<AtomFrames> {
  const header = await readDcdHeader(input);
  const { count, free, markBytes, hasCell, dimensions, start } = header;
  const sizeOf = (atoms: number): number =>
    (hasCell ? CELL_BYTES + 2 * markBytes : 0) + dimensions * (4 * atoms + 2 * markBytes);
  const startOf = (index: number): number =>
    index === 0 ? start : start + sizeOf(count) + (index - 1) * sizeOf(free?.length ?? count);
  const hasFrames = (frames: number): Promise<boolean> => reaches(input, startOf(frames) - 1);
  let first: Float32Array | undefined;
  let total: number | undefined;

  async function countFrames(): Promise<number> {
    let whole = 1;
    if (input.size !== undefined) {
      whole += Math.floor((input.size - startOf(1)) / (startOf(2) - startOf(1)));
    }
    let cut = true;
    try {
      const { declaredFrames } = header;
      if (declaredFrames > whole && (await hasFrames(declaredFrames).catch(() => false))) {
        whole = declaredFrames;
      }
      for (; await hasFrames(whole + 1); whole++) context.assertOpen();
      cut = await reaches(input, startOf(whole));
    } catch (error) {
      if (!(error instanceof ReadError && error.code === 'truncated')) throw error;
    }
    if (cut) context.warn(cutFrameWarning(whole));
    else if (whole < header.declaredFrames) {
      context.warn(`The header counts ${header.declaredFrames} frames, but there are ${whole}.`);
    }
    return whole;
  }

  return {
    count: async () => (total ??= await countFrames()),
    async read(index) {
      const offset = startOf(index);
      if (!(await reaches(input, offset))) return undefined;
      const bytes = await take(input, offset, startOf(index + 1) - offset, 'a frame');
      const frame = decodeFrame(
        input,
        offset,
        viewOf(bytes),
        header,
        index > 0 ? first : undefined,
      );
      if (free) first ??= frame.positions.slice();
      frame.properties = { step: header.firstStep + index * header.stepsAFrame };
      return frame;
    },
  };
}

/** `first` holds the positions of the fixed atoms. */
function decodeFrame(
  input: Input,
  offset: number,
  view: DataView,
  header: DcdHeader,
  first?: Float32Array,
): AtomFrame {
  const { markBytes, hasCell, littleEndian, free } = header;
  const atoms = first ? free!.length : header.count;
  const start = hasCell ? CELL_BYTES + 2 * markBytes : 0;
  const stride = 4 * atoms + 2 * markBytes;
  if ([0, 1, 2].some((axis) => markAt(view, start + axis * stride, header) !== 4 * atoms)) {
    const reason = 'a frame does not hold the number of atoms in the header';
    throw new ReadError('malformed', reason, { file: input.name, byte: offset });
  }
  const axes = [0, 1, 2].map((axis) =>
    floatsAt(view, start + markBytes + axis * stride, atoms, littleEndian),
  );
  const moved = interleave(input, axes, offset);
  const frame = bareFrame(first?.slice() ?? moved);
  if (first)
    moved.forEach((value, at) => (frame.positions[3 * free![(at / 3) | 0] + (at % 3)] = value));
  if (hasCell) {
    const numbers = [0, 1, 2, 3, 4, 5].map((at) =>
      view.getFloat64(markBytes + 8 * at, littleEndian),
    );
    frame.cell = cellOf(numbers, header.version);
  }
  return frame;
}

/** A view of the file where its bytes allow one. */
function floatsAt(view: DataView, at: number, count: number, littleEndian: boolean): Float32Array {
  const start = view.byteOffset + at;
  if (littleEndian && start % 4 === 0) return new Float32Array(view.buffer, start, count);
  const floats = new Float32Array(count);
  for (let i = 0; i < count; i++) floats[i] = view.getFloat32(at + 4 * i, littleEndian);
  return floats;
}

function cellOf([a, gamma, b, beta, alpha, c]: number[], version: number): Cell | undefined {
  const angles = [alpha, beta, gamma];
  const areCosines = angles.every((angle) => Math.abs(angle) <= 1);
  const areDegrees = angles.every((angle) => angle > 20 && angle < 180);
  if (!areDegrees && (version > LAST_WITH_ANGLES || !areCosines)) {
    return cellFromNumbers([a, gamma, beta, gamma, b, alpha, beta, alpha, c]);
  }
  const degrees = areCosines
    ? angles.map((cosine) => 90 - (Math.asin(cosine) * 180) / Math.PI)
    : angles;
  return crystalCell([a, b, c], degrees as Vec3);
}
