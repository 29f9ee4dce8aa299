import type { Progress } from '@facetry/formats';
import { openBlob } from '@facetry/formats/io/blob-source.ts';
import type { ByteSource } from '@facetry/formats/io/byte-source.ts';
import { type Input as FileInput, openInput } from '@facetry/formats/io/input.ts';
import { type Calls, makeCalls } from '../workers/calls.ts';
import { CLOSED, type Lender, type Parcel } from './parcel.ts';

export interface Borrowed {
  model: FileInput;
  topology?: FileInput;
  resolve(name: string): Promise<Uint8Array>;
  close(): void;
}

export interface Line<Api> {
  page: Calls<Api>;
  /** Aborts when either end has closed. */
  signal: AbortSignal;
  close(): void;
}

/** The worker's end of `openPort`. */
export function connect<Api>(port: MessagePort, session: AbortSignal): Line<Api> {
  session.throwIfAborted();
  const line = new AbortController();
  const { signal } = line;
  const close = (): void => line.abort();
  session.addEventListener('abort', close, { signal });
  port.addEventListener('message', ({ data }) => data === CLOSED && close(), { signal });
  return { page: makeCalls<Api>(port, signal), signal, close };
}

/** The worker's end of `lend`: the files as readers take them. */
export async function borrow(parcel: Parcel, session: AbortSignal): Promise<Borrowed> {
  const { page, signal, close } = connect<Lender>(parcel.port, session);
  const onProgress = (progress: Progress): void => void page.progress(progress).catch(() => {});
  const opening = parcel.files.map(async ({ blob, ...facts }, file) => {
    const stored: ByteSource = blob
      ? openBlob(blob, facts.name)
      : { ...facts, read: (offset, wanted) => page.read(file, offset, wanted), close() {} };
    signal.addEventListener('abort', () => stored.close());
    return openInput(stored, { signal, onProgress: file === 0 ? onProgress : undefined });
  });
  const [model, topology] = await Promise.all(opening);
  return { model, topology, resolve: (name) => page.sideFile(name), close };
}
