import { faceNormal, type Triangles } from './triangles.ts';

/** The normal at each corner of each face. */
export interface NormalTable {
  /** Four numbers a row, the last unused. The first rows belong to the vertices. */
  rows: Int16Array;
  /** Each vertex's row, where that is not its own number. */
  ofVertex?: Uint32Array;
  /** A corner's row, or 0 where it takes its vertex's. Memory that stays 0 is never committed. */
  ofCorner: Uint32Array;
}

/** Returns false, and writes nothing, for a vector without a direction. */
export function writeNormal(
  rows: Int16Array,
  row: number,
  x: number,
  y: number,
  z: number,
): boolean {
  const scale = 32_767 / Math.sqrt(x * x + y * y + z * z);
  if (!(scale < Infinity && scale > 0)) return false;
  rows[4 * row] = x * scale;
  rows[4 * row + 1] = y * scale;
  rows[4 * row + 2] = z * scale;
  return true;
}

/** The file's normals, turned to agree with each face's winding, since the shader relies on that. */
export function fileNormals(mesh: Triangles, normals: Float32Array): NormalTable {
  const { indices } = mesh;
  const count = normals.length / 3;
  const rows = new Int16Array(8 * count);
  const ofCorner = new Uint32Array(indices.length);
  const n = new Float64Array(3);
  for (let face = 0; 3 * face < indices.length; face++) {
    faceNormal(mesh, face, n);
    let agreement = 0;
    for (let corner = 3 * face; corner < 3 * face + 3; corner++) {
      const v = indices[corner];
      if (!writeNormal(rows, v, normals[3 * v], normals[3 * v + 1], normals[3 * v + 2])) {
        writeNormal(rows, v, n[0], n[1], n[2]);
      }
      agreement += rows[4 * v] * n[0] + rows[4 * v + 1] * n[1] + rows[4 * v + 2] * n[2];
    }
    for (let corner = 3 * face; agreement < 0 && corner < 3 * face + 3; corner++) {
      const v = indices[corner];
      ofCorner[corner] = count + v;
      writeNormal(rows, count + v, -rows[4 * v], -rows[4 * v + 1], -rows[4 * v + 2]);
    }
  }
  return { rows, ofCorner };
}
