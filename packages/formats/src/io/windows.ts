import { concatBytes } from './growable.ts';
import { checkLimit, LIMITS } from './limits.ts';

export const LF = 10;
export const CR = 13;

/** Finds the place just after a break, or 0 where there is none. */
export interface Breaks {
  first(bytes: Uint8Array): number;
  last(bytes: Uint8Array): number;
}

// A CR at a chunk's very end is no break yet, since its LF may open the next chunk.
export const LINE_BREAKS: Breaks = {
  first(bytes) {
    for (let i = 0; i < bytes.length; i++) {
      if (bytes[i] === LF) return i + 1;
      if (bytes[i] === CR && i + 1 < bytes.length) return bytes[i + 1] === LF ? i + 2 : i + 1;
    }
    return 0;
  },
  last(bytes) {
    for (let i = bytes.length - 1; i >= 0; i--) {
      if (bytes[i] === LF || (bytes[i] === CR && i + 1 < bytes.length)) return i + 1;
    }
    return 0;
  },
};

/**
 * Cuts chunks again so that every piece but the last ends at a break. Only what straddles two
 * chunks is copied.
 */
export async function* windowsOf(
  chunks: AsyncIterable<Uint8Array>,
  breaks: Breaks,
  file: string,
): AsyncGenerator<Uint8Array, void> {
  let carried: Uint8Array[] = [];
  let carriedBytes = 0;
  for await (const chunk of chunks) {
    const last = breaks.last(chunk);
    let first = 0;
    if (last > 0 && carriedBytes > 0) {
      first = breaks.first(chunk);
      yield concatBytes([...carried, chunk.subarray(0, first)]);
      carried = [];
      carriedBytes = 0;
    }
    if (first < last) yield chunk.subarray(first, last);
    if (last < chunk.length) carried.push(chunk.subarray(last));
    carriedBytes += chunk.length - last;
    checkLimit(carriedBytes, LIMITS.lineBytes, 'bytes in one line', { file });
  }
  if (carriedBytes > 0) yield concatBytes(carried);
}
