import type { Triangles } from './triangles.ts';

const LEAF_FACES = 16;
const FAN_OUT = 8;

/**
 * A packed tree of boxes over sorted faces. Node `n` of tier `t` covers the `LEAF_FACES * FAN_OUT ** t`
 * slots from `n` times that, so it needs no links and takes under two bytes a face.
 */
export interface FaceTree {
  faces: Uint32Array;
  /** Six numbers a node, from the leaves up to the root. */
  tiers: Float32Array[];
}

/** Gathering each leaf's vertices for `widenBox` would take a quarter longer. */
function leafBoxes({ positions: p, indices }: Triangles, faces: Uint32Array): Float32Array {
  const boxes = new Float32Array(6 * Math.ceil(faces.length / LEAF_FACES));
  for (let slot = 0, at = 0; slot < faces.length; at += 6) {
    let x0 = Infinity;
    let y0 = Infinity;
    let z0 = Infinity;
    let x1 = -Infinity;
    let y1 = -Infinity;
    let z1 = -Infinity;
    for (const end = Math.min(slot + LEAF_FACES, faces.length); slot < end; slot++) {
      for (let corner = 3 * faces[slot], last = corner + 2; corner <= last; corner++) {
        const v = 3 * indices[corner];
        if (p[v] < x0) x0 = p[v];
        if (p[v] > x1) x1 = p[v];
        if (p[v + 1] < y0) y0 = p[v + 1];
        if (p[v + 1] > y1) y1 = p[v + 1];
        if (p[v + 2] < z0) z0 = p[v + 2];
        if (p[v + 2] > z1) z1 = p[v + 2];
      }
    }
    boxes[at] = x0;
    boxes[at + 1] = y0;
    boxes[at + 2] = z0;
    boxes[at + 3] = x1;
    boxes[at + 4] = y1;
    boxes[at + 5] = z1;
  }
  return boxes;
}

function parentBoxes(children: Float32Array): Float32Array {
  const boxes = new Float32Array(6 * Math.ceil(children.length / 6 / FAN_OUT));
  for (let child = 0; 6 * child < children.length; child++) {
    const at = 6 * Math.floor(child / FAN_OUT);
    for (let k = 0; k < 6; k++) {
      const side = children[6 * child + k];
      const wider = k < 3 ? side < boxes[at + k] : side > boxes[at + k];
      if (wider || child % FAN_OUT === 0) boxes[at + k] = side;
    }
  }
  return boxes;
}

export function buildFaceTree(mesh: Triangles, faces: Uint32Array): FaceTree {
  const tiers = [leafBoxes(mesh, faces)];
  for (let top = tiers[0]; top.length > 6;) tiers.push((top = parentBoxes(top)));
  return { faces, tiers };
}

export function walkTree(
  { tiers, faces }: FaceTree,
  test: (boxes: Float32Array, at: number) => boolean,
  visit: (face: number) => void,
): void {
  const descend = (tier: number, node: number): void => {
    if (6 * node >= tiers[tier].length || !test(tiers[tier], 6 * node)) return;
    if (tier > 0) for (let i = 0; i < FAN_OUT; i++) descend(tier - 1, FAN_OUT * node + i);
    else {
      const end = Math.min(LEAF_FACES * (node + 1), faces.length);
      for (let slot = LEAF_FACES * node; slot < end; slot++) visit(faces[slot]);
    }
  };
  descend(tiers.length - 1, 0);
}
