import type { MeshData } from '@facetry/formats';
import { ReadError } from '@facetry/formats/read-error.ts';

/** A label texture of 8,192 rows holds a little more, and so does a tab's memory. */
export const MAX_TRIANGLES = 60_000_000;

export function checkSize(triangles: number, name: string): void {
  if (triangles <= MAX_TRIANGLES) return;
  const [found, most] = [triangles, MAX_TRIANGLES].map((count) => count.toLocaleString('en-US'));
  const reason = `${found} triangles is past the ${most} that can be shown`;
  throw new ReadError('too-large', reason, { file: name });
}

function firstPast(values: Uint32Array | Uint16Array, limit: number): number {
  for (let i = 0; i < values.length; i++) if (values[i] >= limit) return i;
  return -1;
}

/** Refuses a caller's mesh whose arrays do not fit together. */
export function checkLengths(mesh: MeshData): void {
  const { positions, indices, parts, faceMaterials } = mesh;
  for (const [name, { length }] of Object.entries({ positions, indices })) {
    if (length % 3) throw new RangeError(`${name} has ${length} numbers, not a multiple of 3.`);
  }
  for (const name of ['colors', 'faceColors'] as const) {
    if (!mesh[name] || mesh[name].BYTES_PER_ELEMENT === 1) continue;
    throw new TypeError(`${name} must be a Uint8Array of sRGB triples from 0 to 255.`);
  }
  const [vertices, faces] = [positions.length / 3, indices.length / 3];
  const expect = (
    length: number,
    arrays: Record<string, ArrayLike<number> | undefined> = {},
  ): void => {
    for (const [name, array] of Object.entries(arrays)) {
      if (!array) continue;
      if (!ArrayBuffer.isView(array)) throw new TypeError(`${name} must be a typed array.`);
      if (array.length === length) continue;
      const mesh = `${vertices} vertices and ${faces} triangles`;
      throw new RangeError(`${name} has ${array.length} numbers, but ${mesh} need ${length}.`);
    }
  };
  expect(3 * vertices, { normals: mesh.normals, colors: mesh.colors });
  expect(2 * vertices, { uvs: mesh.uvs });
  expect(vertices, mesh.vertexValues);
  expect(3 * faces, { faceColors: mesh.faceColors });
  expect(faces, { ...mesh.faceValues, polygons: mesh.polygons, faceMaterials });
  const end = parts?.reduce((at, { start, count }) => (start === at ? at + count : NaN), 0);
  if (parts?.length && end !== faces) {
    throw new RangeError('parts must be in order and cover every triangle once.');
  }
}

/** The part of the check that takes time. */
export function checkIndices({
  positions,
  indices,
  materials = [],
  faceMaterials,
}: MeshData): void {
  const vertices = positions.length / 3;
  const corner = firstPast(indices, vertices);
  if (corner >= 0) {
    const triangle = `Triangle ${Math.floor(corner / 3)}`;
    throw new RangeError(`${triangle} uses vertex ${indices[corner]}, but there are ${vertices}.`);
  }
  const face = faceMaterials ? firstPast(faceMaterials, materials.length) : -1;
  if (face >= 0) throw new RangeError(`Triangle ${face} uses a material that is not in materials.`);
}
