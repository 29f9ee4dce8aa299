import { Gunzip } from 'fflate';
import { ReadError } from '../read-error.ts';
import { crc32 } from './crc32.ts';
import { concatBytes } from './growable.ts';
import { stepsOf } from './inflate.ts';

const TRAILER_BYTES = 8;
/** Enough to look back over a member's header to the trailer before it. */
const KEPT_BYTES = 1024;

/**
 * Inflates what the platform's faster inflater refuses: joined members, which bgzip and appended
 * dumps have, and all that precedes a cut. fflate skips each member's checksum, so it is checked here.
 */
export async function* inflateMembers(
  pieces: AsyncIterable<Uint8Array>,
  file: string,
): AsyncGenerator<Uint8Array, void> {
  const ready: Uint8Array[] = [];
  /** The tail of earlier steps, then this step's bytes. They end at `offset`. */
  let recent: Uint8Array[] = [new Uint8Array(0), new Uint8Array(0)];
  let offset = 0;
  let crc = 0;
  let length = 0;
  /** Whether a wrong checksum stood before the right length, which rules out a cut. */
  let whole = false;

  const inflater = new Gunzip((bytes) => {
    crc = crc32(bytes, crc);
    length = (length + bytes.length) | 0;
    ready.push(bytes);
  });
  inflater.onmember = checkTrailer;

  function checkTrailer(end: number): void {
    const at = end - TRAILER_BYTES - offset + recent[0].length + recent[1].length;
    const byte = (i: number): number => recent[0][at + i] ?? recent[1][at + i - recent[0].length];
    const word = (i: number): number =>
      byte(i) | (byte(i + 1) << 8) | (byte(i + 2) << 16) | (byte(i + 3) << 24);
    if (at >= 0 && word(0) !== crc) {
      whole = length !== 0 && word(4) === length;
      throw new Error('its checksum is wrong');
    }
    crc = length = 0;
  }

  /** An empty step is the last. */
  function inflate(step: Uint8Array): Uint8Array[] {
    const ended = step.length === 0;
    offset += step.length;
    const tail = concatBytes(recent.map((bytes) => bytes.subarray(-KEPT_BYTES)));
    recent = [tail.subarray(-KEPT_BYTES), step];
    try {
      inflater.push(step, ended);
      if (ended) checkTrailer(offset);
    } catch (error) {
      const cut = ended && !whole;
      const reason = `the gzip data is ${cut ? 'cut off or ' : ''}damaged (${(error as Error).message})`;
      throw new ReadError(cut ? 'truncated' : 'malformed', reason, { file, byte: offset });
    }
    return ready.splice(0);
  }

  for await (const piece of pieces) for (const step of stepsOf(piece)) yield* inflate(step);
  yield* inflate(new Uint8Array(0));
}
