import { gather } from '../../io/gather.ts';
import type { Growable } from '../../io/growable.ts';
import { ReadError } from '../../read-error.ts';
import { toColorBytes } from '../colors.ts';
import { placePositions } from '../origin.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { NONE, splitVertices } from '../split-vertices.ts';
import type { ObjGeometry } from './obj-geometry.ts';

/** One list of vertices from OBJ's three. It points `corners` at any copies that this takes. */
export function objVertices(
  geometry: ObjGeometry,
  corners: Uint32Array,
  file: string,
  context: ReadContext,
): MeshDraft {
  const { coordinates, colors, ahead } = geometry;
  const count = coordinates.length / 3;
  if (ahead.vertex > count) {
    const reason = `a face uses vertex ${ahead.vertex}, but there are only ${count}`;
    throw new ReadError('malformed', reason, { file, line: ahead.line });
  }
  const mesh: MeshDraft = placePositions(coordinates.array.subarray(0, 3 * count), file);
  if (colors.length > 0) {
    colors.padTo(3 * count, NaN);
    mesh.colors = toColorBytes(colors.finish());
  }
  const [uvs, normals] = [geometry.uvs.finish(), geometry.normals.finish()];
  if (corners.length === 0 && normals.length === 3 * count) mesh.normals = normals;

  const uvKeys = keysOf(geometry.uvCorners, corners.length);
  let normalKeys = keysOf(geometry.normalCorners, corners.length);
  if (uvKeys && largest(uvKeys, NONE) >= uvs.length / 2) {
    context.warn('Faces use texture coordinates that the file lacks; those were set to 0.');
  }
  if (normalKeys && largest(normalKeys, -1) >= normals.length / 3) {
    context.warn("Some faces lack normals, so the file's normals were left out.");
    normalKeys = undefined;
  }
  const keys = uvKeys ?? normalKeys;
  if (!keys) return mesh;
  const examples = splitVertices(mesh, corners, keys, normalKeys);
  if (uvKeys && uvs.length > 0) mesh.uvs = gather(uvs, 2, gather(uvKeys, 1, examples));
  if (normalKeys) mesh.normals = gather(normals, 3, gather(normalKeys, 1, examples));
  return mesh;
}

function keysOf(list: Growable<Uint32Array>, corners: number): Uint32Array | undefined {
  if (list.length === 0) return undefined;
  list.padTo(corners, NONE);
  return list.array.subarray(0, corners);
}

function largest(keys: Uint32Array, except: number): number {
  let most = 0;
  for (let i = 0; i < keys.length; i++) if (keys[i] > most && keys[i] !== except) most = keys[i];
  return most;
}
