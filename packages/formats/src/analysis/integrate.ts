import { faceNormal } from '../mesh/face-normal.ts';
import type { Vec3 } from '../types.ts';

/** Sums over triangles, with moments taken about a reference point. */
export interface Integrals {
  area: number;
  areaMoment: Vec3;
  /** Of the tetrahedra from the reference to each triangle, signed. */
  volume: number;
  volumeMoment: Vec3;
}

/** `signs` turns a face over where it is -1. The reference should be near, to keep precision. */
export function integrate(
  p: Float32Array,
  indices: Uint32Array,
  signs: Int8Array,
  [rx, ry, rz]: Vec3,
): Integrals {
  let [area, areaX, areaY, areaZ, volume, volumeX, volumeY, volumeZ] = new Float64Array(8);
  const triangles = { positions: p, indices };
  const normal = new Float64Array(3);
  for (let face = 0; face < signs.length; face++) {
    const a = 3 * indices[3 * face];
    const b = 3 * indices[3 * face + 1];
    const c = 3 * indices[3 * face + 2];
    faceNormal(triangles, face, normal);
    const nx = normal[0];
    const ny = normal[1];
    const nz = normal[2];
    // The sum of the three corners, which is three times the face's centre.
    const x = p[a] + p[b] + p[c] - 3 * rx;
    const y = p[a + 1] + p[b + 1] + p[c + 1] - 3 * ry;
    const z = p[a + 2] + p[b + 2] + p[c + 2] - 3 * rz;
    const doubled = Math.sqrt(nx * nx + ny * ny + nz * nz);
    const solid = signs[face] * (x * nx + y * ny + z * nz);
    area += doubled;
    areaX += doubled * x;
    areaY += doubled * y;
    areaZ += doubled * z;
    volume += solid;
    volumeX += solid * x;
    volumeY += solid * y;
    volumeZ += solid * z;
  }
  return {
    area: area / 2,
    areaMoment: [areaX / 6, areaY / 6, areaZ / 6],
    volume: volume / 18,
    volumeMoment: [volumeX / 72, volumeY / 72, volumeZ / 72],
  };
}

/** The bounds and mean of the vertices that `indices` use, or of all if there are none. */
export function boundsOf(
  positions: Float32Array,
  indices: Uint32Array,
): Record<'min' | 'max' | 'mean', Vec3> {
  const used = new Uint8Array(positions.length / 3).fill(indices.length === 0 ? 1 : 0);
  for (let i = 0; i < indices.length; i++) {
    if (indices[i] >= used.length) throw new RangeError(`Index ${i} names no vertex.`);
    used[indices[i]] = 1;
  }
  const [min, max, mean]: Vec3[] = [0, 1, 2].map(() => [0, 0, 0]);
  for (let axis = 0; axis < 3 && used.length > 0; axis++) {
    let [low, high, sum, count] = [Infinity, -Infinity, 0, 0];
    for (let vertex = 0; vertex < used.length; vertex++) {
      if (used[vertex] === 0) continue;
      const value = positions[3 * vertex + axis];
      if (value < low) low = value;
      if (value > high) high = value;
      sum += value;
      count++;
    }
    if (!Number.isFinite(sum)) throw new RangeError('A position is not a finite number.');
    [min[axis], max[axis], mean[axis]] = [low, high, sum / count];
  }
  return { min, max, mean };
}
