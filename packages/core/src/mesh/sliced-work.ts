/** Numbers that one task goes through: a few milliseconds' worth. */
const SLICE = 2 ** 21;

function nextTask(): Promise<void> {
  // Timers are clamped, and nearly stop in a hidden tab.
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(0);
  });
}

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
