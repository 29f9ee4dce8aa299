/**
 * Indexed triangles with vertices of their own. Every attribute is a whole number of 32-bit words a
 * vertex, so that one routine copies them all:
 *
 * - `position`: 3 floats. `uv`: 2 floats.
 * - `normal`: 4 signed shorts. `color`: 4 unsigned shorts, linear.
 * - `faceIndex`, `partIndex`, `vertexIndex`: places in the file.
 * - `chunkSpan`: the first and the last chunk that use the vertex's place, 16 bits each.
 * - Any other: floats of the caller's geometry.
 */
export interface Patch {
  attributes: Record<string, Uint32Array>;
  indices: Uint16Array | Uint32Array;
  vertexCount: number;
}

export function asWords({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint32Array {
  return new Uint32Array(buffer, byteOffset, byteLength / 4);
}

export function asFloats({ buffer, byteOffset, length }: Uint32Array): Float32Array {
  return new Float32Array(buffer, byteOffset, length);
}

/** The rows of `size` words that `list` names. */
export function gatherRows(words: Uint32Array, size: number, list: Uint32Array): Uint32Array {
  const rows = new Uint32Array(size * list.length);
  for (let k = 0; k < size; k++) {
    for (let i = 0, to = k; i < list.length; i++, to += size) rows[to] = words[size * list[i] + k];
  }
  return rows;
}

/** A copy in 16 bits where that holds them. 0xffff would restart the primitive. */
export function packIndices(indices: Uint32Array, vertexCount: number): Patch['indices'] {
  return vertexCount <= 0xffff ? new Uint16Array(indices) : indices.slice();
}

/** A patch whose vertices are the listed ones of `patch`. */
export function pickVertices(patch: Patch, list: Uint32Array, indices: Uint32Array): Patch {
  const attributes = Object.entries(patch.attributes).map(([name, words]) => [
    name,
    gatherRows(words, words.length / patch.vertexCount, list),
  ]);
  return {
    attributes: Object.fromEntries(attributes) as Patch['attributes'],
    indices: packIndices(indices, list.length),
    vertexCount: list.length,
  };
}

/**
 * WebGL2 has no primitive id, but a flat varying comes from a triangle's last vertex. This turns
 * each triangle to end on a vertex that no other ends on, copying one where none is free, and
 * stores the face's file index there.
 */
export function identifyFaces(patch: Patch, faces: Uint32Array): Patch {
  const { indices: given } = patch;
  const indices = new Uint32Array(given.length);
  const list = new Uint32Array(patch.vertexCount + faces.length);
  const faceIndex = new Uint32Array(list.length);
  const taken = new Uint8Array(patch.vertexCount);
  // Each vertex's latest copy, plus one: the one most likely to be in the vertex cache.
  const latest = new Uint32Array(patch.vertexCount);
  let count = 0;
  for (let at = 0; at < given.length; at += 3) {
    let a = given[at];
    let b = given[at + 1];
    let c = given[at + 2];
    for (let turn = 0; turn < 2 && taken[c]; turn++) {
      const last = c;
      c = b;
      b = a;
      a = last;
    }
    if (!latest[a]) list[(latest[a] = ++count) - 1] = a;
    if (!latest[b]) list[(latest[b] = ++count) - 1] = b;
    if (!latest[c] || taken[c]) list[(latest[c] = ++count) - 1] = c;
    taken[c] = 1;
    indices[at] = latest[a] - 1;
    indices[at + 1] = latest[b] - 1;
    indices[at + 2] = latest[c] - 1;
    faceIndex[latest[c] - 1] = faces[at / 3];
  }
  const { faceIndex: _nearby, chunkSpan: _spans, ...attributes } = patch.attributes;
  const piece = pickVertices({ ...patch, attributes }, list.subarray(0, count), indices);
  piece.attributes.faceIndex = faceIndex.slice(0, count);
  return piece;
}
