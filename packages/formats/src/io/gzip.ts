import type { ByteSource } from './byte-source.ts';
import { inflateWhole } from './inflate.ts';
import { checkInflation } from './limits.ts';
import { Seekable, type Pass } from './seekable.ts';

/** The inflated bytes of a gzip file. Seeking backward inflates from the start again. */
export function gunzip(stored: ByteSource): ByteSource {
  const seekable = new Seekable({ canJump: () => false, open: async () => passOver(stored) });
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

function passOver(stored: ByteSource): Pass {
  let taken = 0;
  let given = 0;
  /** The latest four bytes taken. At the file's end they are its last member's length. */
  let lastWord = 0;
  /** A failure of the source, which a second try would not mend. */
  let unreadable = false;

  async function* pieces(): AsyncGenerator<Uint8Array, void> {
    for (let offset = 0; ;) {
      const bytes = await stored.read(offset).catch((error) => {
        unreadable = true;
        throw error;
      });
      if (bytes.length === 0) return;
      taken = Math.max(taken, (offset += bytes.length));
      for (const byte of bytes.subarray(-4)) lastWord = (lastWord >>> 8) | (byte << 24);
      yield bytes;
    }
  }

  async function* inflate(): AsyncGenerator<Uint8Array, void> {
    try {
      yield* inflateWhole(pieces());
      // Node goes on through joined members, but ends without a word at a zero after any of them.
      if (lastWord === (given | 0)) return;
    } catch (error) {
      if (unreadable) throw error;
    }
    const { inflateMembers } = await import('./gzip-members.ts');
    let passed = 0;
    for await (const bytes of inflateMembers(pieces(), stored.name)) {
      yield bytes.subarray(Math.max(0, given - passed));
      passed += bytes.length;
    }
  }

  const inflated = inflate();
  return {
    start: 0,
    async next() {
      const bytes = (await inflated.next()).value || undefined;
      checkInflation(taken, (given += bytes?.length ?? 0), { file: stored.name });
      return bytes;
    },
    cancel: () => void inflated.return().catch(() => {}),
  };
}
