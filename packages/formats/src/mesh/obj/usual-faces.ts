/**
 * The short cut through `f` lines of `size` corners that count from 1 and name defined vertices.
 * Each corner has a uv just if `uvs` is not empty, and likewise a normal. It gives how many it
 * read, moves `place[0]` past them, and takes only arrays and numbers, as `scanPlain` explains.
 */
export function scanFaces(
  bytes: Uint8Array,
  place: Int32Array,
  most: number,
  size: number,
  vertices: number,
  corners: Uint32Array,
  uvs: Uint32Array,
  normals: Uint32Array,
  first: number,
): number {
  const fields = normals.length > 0 ? 3 : uvs.length > 0 ? 2 : 1;
  const skipped = uvs.length > 0 ? -1 : 1;
  let pos = place[0];
  let at = first | 0;
  for (let face = 0; face < most; face++) {
    if (pos >= bytes.length || bytes[pos] !== 102) return face;
    let c = bytes[(pos = (pos + 1) | 0)];
    for (const end = (at + size) | 0; at < end; at++) {
      for (let field = 0; field < fields; field++) {
        if (c !== (field === 0 ? 32 : 47)) return face;
        c = bytes[(pos = (pos + 1) | 0)];
        if (field === skipped) continue;
        const start = pos;
        let index = 0;
        for (; (c - 48) >>> 0 < 10; c = bytes[(pos = (pos + 1) | 0)])
          index = (Math.imul(index, 10) + c - 48) | 0;
        if (index === 0 || pos - start > 9 || (field === 0 && index > vertices)) return face;
        if (field === 0) corners[at] = index - 1;
        else if (field === 1) uvs[at] = index - 1;
        else normals[at] = index - 1;
      }
    }
    if (c === 32) c = bytes[++pos];
    if (c === 13 && pos + 1 < bytes.length) c = bytes[++pos];
    if (c !== 10) return face;
    place[0] = pos = (pos + 1) | 0;
  }
  return most;
}
