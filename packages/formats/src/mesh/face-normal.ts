import type { MeshData } from '../types.ts';

/** Writes the face's normal by its winding, whose length is twice its area. */
export function faceNormal(
  { positions: p, indices }: Pick<MeshData, 'positions' | 'indices'>,
  face: number,
  out: Float64Array,
): void {
  const a = 3 * indices[3 * face];
  const b = 3 * indices[3 * face + 1];
  const c = 3 * indices[3 * face + 2];
  const ux = p[b] - p[a];
  const uy = p[b + 1] - p[a + 1];
  const uz = p[b + 2] - p[a + 2];
  const vx = p[c] - p[a];
  const vy = p[c + 1] - p[a + 1];
  const vz = p[c + 2] - p[a + 2];
  out[0] = uy * vz - uz * vy;
  out[1] = uz * vx - ux * vz;
  out[2] = ux * vy - uy * vx;
}
