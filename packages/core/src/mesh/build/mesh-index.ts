import type { MeshData, Vec3 } from '@facetry/formats';
import { findBatches } from './batches.ts';
import { makeDrafts } from './draft.ts';
import { groupFaces, sortFaces } from './face-order.ts';
import { buildFaceTree, type FaceTree } from './face-tree.ts';
import type { Patch } from './patch.ts';
import { planRegions, type Region } from './regions.ts';
import { boxOf, longestSide, type Box } from './triangles.ts';

/** How a mesh is divided. No setting changes it. */
export interface Layout {
  box: Box;
  /** What is taken off the positions that are drawn. */
  shift: Vec3;
  roots: Region[];
  /** Each batch's place in the mesh's materials. */
  materials: number[];
}

/** All that picks and a first picture need. */
export interface MeshIndex {
  layout: Layout;
  tree: FaceTree;
  /** A rough stand-in for each batch of a large mesh. */
  drafts: Patch[];
}

/** A float32 matrix cannot take a large offset away precisely, so a far mesh is moved beforehand. */
function shiftOf(box: Box): Vec3 {
  return [0, 1, 2].map((k) => {
    const middle = Math.fround((box[k] + box[k + 3]) / 2);
    return Math.abs(middle) > 16 * longestSide(box) ? middle : 0;
  }) as Vec3;
}

/** `plainColor` is that of faces whose material has none. */
export function indexMesh(mesh: MeshData, plainColor: Vec3): MeshIndex {
  const box = boxOf(mesh.positions);
  const shift = shiftOf(box);
  const order = sortFaces(mesh, box);
  const batches = findBatches(mesh);
  const roots = planRegions(order.keys, groupFaces(order, batches));
  return {
    layout: { box, shift, roots, materials: batches.leaders },
    tree: buildFaceTree(mesh, order.faces),
    drafts: makeDrafts(mesh, box, batches, { shift, plainColor }),
  };
}
