import { Box3, BufferAttribute, BufferGeometry, Sphere } from 'three';
import { asFloats, type Patch } from '../build/patch.ts';

/** What one draw call draws. */
export interface Piece {
  geometry: BufferGeometry;
  triangles: number;
  batch: number;
  /** See `Level`. Both are 0 for true faces. */
  error: number;
  grain: number;
}

function attributeOf(name: string, words: Uint32Array, vertexCount: number): BufferAttribute {
  if (name === 'normal') return new BufferAttribute(new Int16Array(words.buffer), 4, true);
  if (name === 'color') return new BufferAttribute(new Uint16Array(words.buffer), 4, true);
  if (/^(face|part|vertex)Index$/.test(name)) return new BufferAttribute(words, 1);
  return new BufferAttribute(asFloats(words), words.length / vertexCount || 1);
}

export function createPiece(patch: Patch, batch: number, box: Box3): Piece {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(patch.indices, 1));
  for (const [name, words] of Object.entries(patch.attributes)) {
    if (name !== 'chunkSpan')
      geometry.setAttribute(name, attributeOf(name, words, patch.vertexCount));
  }
  // three sorts by it, and would otherwise go through the vertices for one.
  geometry.boundingSphere = box.getBoundingSphere(new Sphere());
  return { geometry, triangles: patch.indices.length / 3, batch, error: 0, grain: 0 };
}

/** Lets go of the vertices once the GPU has them. The indices stay, for wireframes. */
export function forgetOnUpload({ geometry }: Piece): void {
  for (const attribute of Object.values(geometry.attributes) as BufferAttribute[]) {
    attribute.onUpload(() => {
      const { array } = attribute;
      attribute.array = array.slice(0, 0);
      // Frees the memory now, where the browser can, and not at some later collection.
      (array.buffer as { transfer?(length: number): unknown }).transfer?.(0);
    });
  }
}
