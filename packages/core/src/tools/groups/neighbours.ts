import { IndexSetBuilder } from '../../selection/index-set-builder.ts';

/** The seeds, and the faces that share a vertex with one. `corners` are welded vertices. */
export function touchingFaces(
  corners: Uint32Array,
  vertexCount: number,
  seeds: Uint32Array,
): IndexSetBuilder {
  const used = new Uint8Array(vertexCount);
  for (let n = 0; n < seeds.length; n++) {
    const at = 3 * seeds[n];
    used[corners[at]] = used[corners[at + 1]] = used[corners[at + 2]] = 1;
  }
  const faces = new IndexSetBuilder();
  for (let at = 0, face = 0; at < corners.length; at += 3, face++) {
    if (used[corners[at]] | used[corners[at + 1]] | used[corners[at + 2]]) faces.add(face);
  }
  return faces;
}

/** The atoms bonded to a seed. */
export function bondedAtoms(pairs: Uint32Array, seeds: IndexSetBuilder): IndexSetBuilder {
  const atoms = new IndexSetBuilder();
  for (let at = 0; at < pairs.length; at++) if (seeds.has(pairs[at])) atoms.add(pairs[at ^ 1]);
  return atoms;
}
