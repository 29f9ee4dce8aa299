import type { ByteSource } from '@facetry/formats/io/byte-source.ts';
import { answerCalls } from '../workers/calls.ts';
import { move } from '../workers/move.ts';
import type { OpenFile } from './open-file.ts';
import type { Input } from './open-input.ts';
import { CLOSED, type FileTicket, type Lender, type Parcel } from './parcel.ts';

const DEFAULT_BYTES = 2 ** 20;
/** Copying this much keeps the main thread for a few milliseconds. */
const MOST_BYTES = 2 ** 23;
const GATHER_MILLISECONDS = 20;

/** A port on which the page answers calls to `api` until the input is closed. */
export function openPort({ signal }: Input, api: object): MessagePort {
  signal.throwIfAborted();
  const { port1, port2 } = new MessageChannel();
  signal.addEventListener('abort', () => port1.postMessage(CLOSED));
  answerCalls(api, port1, signal);
  return port2;
}

/** Lets a worker read an input. Its one request stays on the page, which passes the bytes on. */
export function lend(input: Input): Parcel {
  const files = input.topology ? [input.model, input.topology] : [input.model];
  const lender: Lender = {
    read: async (file, offset, wanted = DEFAULT_BYTES) =>
      move(await gather(files[file].stored, offset, Math.min(wanted, MOST_BYTES))),
    sideFile: async (name) => move((await input.sideFile(name)).slice()),
    progress: input.onProgress,
  };
  const { format, warnings } = input;
  return { port: openPort(input, lender), format, warnings, files: files.map(ticketOf) };
}

function ticketOf({ source, stored: { name, size, sizeHint, url } }: OpenFile): FileTicket {
  return { name, size, sizeHint, url, blob: source instanceof Blob ? source : undefined };
}

/**
 * A copy of up to `wanted` bytes. The network gives small pieces and each trip to the worker waits
 * for the main thread, so pieces are joined; but only briefly, so that a slow download still flows.
 */
async function gather(stored: ByteSource, offset: number, wanted: number): Promise<Uint8Array> {
  let piece: Uint8Array | undefined = await stored.read(offset, wanted);
  const bytes = new Uint8Array(piece.length > 0 ? wanted : 0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>(
    (resolve) => (timer = setTimeout(() => resolve(undefined), GATHER_MILLISECONDS)),
  );
  let length = 0;
  try {
    while (piece?.length) {
      bytes.set(piece.subarray(0, wanted - length), length);
      length = Math.min(wanted, length + piece.length);
      if (length === wanted) break;
      piece = await Promise.race([stored.read(offset + length, wanted - length), late]);
    }
  } finally {
    clearTimeout(timer);
  }
  return length < bytes.length ? bytes.slice(0, length) : bytes;
}
