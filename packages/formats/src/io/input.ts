import { ReadError } from '../read-error.ts';
import type { Progress } from '../types.ts';
import type { ByteSource } from './byte-source.ts';
import { concatBytes } from './growable.ts';
import { checkLimit, LIMITS } from './limits.ts';
import { nextTask } from './next-task.ts';

/** An opened file as readers see it: inflated, with progress and cancelling built in. */
export interface Input {
  name: string;
  /** The exact length, where it is known. It never is for gzip. */
  size?: number;
  url?: string;
  /** The first 16 KiB, or the whole of a shorter file. */
  head: Uint8Array;
  /** The bytes from `start` to `end`, in pieces of any length. They must not be changed. */
  chunks(start?: number, end?: number): AsyncGenerator<Uint8Array, void>;
  /** The same in one piece, which is shorter if the file ends first. It must not be changed. */
  bytes(start?: number, end?: number): Promise<Uint8Array>;
  close(): void;
}

export interface InputOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const GZIP_MAGIC = [0x1f, 0x8b, 8];
const HEAD_BYTES = 2 ** 14;
/** An abort can arrive only between tasks, so reading from memory gives way this often. */
const BUSY_MILLISECONDS = 30;

/** Peeks at a source and unwraps gzip. Closing the input closes the source. */
export async function openInput(stored: ByteSource, options: InputOptions = {}): Promise<Input> {
  let source = watch(stored, options);
  try {
    let head = await readRange(source, 0, HEAD_BYTES);
    if (GZIP_MAGIC.every((byte, i) => head[i] === byte)) {
      const { gunzip } = await import('./gzip.ts');
      source = watch(gunzip(source), { signal: options.signal });
      head = await readRange(source, 0, HEAD_BYTES);
    }
    if (head.length === 0) throw new ReadError('empty', 'the file is empty', { file: source.name });
    return {
      name: source.name,
      size: head.length < HEAD_BYTES ? head.length : source.size,
      url: source.url,
      head,
      chunks: (start = 0, end = Infinity) => readChunks(source, start, end),
      bytes: (start = 0, end = Infinity) => readRange(source, start, end),
      close: () => source.close(),
    };
  } catch (error) {
    source.close();
    throw error;
  }
}

function watch(source: ByteSource, { signal, onProgress }: InputOptions): ByteSource {
  const { name, size, url } = source;
  const total = size ?? source.sizeHint;
  let loaded = 0;
  let busySince = performance.now();
  return {
    name,
    size,
    url,
    async read(offset, wanted) {
      if (signal && performance.now() - busySince > BUSY_MILLISECONDS) {
        await nextTask();
        busySince = performance.now();
      }
      signal?.throwIfAborted();
      const bytes = await source.read(offset, wanted);
      if (bytes.length > 0 && offset + bytes.length > loaded) {
        loaded = offset + bytes.length;
        onProgress?.({ loaded, total: total !== undefined && total >= loaded ? total : undefined });
      }
      signal?.throwIfAborted();
      return bytes;
    },
    close: () => source.close(),
  };
}

async function* readChunks(
  source: ByteSource,
  start: number,
  end: number,
  atOnce = false,
): AsyncGenerator<Uint8Array, void> {
  const stop = Math.min(end, source.size ?? Infinity);
  const read = (offset: number): Promise<Uint8Array> | undefined =>
    offset < stop
      ? source.read(offset, atOnce ? Math.min(LIMITS.wholeFileBytes, stop - offset) : undefined)
      : undefined;
  for (let offset = start, coming = read(offset); coming;) {
    const bytes = (await coming).subarray(0, stop - offset);
    if (bytes.length === 0) return;
    offset += bytes.length;
    // The next read overlaps the work on this one. If nobody waits for it, its failure is no news.
    coming = read(offset);
    coming?.catch(() => {});
    yield bytes;
  }
}

async function readRange(source: ByteSource, start: number, end: number): Promise<Uint8Array> {
  const check = (length: number): void =>
    checkLimit(length, LIMITS.wholeFileBytes, 'bytes in one piece', { file: source.name });
  if (source.size !== undefined) check(Math.min(end, source.size) - start);
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const piece of readChunks(source, start, end, true)) {
    check((length += piece.length));
    pieces.push(piece);
  }
  return concatBytes(pieces);
}
