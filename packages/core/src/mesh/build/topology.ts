import type { MeshData } from '@facetry/formats';
import { weldVertices } from '@facetry/formats/analysis/weld.ts';

export interface Topology {
  /** One number for all the vertices at a place. Absent where each vertex can be its own. */
  places?: Uint32Array;
  placeCount: number;
  /** For each part, or for the mesh where it has none: 0 if it is closed. They combine by xor. */
  openings: Int32Array;
}

export function scramble(vertex: number): number {
  const product = Math.imul(vertex + 1, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) | 1;
}

/** A hash of the edges that an odd number of these faces use: a test for holes in one pass. */
function openingHash(indices: Uint32Array, places: Uint32Array | undefined): number {
  let hash = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const a = scramble(places ? places[indices[i]] : indices[i]);
    const b = scramble(places ? places[indices[i + 1]] : indices[i + 1]);
    const c = scramble(places ? places[indices[i + 2]] : indices[i + 2]);
    if (a !== b && b !== c && c !== a) hash ^= Math.imul(a, b) ^ Math.imul(b, c) ^ Math.imul(c, a);
  }
  return hash;
}

/** Joins vertices that texture seams or a lack of indices keep apart. */
export function findTopology({ positions, indices, parts, format }: MeshData): Topology {
  const runs = parts?.length ? parts : [{ start: 0, count: indices.length / 3 }];
  const hashes = (places?: Uint32Array): Int32Array =>
    Int32Array.from(runs, ({ start, count }) =>
      openingHash(indices.subarray(3 * start, 3 * (start + count)), places),
    );
  const asGiven = { placeCount: positions.length / 3, openings: hashes() };
  // The STL reader has welded already.
  if (format === 'stl' || asGiven.openings.reduce((a, b) => a ^ b) === 0) return asGiven;
  const { remap, count } = weldVertices(positions);
  if (count === asGiven.placeCount) return asGiven;
  return { places: remap, placeCount: count, openings: hashes(remap) };
}
