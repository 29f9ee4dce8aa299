import { ReadError } from '@facetry/formats/read-error.ts';

export const MOST_ATOMS = 120_000_000;
/** Copies of the cell in a supercell. */
export const MOST_COPIES = 32_768;
/** In the worker, the page and the GPU together, while a model loads. */
const BYTES_AN_ATOM = 100;

function tooLarge(count: number, reason: string, file: string): ReadError {
  return new ReadError('too-large', `${count.toLocaleString('en-US')} atoms ${reason}`, { file });
}

/** Refuses what would get the tab killed, which no `catch` could report. */
export function checkAtomCount(count: number, file: string): void {
  if (count > MOST_ATOMS) {
    throw tooLarge(count, `is past the limit of ${MOST_ATOMS.toLocaleString('en-US')}`, file);
  }
  // In GiB. Browsers may say 8 for any amount from there up.
  const { deviceMemory = 8 } = (globalThis.navigator ?? {}) as { deviceMemory?: number };
  if (deviceMemory < 8 && count * BYTES_AN_ATOM > 0.6 * deviceMemory * 2 ** 30) {
    throw tooLarge(count, `need more memory than this device's ${deviceMemory} GB`, file);
  }
}

/** Turns a failure to allocate into a message that says what was too large. */
export function explainMemory(error: unknown, count: number, file: string): unknown {
  const exhausted = error instanceof Error && /allocation|out of memory/i.test(error.message);
  return exhausted ? tooLarge(count, `do not fit in memory (${error.message})`, file) : error;
}
