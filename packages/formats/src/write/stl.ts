import { indicesOf, type MeshLike } from '../analysis/analyze-mesh.ts';
import { faceNormal } from '../mesh/face-normal.ts';
import { STL_FACET_BYTES, STL_HEADER_BYTES } from '../mesh/formats.ts';
import { chosenRows } from './chosen.ts';

/** A binary STL of the chosen faces, or all, in file coordinates. STL holds single precision. */
export function writeStl(
  mesh: MeshLike,
  { faces }: { faces?: Iterable<number> } = {},
): Uint8Array<ArrayBuffer> {
  const { positions: p, origin = [0, 0, 0] } = mesh;
  const indices = indicesOf(mesh);
  const rows = chosenRows(faces, indices.length / 3, 'face');
  const bytes = new Uint8Array(STL_HEADER_BYTES + STL_FACET_BYTES * rows.length);
  const view = new DataView(bytes.buffer);
  new TextEncoder().encodeInto('Binary STL from Facetry', bytes);
  view.setUint32(80, rows.length, true);

  const triangles = { positions: p, indices };
  const normal = new Float64Array(3);
  for (let row = 0, at = STL_HEADER_BYTES; row < rows.length; row++, at += STL_FACET_BYTES) {
    const a = 3 * indices[3 * rows[row]];
    const b = 3 * indices[3 * rows[row] + 1];
    const c = 3 * indices[3 * rows[row] + 2];
    faceNormal(triangles, rows[row], normal);
    const length = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2) || 1;
    for (let axis = 0; axis < 3; axis++) {
      view.setFloat32(at + 4 * axis, normal[axis] / length, true);
      view.setFloat32(at + 12 + 4 * axis, origin[axis] + p[a + axis], true);
      view.setFloat32(at + 24 + 4 * axis, origin[axis] + p[b + axis], true);
      view.setFloat32(at + 36 + 4 * axis, origin[axis] + p[c + axis], true);
    }
  }
  return bytes;
}
