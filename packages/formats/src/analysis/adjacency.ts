import { weldVertices } from './weld.ts';

/** An edge that only one face has. */
export const OPEN = -1;
/** An edge of a face that has two corners at one position. Such faces join nothing. */
export const COLLAPSED = -2;

/** Edge `3 * face + k` runs from the face's corner `k` to the next, which is this one. */
export function nextCorner(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}

/** Indices in which vertices that share a position have one number, below `count`. */
export function weldIndices(
  positions: Float32Array,
  indices: Uint32Array,
): { corners: Uint32Array; count: number } {
  const { remap, count } = weldVertices(positions);
  if (count === remap.length) return { corners: indices, count };
  const corners = new Uint32Array(indices.length);
  for (let i = 0; i < indices.length; i++) corners[i] = remap[indices[i]];
  return { corners, count };
}

/**
 * For each edge of each face, the next edge that joins the same two vertices, so that those of a
 * non-manifold edge form a ring; or OPEN or COLLAPSED. Linear in time, whatever the valences.
 */
export function edgeRings(corners: Uint32Array, vertices: number): Int32Array {
  // First `rings` chains the edges by their lower vertex; each link is read before it is replaced.
  const rings = new Int32Array(corners.length);
  const chains = new Int32Array(vertices).fill(-1);
  for (let edge = 0; edge < corners.length; edge += 3) {
    const a = corners[edge];
    const b = corners[edge + 1];
    const c = corners[edge + 2];
    if (a === b || b === c || c === a) {
      rings[edge] = rings[edge + 1] = rings[edge + 2] = COLLAPSED;
      continue;
    }
    const [ab, bc, ca] = [a < b ? a : b, b < c ? b : c, c < a ? c : a];
    rings[edge] = chains[ab];
    chains[ab] = edge;
    rings[edge + 1] = chains[bc];
    chains[bc] = edge + 1;
    rings[edge + 2] = chains[ca];
    chains[ca] = edge + 2;
  }

  // For each higher vertex: the lower one it was last met with, and the first edge between them.
  const met = new Int32Array(2 * vertices).fill(-1);
  for (let low = 0; low < vertices; low++) {
    for (let edge = chains[low], following; edge >= 0; edge = following) {
      following = rings[edge];
      const high = 2 * (corners[edge] ^ corners[nextCorner(edge)] ^ low);
      if (met[high] !== low) {
        met[high] = low;
        met[high + 1] = edge;
        rings[edge] = OPEN;
      } else {
        const first = met[high + 1];
        rings[edge] = rings[first] === OPEN ? first : rings[first];
        rings[first] = edge;
      }
    }
  }
  return rings;
}
