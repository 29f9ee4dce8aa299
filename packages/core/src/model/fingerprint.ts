const SAMPLES = 4096;

/**
 * A short text that tells one model from another: the element count, and a hash (FNV-1a on words)
 * of evenly spaced values from each array. It is saved with selections, so it must never change.
 */
export function fingerprint(count: number, ...arrays: (Float32Array | Uint32Array)[]): string {
  let hash = 0x811c9dc5;
  for (const array of arrays) {
    const words = new Uint32Array(array.buffer, array.byteOffset, array.length);
    // A step that three does not divide visits x, y and z in turn.
    const step = 3 * Math.floor(words.length / (3 * SAMPLES)) + 1;
    for (let i = 0; i < words.length; i += step) {
      hash = Math.imul(hash ^ words[i], 0x01000193);
      hash ^= hash >>> 15;
    }
  }
  return `${count}-${(hash >>> 0).toString(36)}`;
}
