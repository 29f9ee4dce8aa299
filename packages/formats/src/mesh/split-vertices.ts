import { weldRows } from '../analysis/weld.ts';
import { gather, gatherColumns } from '../io/gather.ts';
import { Growable } from '../io/growable.ts';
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
  const moved = findConflicts(corners, keysA, keysB, firstCorners);
  if (moved.length === 0) return firstCorners;

  const triples = new Uint32Array(3 * moved.length);
  for (let i = 0; i < moved.length; i++) {
    triples[3 * i] = corners[moved[i]];
    triples[3 * i + 1] = keysA[moved[i]];
    triples[3 * i + 2] = keysB[moved[i]];
  }
  const copies = weldRows(triples, 3);

  const sources = new Uint32Array(count + copies.count);
  const examples = new Uint32Array(sources.length);
  examples.set(firstCorners);
  for (let vertex = 0; vertex < count; vertex++) sources[vertex] = vertex;
  for (let i = 0; i < moved.length; i++) {
    const copy = count + copies.remap[i];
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
