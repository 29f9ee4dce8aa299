import type { Batches } from './batches.ts';
import { boxOf, longestSide, type Box, type Triangles } from './triangles.ts';

const CELLS = 1024;
/** More faces than this in one cell are sorted again, so that a far outlier spoils nothing. */
const CROWD = 256;

/** A number's ten bits, with two zeros after each. */
const SPREAD = Uint32Array.from({ length: CELLS }, (_, n) =>
  parseInt(n.toString(2).split('').join('00'), 2),
);

export interface FaceOrder {
  /** File indices, by batch and then along a Morton curve. A place in it is called a slot. */
  faces: Uint32Array;
  /** Each slot's place on the curve. */
  keys: Uint32Array;
}

function mortonKeys(
  { positions: p, indices }: Triangles,
  faces: Uint32Array,
  box: Box,
): Uint32Array {
  const keys = new Uint32Array(faces.length);
  const scale = (CELLS - 0.5) / (3 * longestSide(box));
  const [x0, y0, z0] = box.map((side) => 3 * side);
  for (let i = 0; i < faces.length; i++) {
    const a = 3 * indices[3 * faces[i]];
    const b = 3 * indices[3 * faces[i] + 1];
    const c = 3 * indices[3 * faces[i] + 2];
    keys[i] =
      SPREAD[((p[a] + p[b] + p[c] - x0) * scale) & (CELLS - 1)] |
      (SPREAD[((p[a + 1] + p[b + 1] + p[c + 1] - y0) * scale) & (CELLS - 1)] << 1) |
      (SPREAD[((p[a + 2] + p[b + 2] + p[c + 2] - z0) * scale) & (CELLS - 1)] << 2);
  }
  return keys;
}

function toStarts(counts: Uint32Array): void {
  for (let i = 0, start = 0; i < counts.length; i++) {
    const count = counts[i];
    counts[i] = start;
    start += count;
  }
}

function sortByDigit({ faces, keys }: FaceOrder, to: FaceOrder, shift: number): void {
  const starts = new Uint32Array(CELLS);
  const { faces: toFaces, keys: toKeys } = to;
  for (let i = 0; i < keys.length; i++) starts[(keys[i] >>> shift) & (CELLS - 1)]++;
  toStarts(starts);
  for (let i = 0; i < keys.length; i++) {
    const slot = starts[(keys[i] >>> shift) & (CELLS - 1)]++;
    toKeys[slot] = keys[i];
    toFaces[slot] = faces[i];
  }
}

/** Overwrites `faces`. */
function sortAlongCurve(mesh: Triangles, faces: Uint32Array, box: Box): FaceOrder {
  const given = { faces, keys: mortonKeys(mesh, faces, box) };
  const sorted = { faces: new Uint32Array(faces.length), keys: new Uint32Array(faces.length) };
  sortByDigit(given, sorted, 0);
  sortByDigit(sorted, given, 10);
  sortByDigit(given, sorted, 20);
  return sorted;
}

function centroidBox({ positions: p, indices }: Triangles, faces: Uint32Array): Box {
  const centroids = new Float32Array(3 * faces.length);
  for (let i = 0; i < centroids.length; i++) {
    const corner = 3 * faces[(i / 3) | 0];
    for (let k = 0; k < 3; k++) centroids[i] += p[3 * indices[corner + k] + (i % 3)] / 3;
  }
  return boxOf(centroids);
}

function sortCrowds(mesh: Triangles, { faces, keys }: FaceOrder, side: number): void {
  for (let start = 0, end = 1; start < keys.length; start = end++) {
    while (end < keys.length && keys[end] === keys[start]) end++;
    if (end - start <= CROWD) continue;
    const crowd = faces.subarray(start, end);
    const box = centroidBox(mesh, crowd);
    const inner = longestSide(box);
    // Rounding can keep a crowd from shrinking.
    if (inner === 0 || inner > side / 2) continue;
    const sorted = sortAlongCurve(mesh, crowd, box);
    sortCrowds(mesh, sorted, inner);
    crowd.set(sorted.faces);
  }
}

/** Puts faces that lie near one another in neighbouring slots. */
export function sortFaces(mesh: Triangles, box: Box): FaceOrder {
  const faces = new Uint32Array(mesh.indices.length / 3);
  for (let i = 0; i < faces.length; i++) faces[i] = i;
  const order = sortAlongCurve(mesh, faces, box);
  sortCrowds(mesh, order, longestSide(box));
  return order;
}

/** Gathers each batch's faces, keeping their order. Returns each batch's end. */
export function groupFaces(order: FaceOrder, { leaders, batchOf }: Batches): Uint32Array {
  if (leaders.length === 1) return Uint32Array.of(order.faces.length);
  const [faces, keys] = [order.faces.slice(), order.keys.slice()];
  const starts = new Uint32Array(leaders.length);
  for (let i = 0; i < faces.length; i++) starts[batchOf(faces[i])]++;
  toStarts(starts);
  for (let i = 0; i < faces.length; i++) {
    const slot = starts[batchOf(faces[i])]++;
    order.faces[slot] = faces[i];
    order.keys[slot] = keys[i];
  }
  return starts;
}
