import type { MeshData, Vec3 } from '@facetry/formats';
import { edgeRings, nextCorner, OPEN, weldIndices } from '@facetry/formats/analysis/adjacency.ts';
import { findDefects } from '@facetry/formats/analysis/topology.ts';
import { faceNormal, partOf, type Triangles } from '../build/triangles.ts';

export type EdgeMesh = Triangles & Pick<MeshData, 'parts'>;

/** Two vertices a line. */
export interface Lines {
  positions: Float32Array;
  parts: Uint32Array;
}

/** Edge `3 * face + k` runs from that corner to the next. */
function linesOf(
  { positions: from, indices, parts }: EdgeMesh,
  edges: ArrayLike<number>,
  shift: Vec3,
): Lines {
  const lines = {
    positions: new Float32Array(6 * edges.length),
    parts: new Uint32Array(2 * edges.length),
  };
  for (let end = 0; end < lines.parts.length; end++) {
    const edge = edges[end >>> 1];
    const vertex = indices[end & 1 ? nextCorner(edge) : edge];
    for (let k = 0; k < 3; k++) lines.positions[3 * end + k] = from[3 * vertex + k] - shift[k];
    if (parts) lines.parts[end] = partOf(parts, Math.floor(edge / 3));
  }
  return lines;
}

/** Edges sharper than `degrees`, and those that do not join exactly two faces. */
export function featureEdges(mesh: EdgeMesh, degrees: number, shift: Vec3): Lines {
  const { corners, count } = weldIndices(mesh.positions, mesh.indices);
  const rings = edgeRings(corners, count);
  const least = Math.cos((degrees * Math.PI) / 180) - 1e-12;
  const [m, n] = [new Float64Array(3), new Float64Array(3)];
  const edges: number[] = [];
  for (let edge = 0; edge < rings.length; edge++) {
    const other = rings[edge];
    if (other === OPEN || (other >= 0 && rings[other] !== edge)) edges.push(edge);
    else if (other > edge) {
      faceNormal(mesh, Math.floor(edge / 3), m);
      faceNormal(mesh, Math.floor(other / 3), n);
      // Faces that disagree in winding run along their edge the same way.
      const sign = corners[edge] === corners[other] ? -1 : 1;
      const lengths = Math.sqrt(
        (m[0] ** 2 + m[1] ** 2 + m[2] ** 2) * (n[0] ** 2 + n[1] ** 2 + n[2] ** 2),
      );
      if (sign * (m[0] * n[0] + m[1] * n[1] + m[2] * n[2]) < least * lengths) edges.push(edge);
    }
  }
  return linesOf(mesh, edges, shift);
}

/** The open, the non-manifold and the flipped edges, as `analyzeMesh` counts them. */
export function defectEdges(mesh: EdgeMesh, shift: Vec3): Lines[] {
  const { corners, count } = weldIndices(mesh.positions, mesh.indices);
  const { open, nonManifold, flipped } = findDefects(corners, edgeRings(corners, count));
  return [open, nonManifold, flipped].map((edges) => linesOf(mesh, edges, shift));
}
