import type { MeshData, MeshMaterial, Vec3 } from '@facetry/formats';

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

export function hasElementColors({
  colors,
  faceColors,
  materials,
  faceMaterials,
}: MeshData): boolean {
  return !!(colors ?? faceColors ?? (materials && faceMaterials));
}

/** What a file's material multiplies its texture or vertex colours by, or else shows. */
export function baseColor(mesh: MeshData, material: MeshMaterial | undefined, plain: Vec3): Vec3 {
  return material?.diffuse ?? (material?.diffuseMap || mesh.colors ? [1, 1, 1] : plain);
}

/** Writes the linear colour of a face at one of its vertices. `plain` stands in where there is none. */
export function elementColor(
  mesh: MeshData,
  face: number,
  vertex: number,
  plain: Vec3,
  out: Float64Array,
): void {
  const { colors, faceColors, materials, faceMaterials } = mesh;
  const base = baseColor(mesh, materials?.[faceMaterials?.[face] ?? 0], plain);
  for (let k = 0; k < 3; k++) {
    if (faceColors) out[k] = LINEAR[faceColors[3 * face + k]];
    else out[k] = colors ? base[k] * LINEAR[colors[3 * vertex + k]] : base[k];
  }
}
