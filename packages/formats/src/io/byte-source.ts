import type { Source } from '../types.ts';
import { openBlob } from './blob-source.ts';
import { nameOfUrl, openUrl } from './http-source.ts';

/** A file's bytes as stored. It is plain data and two functions, so it can cross threads. */
export interface ByteSource {
  name: string;
  /** The exact length, where it is known. */
  size?: number;
  /** A length that is good only for showing progress. */
  sizeHint?: number;
  /** Where it was fetched from, after redirects. Side files are relative to this. */
  url?: string;
  /**
   * Some bytes from `offset` on: none at the end, else at least one. `wanted` is only a hint, which
   * a caller who is passing through the file leaves out. They may be a view of the caller's array
   * or of a cache, so never change or transfer them.
   */
  read(offset: number, wanted?: number): Promise<Uint8Array>;
  close(): void;
}

export interface OpenOptions {
  /** The name to detect the format by and to give in errors. Default: the URL's or file's own. */
  name?: string;
  signal?: AbortSignal;
  /** Milliseconds without a byte after which a download fails. Default: 60,000. */
  stallTimeout?: number;
}

const CHUNK_BYTES = 2 ** 20;
const UNNAMED = 'data';

/** A URL's last part, or a file's name. */
export function nameOf(source: Source): string | undefined {
  if (typeof source === 'string' || source instanceof URL) return nameOfUrl(String(source));
  return (source as File | undefined)?.name;
}

/** Opens any source. A URL is requested here, once. */
export async function openBytes(source: Source, options: OpenOptions = {}): Promise<ByteSource> {
  options.signal?.throwIfAborted();
  if (typeof source === 'string' || source instanceof URL) return openUrl(String(source), options);
  const name = options.name ?? nameOf(source) ?? UNNAMED;
  if (ArrayBuffer.isView(source)) {
    return openArray(new Uint8Array(source.buffer, source.byteOffset, source.byteLength), name);
  }
  // Told by shape, because `instanceof` fails for objects made in another frame.
  if (typeof source === 'object' && source !== null) {
    if ('byteLength' in source) return openArray(new Uint8Array(source), name);
    if ('arrayBuffer' in source && 'slice' in source) return openBlob(source, name);
  }
  throw new TypeError('A source must be a URL, File, Blob, ArrayBuffer or Uint8Array.');
}

function openArray(bytes: Uint8Array, name: string): ByteSource {
  return {
    name,
    size: bytes.length,
    read: async (offset, wanted = CHUNK_BYTES) => bytes.subarray(offset, offset + wanted),
    close() {},
  };
}
