import { ReadError } from '../read-error.ts';
import type { ByteSource, OpenOptions } from './byte-source.ts';
import { Seekable, type Pass } from './seekable.ts';

const RANGE_NOT_SATISFIABLE = 416;
const PARTIAL_CONTENT = 206;

/** Requests a URL once. Later seeks use ranges where the server has them, else stream again. */
export async function openUrl(
  url: string,
  options: OpenOptions,
  init?: RequestInit,
): Promise<ByteSource> {
  const { signal, stallTimeout = 60_000 } = options;
  const name = options.name ?? nameOfUrl(url);
  const closer = new AbortController();
  const abort = (): void => closer.abort(signal?.reason);
  signal?.addEventListener('abort', abort);

  function failure(reason: string, byte?: number): unknown {
    if (closer.signal.aborted) return closer.signal.reason;
    return new ReadError('fetch-failed', reason, { file: name, byte });
  }

  /** Waits for the network, and turns its silence or failure into a ReadError. */
  function receive<T>(coming: Promise<T>, what: string, byte?: number): Promise<T> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<T>((resolve, reject) => {
      const stalled = `the download stalled: nothing arrived for ${stallTimeout / 1000} s`;
      timer = setTimeout(() => closer.abort(failure(stalled, byte)), Math.min(stallTimeout, 2e9));
      coming.then(resolve, (error) => reject(failure(`${what} (${causeOf(error)})`, byte)));
    }).finally(() => clearTimeout(timer));
  }

  async function request(offset: number): Promise<Response> {
    const headers = offset > 0 ? { Range: `bytes=${offset}-` } : undefined;
    const response = await receive(
      fetch(url, { ...init, headers, signal: closer.signal }),
      'the request failed; check the address and its CORS headers',
    );
    if (response.ok || (offset > 0 && response.status === RANGE_NOT_SATISFIABLE)) return response;
    void response.body?.cancel().catch(() => {});
    throw failure(`the server answered ${response.status} ${response.statusText}`.trim());
  }

  function passOf(response: Response, start: number): Pass {
    const reader = response.body?.getReader();
    let position = start;
    return {
      start,
      async next() {
        if (!response.ok || !reader) return undefined;
        const { value: bytes } = await receive(reader.read(), 'the download broke off', position);
        position += bytes?.length ?? 0;
        return bytes && new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
      },
      cancel: () => void reader?.cancel().catch(() => {}),
    };
  }

  const first = await request(0).catch((error) => {
    signal?.removeEventListener('abort', abort);
    throw error;
  });
  const encoded = (first.headers.get('content-encoding') ?? 'identity') !== 'identity';
  const length = Number(first.headers.get('content-length') ?? NaN);
  const sizeHint = encoded || Number.isNaN(length) ? undefined : length;
  let ranges = !encoded && first.headers.get('accept-ranges') !== 'none';

  const seekable = new Seekable(
    {
      canJump: () => ranges,
      async open(offset) {
        const response = await request(ranges ? offset : 0);
        const jumped = response.status === PARTIAL_CONTENT || !response.ok;
        if (offset > 0 && !jumped) ranges = false;
        return passOf(response, jumped ? offset : 0);
      },
    },
    passOf(first, 0),
  );

  return {
    name,
    // Another origin hides Content-Encoding, so its length may be that of compressed bytes.
    size: first.type === 'cors' ? undefined : sizeHint,
    sizeHint,
    url: first.url || url,
    read: (offset) => seekable.read(offset),
    close() {
      signal?.removeEventListener('abort', abort);
      seekable.close();
    },
  };
}

export function nameOfUrl(url: string): string {
  if (/^(data|blob):/i.test(url)) return 'data';
  const last = url.split(/[?#]/, 1)[0].split('/').findLast(Boolean) ?? url;
  return decodePath(last).slice(0, 255);
}

/** Undoes percent-encoding. A stray percent sign is taken as itself. */
export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause instanceof Error ? error.cause : error).message.slice(0, 200);
}
