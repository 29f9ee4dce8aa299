export interface TriangleMesh {
  positions: Float32Array;
  indices: Uint32Array;
}

/**
 * Writes a face's unit normal, or zeros where the face is too thin to have one that means anything.
 * Returns twice its area.
 */
export function faceNormal(mesh: TriangleMesh, face: number, normal: Float64Array): number {
  const { positions: at, indices } = mesh;
  const a = 3 * indices[3 * face];
  const b = 3 * indices[3 * face + 1];
  const c = 3 * indices[3 * face + 2];
  const ux = at[b] - at[a];
  const uy = at[b + 1] - at[a + 1];
  const uz = at[b + 2] - at[a + 2];
  const vx = at[c] - at[a];
  const vy = at[c + 1] - at[a + 1];
  const vz = at[c + 2] - at[a + 2];
  const x = uy * vz - uz * vy;
  const y = uz * vx - ux * vz;
  const z = ux * vy - uy * vx;
  const length = Math.sqrt(x * x + y * y + z * z);
  const sides = ux * ux + uy * uy + uz * uz + vx * vx + vy * vy + vz * vz;
  const scale = length > 1e-6 * sides ? 1 / length : 0;
  normal[0] = x * scale;
  normal[1] = y * scale;
  normal[2] = z * scale;
  return length;
}
