/** Bounds what one step can inflate to, at about a thousand times this. */
const STEP_BYTES = 2 ** 16;

export function* stepsOf(bytes: Uint8Array): Generator<Uint8Array, void> {
  for (let at = 0; at < bytes.length; at += STEP_BYTES) yield bytes.subarray(at, at + STEP_BYTES);
}

/** One whole gzip member, by the platform's inflater, which checks its CRC too. */
export async function* inflateWhole(
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array, void> {
  const steps = (async function* (): AsyncGenerator<Uint8Array, void> {
    for await (const piece of pieces) yield* stepsOf(piece);
  })();
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  async function feed(): Promise<undefined> {
    const { value } = await steps.next();
    // A copy, since streams refuse shared memory.
    if (value) await writer.write(value.slice());
    else await Promise.all([writer.close(), reader.closed]);
  }

  try {
    // Fed only while it has nothing to give: through a pipe, Node would take a gigabyte ahead.
    for (let feeding = feed(); ;) {
      const reading = reader.read();
      let next;
      while (!(next = await Promise.race([reading, feeding]))) feeding = feed();
      if (next.done) return;
      const { buffer, byteOffset, length } = next.value;
      yield new Uint8Array(buffer, byteOffset, length);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}
