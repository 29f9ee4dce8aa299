import { longestSide, type Box, type Triangles } from './triangles.ts';

/** A smaller mesh draws about as fast as its levels would. */
export const LEVELS_FROM = 16_000;

/** Up to this many faces are drawn as they are, even before there are levels. */
export const DRAFT_FROM = 300_000;

const GRID = 112;

/** For each vertex, the one nearest the middle of its cell in a coarse grid (Rossignac and Borrel 1993). */
export function clusterVertices(positions: Float32Array, box: Box): Uint32Array {
  const scale = (GRID - 0.01) / (longestSide(box) || 1);
  const [x0, y0, z0] = box;
  const standIns = new Uint32Array(positions.length / 3);
  const nearest = new Uint32Array(GRID ** 3);
  const nearness = new Float32Array(GRID ** 3);
  for (let v = 0; v < standIns.length; v++) {
    const x = (positions[3 * v] - x0) * scale;
    const y = (positions[3 * v + 1] - y0) * scale;
    const z = (positions[3 * v + 2] - z0) * scale;
    const cell = (standIns[v] = (x | 0) + GRID * ((y | 0) + GRID * (z | 0)));
    const dx = x - (x | 0) - 0.5;
    const dy = y - (y | 0) - 0.5;
    const dz = z - (z | 0) - 0.5;
    const near = 1 - dx * dx - dy * dy - dz * dz;
    if (near <= nearness[cell]) continue;
    nearness[cell] = near;
    nearest[cell] = v;
  }
  for (let v = 0; v < standIns.length; v++) standIns[v] = nearest[standIns[v]];
  return standIns;
}

/** The faces whose corners lie in three cells. */
export function survivors(
  { indices }: Triangles,
  faces: Uint32Array,
  standIns: Uint32Array,
): Uint32Array {
  const kept = new Uint32Array(faces.length);
  let count = 0;
  for (let i = 0; i < faces.length; i++) {
    const a = standIns[indices[3 * faces[i]]];
    const b = standIns[indices[3 * faces[i] + 1]];
    const c = standIns[indices[3 * faces[i] + 2]];
    if (a !== b && b !== c && c !== a) kept[count++] = faces[i];
  }
  return kept.subarray(0, count);
}
