import { checkLimit, LIMITS } from '../io/limits.ts';
import type { MeshMaterial, MeshPart, NumberColumn } from '../types.ts';
import {
  cofactors,
  mirrors,
  normalizeAll,
  transformAll,
  transformPoint,
  type Affine,
} from './affine.ts';
import { linearToSrgb, PLAIN_GREY } from './colors.ts';
import { chooseOrigin, failNotFinite } from './origin.ts';
import type { MeshDraft } from './reader.ts';

/** Geometry in its own coordinates. Its arrays are only read, so they may be views of the file. */
export interface Piece {
  coordinates: Float32Array | Float64Array;
  indices: Uint32Array;
  normals?: Float32Array;
  uvs?: Float32Array;
  colors?: Uint8Array;
  faceColors?: Uint8Array;
  vertexValues?: Record<string, NumberColumn>;
  /** A place in the list of materials, for all faces or for each. */
  material: number | Uint16Array;
}

/** One use of some pieces, which becomes one part. */
export interface Instance {
  name: string;
  pieces: Piece[];
  transform: Affine;
}

interface Placement {
  piece: Piece;
  transform: Affine;
  vertex: number;
  face: number;
}

/** Joins a scene's instances into one mesh, in their order. */
export function assemble(
  instances: Instance[],
  materials: MeshMaterial[],
  file: string,
): MeshDraft {
  const placements: Placement[] = [];
  const parts: MeshPart[] = [];
  let [vertices, faces] = [0, 0];
  for (const { name, pieces, transform } of instances) {
    const start = faces;
    for (const piece of pieces) {
      checkLimit(
        placements.push({ piece, transform, vertex: vertices, face: faces }),
        LIMITS.parts,
        'parts',
        { file },
      );
      vertices += piece.coordinates.length / 3;
      faces += piece.indices.length / 3;
    }
    if (faces > start) parts.push({ name, start, count: faces - start });
  }
  checkLimit(vertices, LIMITS.vertices, 'vertices', { file });
  checkLimit(faces, LIMITS.triangles, 'triangles', { file });
  checkLimit(materials.length, LIMITS.materials, 'materials', { file });

  const origin = chooseOrigin(vertices, (index) => {
    const { piece, transform, vertex } = placementOf(placements, index);
    return transformPoint(transform, piece.coordinates, index - vertex);
  });
  const pieces = [...new Set(placements.map(({ piece }) => piece))];
  const some = (field: keyof Piece): boolean => pieces.some((piece) => piece[field]);
  const valueNames = new Set(pieces.flatMap((piece) => Object.keys(piece.vertexValues ?? {})));
  checkLimit(valueNames.size * vertices, 4 * LIMITS.vertices, 'vertex values', { file });
  const mesh: Assembly = {
    origin,
    positions: new Float32Array(3 * vertices),
    indices: new Uint32Array(3 * faces),
    normals: pieces.every((piece) => piece.normals) ? new Float32Array(3 * vertices) : undefined,
    uvs: some('uvs') ? new Float32Array(2 * vertices) : undefined,
    colors: some('colors') ? new Uint8Array(3 * vertices) : undefined,
    faceColors: some('faceColors') ? new Uint8Array(3 * faces) : undefined,
    vertexValues: valueNames.size
      ? Object.fromEntries(
          [...valueNames].map((name) => [name, new Float64Array(vertices).fill(NaN)]),
        )
      : undefined,
    parts: parts.length > 0 ? parts : undefined,
    // A lone material with nothing but an empty name stands for the file having none.
    materials: materials.some((m) => m.name || Object.keys(m).length > 1) ? materials : undefined,
    faceMaterials: materials.length > 1 && faces > 0 ? new Uint16Array(faces) : undefined,
  };
  for (const placement of placements) {
    if (!placeGeometry(mesh, placement)) failNotFinite(mesh.positions, file);
    placeAttributes(mesh, placement, materials);
  }
  return mesh;
}

type Assembly = MeshDraft & Required<Pick<MeshDraft, 'origin' | 'indices'>>;

function placementOf(placements: Placement[], vertex: number): Placement {
  let [low, high] = [0, placements.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (placements[middle].vertex <= vertex) low = middle;
    else high = middle - 1;
  }
  return placements[low];
}

function placeGeometry(mesh: Assembly, { piece, transform, vertex, face }: Placement): boolean {
  const range = [3 * vertex, 3 * vertex + piece.coordinates.length];
  const mirrored = mirrors(transform);
  offsetIndices(piece.indices, vertex, mirrored, mesh.indices.subarray(3 * face));
  if (mesh.normals && piece.normals) {
    const normals = mesh.normals.subarray(...range);
    transformAll(cofactors(transform), piece.normals, normals);
    normalizeAll(normals, mirrored ? -1 : 1);
  }
  const local = transform.map((value, i) => (i < 9 ? value : value - mesh.origin[i - 9]));
  return transformAll(local, piece.coordinates, mesh.positions.subarray(...range));
}

/** A mirror turns a solid inside out unless each face's winding is reversed. */
function offsetIndices(
  indices: Uint32Array,
  by: number,
  mirrored: boolean,
  out: Uint32Array,
): void {
  if (by === 0 && !mirrored) return out.set(indices);
  const second = mirrored ? 2 : 1;
  for (let i = 0; i < indices.length; i += 3) {
    out[i] = indices[i] + by;
    out[i + 1] = indices[i + second] + by;
    out[i + 2] = indices[i + 3 - second] + by;
  }
}

function placeAttributes(
  mesh: Assembly,
  { piece, vertex, face }: Placement,
  materials: MeshMaterial[],
): void {
  const { material } = piece;
  const faces = piece.indices.length / 3;
  if (piece.uvs) mesh.uvs?.set(piece.uvs, 2 * vertex);
  for (const [name, values] of Object.entries(piece.vertexValues ?? {})) {
    mesh.vertexValues?.[name].set(values, vertex);
  }
  if (typeof material === 'number') mesh.faceMaterials?.fill(material, face, face + faces);
  else mesh.faceMaterials?.set(material, face);

  // Vertex colours multiply a material's and face colours replace it; neither may change a piece without.
  const { diffuse, diffuseMap } = materials[typeof material === 'number' ? material : material[0]];
  const neutral = diffuse || diffuseMap ? 255 : PLAIN_GREY;
  if (piece.colors) mesh.colors?.set(piece.colors, 3 * vertex);
  else mesh.colors?.fill(neutral, 3 * vertex, 3 * vertex + piece.coordinates.length);
  if (piece.faceColors) mesh.faceColors?.set(piece.faceColors, 3 * face);
  else if (mesh.faceColors) {
    const bytes = diffuse?.map((value) => Math.round(255 * linearToSrgb(value)));
    for (let i = 0; i < 3 * faces; i++) mesh.faceColors[3 * face + i] = bytes?.[i % 3] ?? neutral;
  }
}
