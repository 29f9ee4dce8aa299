import type { MeshData } from '@facetry/formats';
import type { Batches } from './batches.ts';
import { smoothRows } from './crease-normals.ts';
import { groupFaces } from './face-order.ts';
import { PatchMaker, type PatchOptions } from './patch-maker.ts';
import { asFloats, asWords, type Patch } from './patch.ts';
import { DRAFT_FROM } from './regions.ts';
import { faceNormal, longestSide, type Box, type Triangles } from './triangles.ts';

const GRID = 96;

/** For each vertex, the one nearest the middle of its cell in a coarse grid (Rossignac and Borrel 1993). */
function clusterVertices(positions: Float32Array, box: Box): Uint32Array {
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

/** The faces whose corners lie in three cells, or none if there are more than `most`. */
function survivors(indices: Uint32Array, standIns: Uint32Array, most: number): Uint32Array {
  const kept = new Uint32Array(most);
  let count = 0;
  for (let face = 0; 3 * face < indices.length && count <= most; face++) {
    const a = standIns[indices[3 * face]];
    const b = standIns[indices[3 * face + 1]];
    const c = standIns[indices[3 * face + 2]];
    if (a !== b && b !== c && c !== a) kept[count++] = face;
  }
  return kept.subarray(0, count > most ? 0 : count);
}

/** Clustering folds some faces over, which would be lit from behind. This turns them back. */
function unfold(mesh: Triangles, normals: Int16Array, indices: Patch['indices']): void {
  const n = new Float64Array(3);
  for (let at = 0; at < indices.length; at += 3) {
    faceNormal(mesh, at / 3, n);
    let agreement = 0;
    for (let corner = at; corner < at + 3; corner++) {
      const row = 4 * indices[corner];
      agreement += n[0] * normals[row] + n[1] * normals[row + 1] + n[2] * normals[row + 2];
    }
    if (agreement < 0) [indices[at], indices[at + 1]] = [indices[at + 1], indices[at]];
  }
}

/** A rough copy of each batch of a large mesh, made in a small share of the time that the true one takes. */
export function makeDrafts(
  mesh: MeshData,
  box: Box,
  batches: Batches,
  options: PatchOptions,
): Patch[] {
  const faceCount = mesh.indices.length / 3;
  if (faceCount <= DRAFT_FROM) return [];
  const standIns = clusterVertices(mesh.positions, box);
  const faces = survivors(mesh.indices, standIns, Math.min(faceCount >>> 1, 4 * DRAFT_FROM));
  // Loose triangles all vanish, and long ones all stay.
  if (faces.length < 1000) return [];
  const ends = groupFaces({ faces, keys: new Uint32Array(faces.length) }, batches);
  const maker = new PatchMaker(mesh, options);
  return [...ends].map((end, batch) => {
    const { sources: _sources, ...patch } = maker.make(
      faces.subarray(ends[batch - 1], end),
      standIns,
    );
    const own = {
      positions: asFloats(patch.attributes.position),
      indices: new Uint32Array(patch.indices),
    };
    const normals = smoothRows(own, { placeCount: patch.vertexCount });
    unfold(own, normals, patch.indices);
    patch.attributes.normal = asWords(normals);
    return patch;
  });
}
