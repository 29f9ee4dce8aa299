import type { Input } from '../../io/input.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame } from '../../types.ts';

/** Exactly `length` bytes, or an error that says `what` is cut off. */
export async function take(
  input: Input,
  start: number,
  length: number,
  what: string,
): Promise<Uint8Array> {
  const fits = start + length <= (input.size ?? Infinity);
  const bytes = fits ? await input.bytes(start, start + length) : undefined;
  if (bytes?.length === length) return bytes;
  throw new ReadError('truncated', `${what} is cut off`, { file: input.name, byte: start });
}

/** Whether the file has a byte at `offset`. */
export async function reaches(input: Input, offset: number): Promise<boolean> {
  if (input.size !== undefined) return offset < input.size;
  return (await input.bytes(offset, offset + 1)).length > 0;
}

/** A frame of nothing but positions. */
export function bareFrame(positions: Float32Array): AtomFrame {
  const count = positions.length / 3;
  return { count, positions, origin: [0, 0, 0], elements: new Uint8Array(count), columns: {} };
}

export function notFinite(input: Input, positions: Float32Array, byte?: number): ReadError {
  const atom = Math.floor(positions.findIndex((value) => !Number.isFinite(value)) / 3) + 1;
  const reason = `atom ${atom} has a coordinate that is not a finite number`;
  return new ReadError('malformed', reason, { file: input.name, byte });
}

/** Positions from one array an axis. */
export function interleave(input: Input, [x, y, z]: Float32Array[], byte?: number): Float32Array {
  const positions = new Float32Array(3 * x.length);
  if (!copyAxes(x, y, z, positions)) throw notFinite(input, positions, byte);
  return positions;
}

/** False if any value is not finite. */
function copyAxes(x: Float32Array, y: Float32Array, z: Float32Array, out: Float32Array): boolean {
  let sum = 0;
  for (let row = 0, to = 0; row < x.length; row++, to = (to + 3) | 0) {
    sum += (out[to] = x[row]) + (out[(to + 1) | 0] = y[row]) + (out[(to + 2) | 0] = z[row]);
  }
  return Number.isFinite(sum);
}
