import { BoxGeometry } from 'three';

export interface Box {
  positions: Float32Array;
  indices: Uint32Array;
  uvs: Float32Array;
}

/** Centred on the origin. Two triangles a side, in the order +x, −x, +y, −y, +z, −z. */
export function box(width: number, height: number, depth: number): Box {
  const { attributes, index } = new BoxGeometry(width, height, depth);
  return {
    positions: Float32Array.from(attributes.position.array),
    indices: Uint32Array.from(index!.array),
    uvs: Float32Array.from(attributes.uv.array),
  };
}
