import { Gunzip } from 'fflate';
import { ReadError } from '../read-error.ts';
import type { ByteSource } from './byte-source.ts';
import { crc32 } from './crc32.ts';
import { concatBytes } from './growable.ts';
import { checkInflation } from './limits.ts';
import { Seekable, type Pass } from './seekable.ts';

/** Bounds what one step can inflate to, at about a thousand times this. */
const STEP_BYTES = 2 ** 16;
const TRAILER_BYTES = 8;
/** Enough to look back over a member's header to the trailer before it. */
const KEPT_BYTES = 1024;

/** The inflated bytes of a gzip file. Seeking backward inflates from the start again. */
export function gunzip(stored: ByteSource): ByteSource {
  const seekable = new Seekable({ canJump: () => false, open: async () => inflate(stored) });
  return {
    name: stored.name,
    url: stored.url,
    read: (offset) => seekable.read(offset),
    close() {
      seekable.close();
      stored.close();
    },
  };
}

// fflate, because DecompressionStream rejects joined members, which bgzip and appended dumps have.
// It skips each member's checksum, so that is checked here.
function inflate(stored: ByteSource): Pass {
  const ready: Uint8Array[] = [];
  let unread: Uint8Array = new Uint8Array(0);
  /** The tail of earlier steps, then this step's bytes. They end at `offset`. */
  let recent = [unread, unread];
  let offset = 0;
  let inflated = 0;
  let crc = 0;
  let ended = false;

  const inflater = new Gunzip((bytes) => {
    crc = crc32(bytes, crc);
    ready.push(bytes);
  });
  inflater.onmember = checkTrailer;

  function checkTrailer(end: number): void {
    const at = end - TRAILER_BYTES - offset + recent[0].length + recent[1].length;
    const byte = (i: number): number => recent[0][at + i] ?? recent[1][at + i - recent[0].length];
    const stated = byte(0) | (byte(1) << 8) | (byte(2) << 16) | (byte(3) << 24);
    if (at >= 0 && stated !== crc) throw new Error('its checksum is wrong');
    crc = 0;
  }

  async function step(): Promise<void> {
    if (unread.length === 0) unread = await stored.read(offset);
    const piece = unread.subarray(0, STEP_BYTES);
    unread = unread.subarray(piece.length);
    ended = piece.length === 0;
    offset += piece.length;
    recent = [
      concatBytes(recent.map((bytes) => bytes.subarray(-KEPT_BYTES))).subarray(-KEPT_BYTES),
      piece,
    ];
    try {
      inflater.push(piece, ended);
      if (ended) checkTrailer(offset);
    } catch (error) {
      const reason = `the gzip data is ${ended ? 'cut off or ' : ''}damaged (${(error as Error).message})`;
      throw new ReadError(ended ? 'truncated' : 'malformed', reason, {
        file: stored.name,
        byte: offset,
      });
    }
  }

  return {
    start: 0,
    async next() {
      while (ready.length === 0 && !ended) await step();
      const bytes = ready.shift();
      inflated += bytes?.length ?? 0;
      checkInflation(offset, inflated, { file: stored.name });
      return bytes;
    },
    cancel() {},
  };
}
