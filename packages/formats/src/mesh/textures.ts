import type { NumberColumn } from '../types.ts';
import type { MeshDraft, ReadContext } from './reader.ts';
import { NONE, splitVertices } from './split-vertices.ts';

/** Scales of u and v, then their offsets. */
export type UvTransform = [number, number, number, number];

/**
 * Beside a texture, the colours of a PLY or OBJ file are a second picture of the surface or a
 * writer's filler, never a tint. They become values, so that they do not darken or hide it.
 */
export function preferTextures(mesh: MeshDraft, context: ReadContext): MeshDraft {
  const { colors, faceColors, ...rest } = mesh;
  const textured = mesh.uvs && mesh.materials?.every(({ diffuseMap }) => diffuseMap);
  if (!textured || !(colors ?? faceColors)) return mesh;
  context.warn(
    'The texture is shown in place of the colours; they are the values red, green and blue.',
  );
  if (colors) rest.vertexValues = { ...channelsOf(colors), ...mesh.vertexValues };
  if (faceColors) rest.faceValues = { ...channelsOf(faceColors), ...mesh.faceValues };
  return rest;
}

function channelsOf(colors: Uint8Array): Record<string, NumberColumn> {
  const [red, green, blue] = [0, 1, 2].map((channel) =>
    new Uint8Array(colors.length / 3).map((_, row) => colors[3 * row + channel]),
  );
  return { red, green, blue };
}

/** Applies each material's transform to the uvs of its triangles, copying vertices that it shares. */
export function transformUvs(mesh: MeshDraft, transforms: (UvTransform | undefined)[]): void {
  const { indices, faceMaterials } = mesh;
  if (!indices || !mesh.uvs || !transforms.some(Boolean)) return;
  const keys = indices.map((_, corner) => {
    const material = faceMaterials?.[Math.floor(corner / 3)] ?? 0;
    return transforms[material] ? material : NONE;
  });
  const examples = splitVertices(mesh, indices, keys);
  const { uvs } = mesh;
  examples.forEach((corner, vertex) => {
    const transform = corner === NONE ? undefined : transforms[keys[corner]];
    for (let axis = 0; transform && axis < 2; axis++) {
      uvs[2 * vertex + axis] = uvs[2 * vertex + axis] * transform[axis] + transform[2 + axis];
    }
  });
}
