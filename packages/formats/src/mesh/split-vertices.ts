import { gather, gatherColumns } from '../io/gather.ts';
import type { MeshDraft } from './reader.ts';

/** Stands for a corner that has no value, or a vertex that no corner uses. */
export const NONE = 0xffffffff;

/**
 * Gives a vertex a copy for each further pair of keys that its corners have, such as the numbers
 * of a uv and a normal. The file's vertices keep their places and copies follow. It changes `mesh`
 * and `corners`, and gives one corner of each vertex.
 */
export function splitVertices(
  mesh: Omit<MeshDraft, 'positions'> & { positions: Float32Array | Float64Array },
  corners: Uint32Array,
  keysA: Uint32Array,
  keysB: Uint32Array = keysA,
): Uint32Array {
  const count = mesh.positions.length / 3;
  const firstCorners = new Uint32Array(count).fill(NONE);
  const conflicts = countConflicts(corners, keysA, keysB, firstCorners);
  if (conflicts === 0) return firstCorners;

  const examples = new Uint32Array(count + conflicts);
  const originals = new Uint32Array(examples.length);
  examples.set(firstCorners);
  const total = makeCopies(corners, keysA, keysB, count, examples, originals);
  const sources = originals.subarray(0, total);
  mesh.positions = gather(mesh.positions, 3, sources);
  mesh.normals &&= gather(mesh.normals, 3, sources);
  mesh.colors &&= gather(mesh.colors, 3, sources);
  mesh.uvs &&= gather(mesh.uvs, 2, sources);
  mesh.vertexValues = gatherColumns(mesh.vertexValues, sources);
  return examples.subarray(0, total);
}

/** How many corners have other keys than their vertex's first corner. */
function countConflicts(
  corners: Uint32Array,
  keysA: Uint32Array,
  keysB: Uint32Array,
  firstCorners: Uint32Array,
): number {
  let conflicts = 0;
  for (let corner = 0; corner < corners.length; corner++) {
    const first = firstCorners[corners[corner]];
    if (first === NONE) firstCorners[corners[corner]] = corner;
    else if (keysA[first] !== keysA[corner] || keysB[first] !== keysB[corner]) conflicts++;
  }
  return conflicts;
}

/**
 * Points those corners at copies, notes each vertex's original and one corner, and gives how many
 * vertices there are then. Unlike the `Welder`'s, this table keeps a vertex's copies side by side,
 * so that neighbouring faces find theirs in the processor's cache.
 */
function makeCopies(
  corners: Uint32Array,
  keysA: Uint32Array,
  keysB: Uint32Array,
  count: number,
  examples: Uint32Array,
  originals: Uint32Array,
): number {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * examples.length)));
  const mask = slots.length - 1;
  const share = (slots.length / count) | 0;
  let total = 0;
  for (; total < count; total++) originals[total] = total;
  for (let corner = 0; corner < corners.length; corner++) {
    const vertex = corners[corner];
    const a = keysA[corner];
    const b = keysB[corner];
    let hash = Math.imul(a ^ Math.imul(b ^ Math.imul(vertex, 0x2c1b3c6d), 0x85ebca6b), 0x9e3779b1);
    hash ^= hash >>> 15;
    let copy = vertex;
    // The vertex itself, then its own share of the slots, then steps that visit them all.
    for (let tries = 0, slot = Math.imul(vertex, share); ; tries++) {
      const example = examples[copy];
      if (originals[copy] === vertex && keysA[example] === a && keysB[example] === b) break;
      slot = (slot + (tries < share && tries < 16 ? 1 : hash | 1)) & mask;
      if ((copy = slots[slot]) !== 0) continue;
      slots[slot] = copy = total++;
      originals[copy] = vertex;
      examples[copy] = corner;
      break;
    }
    corners[corner] = copy;
  }
  return total;
}
