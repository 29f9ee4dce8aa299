import { Welder } from '../analysis/weld.ts';
import { Growable } from '../io/growable.ts';
import { gather, gatherColumns } from './gather.ts';
import type { MeshDraft } from './reader.ts';

/** Stands for a corner that has no value, or a vertex that no corner uses. */
export const NONE = 0xffffffff;

/**
 * Gives a vertex a copy for each further pair of keys that its corners have, such as the numbers
 * of a uv and a normal. The file's vertices keep their places and copies follow. It changes `mesh`
 * and `corners`, and gives one corner of each vertex.
 */
export function splitVertices(
  mesh: MeshDraft,
  corners: Uint32Array,
  keysA: Uint32Array,
  keysB: Uint32Array = keysA,
): Uint32Array {
  const count = mesh.positions.length / 3;
  const firstCorners = new Uint32Array(count).fill(NONE);
  const moved = findConflicts(corners, keysA, keysB, firstCorners);
  if (moved.length === 0) return firstCorners;

  const welder = new Welder(moved.length / 2);
  const copies = new Growable(Uint32Array, moved.length);
  const { batch } = welder;
  for (let i = 0; i < moved.length;) {
    let at = 0;
    for (; i < moved.length && at < batch.length; i++) {
      batch[at++] = corners[moved[i]];
      batch[at++] = keysA[moved[i]];
      batch[at++] = keysB[moved[i]];
    }
    welder.weld(at / 3, copies);
  }

  const sources = new Uint32Array(count + welder.count);
  const examples = new Uint32Array(sources.length);
  examples.set(firstCorners);
  for (let vertex = 0; vertex < count; vertex++) sources[vertex] = vertex;
  for (let i = 0; i < moved.length; i++) {
    const copy = count + copies.array[i];
    sources[copy] = corners[moved[i]];
    examples[copy] = moved[i];
    corners[moved[i]] = copy;
  }
  mesh.positions = gather(mesh.positions, 3, sources);
  mesh.normals &&= gather(mesh.normals, 3, sources);
  mesh.colors &&= gather(mesh.colors, 3, sources);
  mesh.uvs &&= gather(mesh.uvs, 2, sources);
  mesh.vertexValues = gatherColumns(mesh.vertexValues, sources);
  return examples;
}

/** The corners whose keys differ from those of their vertex's first corner. */
function findConflicts(
  corners: Uint32Array,
  keysA: Uint32Array,
  keysB: Uint32Array,
  firstCorners: Uint32Array,
): Uint32Array {
  const moved = new Growable(Uint32Array);
  for (let corner = 0; corner < corners.length; corner++) {
    const first = firstCorners[corners[corner]];
    if (first === NONE) firstCorners[corners[corner]] = corner;
    else if (keysA[first] !== keysA[corner] || keysB[first] !== keysB[corner]) moved.push(corner);
  }
  return moved.array.subarray(0, moved.length);
}

/** Keys that are equal just where the values of two corners, `width` numbers each, are. */
export function keysByValue(values: ArrayLike<number>, width: 2 | 3): Uint32Array {
  const welder = new Welder(values.length / width / 4);
  const keys = new Growable(Uint32Array, values.length / width);
  const { batch } = welder;
  for (let from = 0; from < values.length;) {
    let at = 0;
    for (; from < values.length && at < batch.length; at += 3) {
      // NaN equals nothing, so many of them would pile up in one chain of the table.
      for (let k = 0; k < width; k++) batch[at + k] = values[from++] || 0;
    }
    welder.weld(at / 3, keys);
  }
  return keys.finish();
}
