import { Growable } from '../io/growable.ts';
import { COLLAPSED, nextCorner, OPEN } from './adjacency.ts';

export interface Defects {
  /** Each is a list of edges, numbered `3 * face + k`; one for each place. */
  open: Uint32Array;
  nonManifold: Uint32Array;
  flipped: Uint32Array;
  collapsedFaces: number;
}

export function findDefects(corners: Uint32Array, rings: Int32Array): Defects {
  const [open, nonManifold, flipped] = [0, 1, 2].map(() => new Growable(Uint32Array));
  let collapsed = 0;
  for (let edge = 0; edge < rings.length; edge++) {
    const other = rings[edge];
    if (other === OPEN) open.push(edge);
    else if (other === COLLAPSED) collapsed++;
    // A ring rises until it wraps, so just one of its links leads down.
    else if (other > edge) continue;
    else if (rings[other] !== edge) nonManifold.push(edge);
    else if (corners[other] === corners[edge]) flipped.push(edge);
  }
  return {
    open: open.finish(),
    nonManifold: nonManifold.finish(),
    flipped: flipped.finish(),
    collapsedFaces: collapsed / 3,
  };
}

/**
 * Floods each set of faces that are joined by edges. A face's sign is -1 where it is wound against
 * most of its shell, else 1; a collapsed face's is 0.
 */
export function floodShells(
  corners: Uint32Array,
  rings: Int32Array,
): { shells: number; signs: Int8Array } {
  const signs = new Int8Array(rings.length / 3);
  const queue = new Int32Array(signs.length);
  let shells = 0;
  for (let seed = 0; seed < signs.length; seed++) {
    if (signs[seed] !== 0 || rings[3 * seed] === COLLAPSED) continue;
    shells++;
    signs[seed] = 1;
    queue[0] = seed;
    let length = 1;
    let balance = 0;
    for (let i = 0; i < length; i++) {
      const sign = signs[queue[i]];
      balance += sign;
      for (let edge = 3 * queue[i], end = edge + 3; edge < end; edge++) {
        const other = rings[edge];
        const face = (other / 3) | 0;
        if (other < 0 || signs[face] !== 0) continue;
        const against = corners[other] === corners[edge] && rings[other] === edge;
        signs[face] = against ? -sign : sign;
        queue[length++] = face;
      }
    }
    if (balance < 0) for (let i = 0; i < length; i++) signs[queue[i]] *= -1;
  }
  return { shells, signs };
}

/** For each open edge, the number of its hole, counted from 0. */
export function groupHoles(corners: Uint32Array, open: Uint32Array, vertices: number): Uint32Array {
  if (open.length === 0) return open;
  // Union-find, in which 0 marks a root and any other entry is the parent plus one.
  const parents = new Uint32Array(vertices);
  function root(vertex: number): number {
    for (let parent; (parent = parents[vertex]) !== 0; vertex = parent - 1) {
      parents[vertex] = parents[parent - 1] || parent;
    }
    return vertex;
  }
  for (const edge of open) {
    const [a, b] = [root(corners[edge]), root(corners[nextCorner(edge)])];
    if (a !== b) parents[Math.max(a, b)] = Math.min(a, b) + 1;
  }
  const numbers = new Uint32Array(vertices);
  let holes = 0;
  return open.map((edge) => (numbers[root(corners[edge])] ||= ++holes) - 1);
}
