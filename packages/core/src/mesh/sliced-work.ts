import { nextTask } from '@facetry/formats/io/next-task.ts';

/** Numbers that one task goes through: a few milliseconds' worth. */
const SLICE = 2 ** 21;

/** Goes through a long array on the main thread without holding it up. */
export async function inSlices(
  length: number,
  signal: AbortSignal,
  work: (start: number, end: number) => void,
): Promise<void> {
  for (let start = 0; start < length; start += SLICE) {
    if (start > 0) await nextTask();
    signal.throwIfAborted();
    work(start, Math.min(length, start + SLICE));
  }
}

/** Copies each typed array of a record, so that the copies can move to a worker. */
export async function copyArrays<Arrays extends object>(
  arrays: Arrays,
  signal: AbortSignal,
): Promise<Arrays> {
  const copies: Record<string, Uint8Array> = {};
  for (const [name, array] of Object.entries(arrays) as [string, Uint8Array | undefined][]) {
    if (!array) continue;
    const copy = (copies[name] = new (array.constructor as typeof Uint8Array)(array.length));
    await inSlices(array.length, signal, (start, end) =>
      copy.set(array.subarray(start, end), start),
    );
  }
  return copies as Arrays;
}
