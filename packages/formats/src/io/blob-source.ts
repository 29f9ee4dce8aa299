import { ReadError } from '../read-error.ts';
import type { ByteSource } from './byte-source.ts';
import { Seekable, type Pass } from './seekable.ts';

/** Some runtimes copy all of a blob as soon as it is streamed, so each stream covers this much. */
const SPAN_BYTES = 2 ** 25;

/** A pass through the file is streamed, since each slice costs a browser about two milliseconds. */
export function openBlob(blob: Blob, name: string): ByteSource {
  const seekable = new Seekable({ canJump: () => true, open: async (at) => passFrom(blob, at) });
  return {
    name,
    size: blob.size,
    async read(offset, wanted) {
      try {
        if (wanted === undefined) return await seekable.read(offset);
        return new Uint8Array(await blob.slice(offset, offset + wanted).arrayBuffer());
      } catch (error) {
        if (seekable.closed) throw error;
        const reason = `it could not be read; it may have changed or moved (${String(error)})`;
        throw new ReadError('fetch-failed', reason, { file: name, byte: offset });
      }
    },
    close: () => seekable.close(),
  };
}

function passFrom(blob: Blob, start: number): Pass {
  let end = start;
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  return {
    start,
    async next() {
      const bytes = (await reader?.read())?.value;
      if (bytes || end >= blob.size) return bytes;
      reader = blob
        .slice(end, (end += SPAN_BYTES))
        .stream()
        .getReader();
      return new Uint8Array(0);
    },
    cancel: () => void reader?.cancel().catch(() => {}),
  };
}
