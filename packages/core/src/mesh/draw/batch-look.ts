import type { MeshData, MeshMaterial, Vec3 } from '@facetry/formats';
import { Color, Matrix3, Vector4, type IUniform, type Texture } from 'three';
import { toColor } from '../../shading/color.ts';
import { DEFAULT_MATERIAL, type MaterialSettings } from '../../shading/material.ts';
import type { Shading } from '../../shading/shading.ts';
import { baseColor, hasElementColors } from '../build/element-colors.ts';
import type { MapSource, MapTextures } from './map-textures.ts';

export const PLAIN_COLOR = toColor(DEFAULT_MATERIAL.diffuse).toArray() as Vec3;

const MAPS = {
  diffuseMap: 'DIFFUSE_MAP',
  specularMap: 'SPECULAR_MAP',
  emissiveMap: 'EMISSIVE_MAP',
  mixMap: 'MIX_MAP',
} as const;

type MapName = keyof typeof MAPS;

const MAP_NAMES = Object.keys(MAPS) as MapName[];

/** The Blinn-Phong exponent whose highlight is about as wide as that roughness gives. */
function shininessOf(roughness: number): number {
  return Math.min(1000, Math.max(2, 2 / roughness ** 4 - 2));
}

/** The uniforms and defines of one of the file's materials, under what the settings say. */
export class BatchLook {
  readonly uniforms = {
    materialAmbient: { value: new Color() },
    materialDiffuse: { value: new Color() },
    materialSpecular: { value: new Color() },
    materialEmissive: { value: new Color() },
    materialScalars: { value: new Vector4() },
    baseColor: { value: new Color() },
    mixShare: { value: 0 },
    alphaCutoff: { value: 0 },
    painted: { value: true },
    blended: { value: false },
  };
  readonly mapUniforms: Record<string, IUniform<Texture | Matrix3 | null>> = {};
  defines: Record<string, boolean> = {};
  readonly #mesh: MeshData;
  readonly #file?: MeshMaterial & { mixMap?: undefined };

  constructor(mesh: MeshData, file: MeshMaterial | undefined) {
    this.#mesh = mesh;
    this.#file = file;
    for (const name of MAP_NAMES) {
      this.mapUniforms[name] = { value: null };
      this.mapUniforms[`${name}Matrix`] = { value: new Matrix3() };
    }
  }

  sources(given: MaterialSettings): MapSource[] {
    return MAP_NAMES.flatMap((name) => this.#sourceOf(name, given) || []);
  }

  /** Call after `shading` has taken the same settings. */
  update(given: MaterialSettings, shading: Shading, textures: MapTextures): void {
    const [mesh, file, own, shared] = [this.#mesh, this.#file, this.uniforms, shading.uniforms];
    this.defines = {};
    for (const name of MAP_NAMES) {
      const source = this.#sourceOf(name, given);
      const texture = source ? textures.get(source) : undefined;
      if (texture?.matrixAutoUpdate) texture.updateMatrix();
      this.mapUniforms[name].value = texture ?? null;
      if (texture) this.mapUniforms[`${name}Matrix`].value = texture.matrix;
      this.defines[MAPS[name]] = !!texture;
    }
    const ownMap = !!given.diffuseMap && this.defines.DIFFUSE_MAP;
    const inherit = (
      name: 'Ambient' | 'Diffuse' | 'Specular' | 'Emissive',
      value?: Vec3 | false,
    ): void => {
      const color = own[`material${name}`].value.copy(shared[`material${name}`].value);
      if (value && given[name.toLowerCase() as Lowercase<typeof name>] === undefined)
        color.fromArray(value);
    };
    const white: Vec3 = [1, 1, 1];
    inherit('Ambient', given.diffuse === undefined && file?.diffuse);
    inherit('Diffuse', file?.diffuse);
    inherit(
      'Specular',
      !given.specularMap && (file?.specular ?? (this.defines.SPECULAR_MAP && white)),
    );
    inherit(
      'Emissive',
      given.emissiveMap
        ? this.defines.EMISSIVE_MAP && white
        : (file?.emissive ?? (this.defines.EMISSIVE_MAP && white)),
    );
    const scalars = own.materialScalars.value.copy(shared.materialScalars.value);
    const shininess =
      file?.shininess ?? (file?.roughness === undefined ? undefined : shininessOf(file.roughness));
    scalars.x = given.shininess ?? shininess ?? scalars.x;
    scalars.y = given.metalness ?? file?.metalness ?? scalars.y;
    scalars.z = given.roughness ?? file?.roughness ?? scalars.z;
    scalars.w = given.opacity ?? file?.opacity ?? scalars.w;
    own.baseColor.value.fromArray(ownMap ? white : baseColor(mesh, file, PLAIN_COLOR));
    // A diffuse colour overrules the file's materials, but not the colours of vertices and faces.
    own.painted.value = ownMap || !!(mesh.colors ?? mesh.faceColors) || given.diffuse === undefined;
    own.alphaCutoff.value = (file?.alphaCutoff ?? 0) * (given.opacity ?? 1);
    own.blended.value = scalars.w < 1;
    own.mixShare.value = given.mix ?? DEFAULT_MATERIAL.mix;
    this.defines.COLORS = hasElementColors(mesh) && !ownMap;
    this.defines.CUTOUT = !!file?.alphaCutoff && this.defines.DIFFUSE_MAP;
  }

  #sourceOf(name: MapName, given: MaterialSettings): MapSource | undefined {
    return this.#mesh.uvs && (given[name] ?? this.#file?.[name]);
  }
}
