import { IndexSetBuilder } from '../selection/index-set-builder.ts';
import { BLOCK_SIZE, BLOCK_WORDS, IndexSet } from '../selection/index-set.ts';

/**
 * A set of indices in base64, in whichever form is shorter. `runs` holds the lengths of the runs of
 * non-members and members in turn, as LEB128 numbers. In `bits`, index i is bit i % 8 of byte i / 8.
 */
export type PackedIndices = { runs: string } | { bits: string };

/** No model has more elements. */
const MAX_INDEX = 2 ** 28;

function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  }
  return btoa(text);
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Gives up past `limit` bytes. The last word must be zero, to end the last run. */
function encodeRuns(words: Uint32Array, limit: number): Uint8Array | undefined {
  const bytes = new Uint8Array(limit + 5);
  let [length, runStart, carry] = [0, 0, 0];
  for (let w = 0; w < words.length; w++) {
    for (let edges = words[w] ^ ((words[w] << 1) | carry); edges !== 0; edges &= edges - 1) {
      const at = 32 * w + 31 - Math.clz32(edges & -edges);
      let run = at - runStart;
      for (; run > 127; run >>>= 7) bytes[length++] = run | 128;
      bytes[length++] = run;
      if (length > limit) return undefined;
      runStart = at;
    }
    carry = words[w] >>> 31;
  }
  return bytes.subarray(0, length);
}

export function packIndices(set: IndexSet): PackedIndices {
  const { blocks } = set.below(MAX_INDEX);
  const words = new Uint32Array(blocks.length * BLOCK_WORDS + 1);
  blocks.forEach((block, b) => block && words.set(block, b * BLOCK_WORDS));
  let end = words.length;
  while (end > 0 && words[end - 1] === 0) end--;
  const runs = encodeRuns(words.subarray(0, end + 1), 4 * end);
  if (runs) return { runs: toBase64(runs) };
  return { bits: toBase64(new Uint8Array(words.buffer, 0, 4 * end)) };
}

function forEachRun(bytes: Uint8Array, visit: (start: number, end: number) => void): void {
  let at = 0;
  const next = (): number => {
    for (let value = 0, scale = 1; at < bytes.length && scale <= MAX_INDEX; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
    throw new Error('its runs are cut short');
  };
  for (let end = 0; at < bytes.length;) {
    const start = end + next();
    end = start + next();
    if (end > MAX_INDEX) throw new Error(`it holds an index past ${MAX_INDEX}`);
    visit(start, end);
  }
}

/** How many blocks the set takes in memory. Throws for one that is not well formed. */
export function countBlocks(packed: PackedIndices): number {
  if ('bits' in packed) {
    const bits = 8 * atob(packed.bits).length;
    if (bits > MAX_INDEX) throw new Error(`it holds an index past ${MAX_INDEX}`);
    return Math.ceil(bits / BLOCK_SIZE);
  }
  let [blocks, last] = [0, -1];
  forEachRun(fromBase64(packed.runs), (start, end) => {
    if (start === end) return;
    blocks += ((end - 1) >>> 16) - Math.max(last, (start >>> 16) - 1);
    last = (end - 1) >>> 16;
  });
  return blocks;
}

export function unpackIndices(packed: PackedIndices): IndexSet {
  if ('bits' in packed) {
    const bytes = fromBase64(packed.bits);
    const words = new Uint32Array(Math.ceil(bytes.length / 4));
    new Uint8Array(words.buffer).set(bytes);
    return IndexSet.fromBits(words);
  }
  const builder = new IndexSetBuilder();
  forEachRun(fromBase64(packed.runs), (start, end) => builder.addRun(start, end));
  return IndexSet.fromBlocks(builder.blocks);
}
