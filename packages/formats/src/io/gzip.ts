import { Gunzip } from 'fflate';
import { ReadError } from '../read-error.ts';
import type { ByteSource } from './byte-source.ts';
import { checkInflation } from './limits.ts';
import { Seekable, type Pass } from './seekable.ts';

/** Bounds what one step can inflate to, at about a thousand times this. */
const STEP_BYTES = 2 ** 16;

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b && head[2] === 8;
}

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
function inflate(stored: ByteSource): Pass {
  const ready: Uint8Array[] = [];
  const inflater = new Gunzip((bytes) => void ready.push(bytes));
  let unread: Uint8Array = new Uint8Array(0);
  let offset = 0;
  let inflated = 0;
  let ended = false;

  async function step(): Promise<void> {
    if (unread.length === 0) unread = await stored.read(offset);
    const piece = unread.subarray(0, STEP_BYTES);
    unread = unread.subarray(piece.length);
    ended = piece.length === 0;
    try {
      inflater.push(piece, ended);
    } catch (error) {
      const place = { file: stored.name, byte: offset };
      if (ended) throw new ReadError('truncated', 'the gzip data is cut off', place);
      throw new ReadError('malformed', `the gzip data is damaged (${String(error)})`, place);
    }
    offset += piece.length;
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
