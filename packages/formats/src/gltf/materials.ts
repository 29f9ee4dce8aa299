import type { MeshImage, MeshMaterial, Vec3 } from '../types.ts';
import { pathOf, type GltfDocument } from './document.ts';
import type { GltfMaterial, TextureUse } from './schema.ts';

export interface UsedMaterial {
  /** Its place in the list. */
  place: number;
  material: MeshMaterial;
  /** The texture whose coordinates the mesh's one set of uvs must follow. */
  texture?: TextureUse;
}

const colorOf = (factor: number[]): Vec3 =>
  factor.slice(0, 3).map((value) => Math.min(Math.max(value, 0), 1)) as Vec3;

/** The materials that the scene uses, in order of first use. */
export class MaterialList {
  readonly list: MeshMaterial[] = [];
  private readonly doc: GltfDocument;

  constructor(doc: GltfDocument) {
    this.doc = doc;
  }

  use(index: number | undefined): Promise<UsedMaterial> {
    return this.doc.once(`material ${index}`, async () => {
      const used =
        index === undefined
          ? { material: { name: '' } }
          : await this.convert(this.doc.get('materials', index), index);
      return { ...used, place: this.list.push(used.material) - 1 };
    });
  }

  private async convert(source: GltfMaterial, index: number): Promise<Omit<UsedMaterial, 'place'>> {
    const { pbrMetallicRoughness: pbr, alphaMode, emissiveFactor, emissiveTexture } = source;
    const gloss = source.extensions?.KHR_materials_pbrSpecularGlossiness;
    const base = (gloss ? gloss.diffuseFactor : pbr?.baseColorFactor) ?? [1, 1, 1, 1];
    const texture = gloss ? gloss.diffuseTexture : pbr?.baseColorTexture;
    const material: MeshMaterial = {
      name: source.name || `Material ${index}`,
      diffuse: colorOf(base),
      metalness: gloss ? 0 : (pbr?.metallicFactor ?? 1),
      roughness: gloss ? 1 - (gloss.glossinessFactor ?? 1) : (pbr?.roughnessFactor ?? 1),
    };
    if (gloss) material.specular = colorOf(gloss.specularFactor ?? [1, 1, 1]);
    if (emissiveFactor) material.emissive = colorOf(emissiveFactor);
    if (alphaMode === 'BLEND') material.opacity = base[3];
    if (alphaMode === 'MASK') material.alphaCutoff = source.alphaCutoff ?? 0.5;
    // The factors only scale such a texture; alone they would make everything a mirror or a metal.
    if (gloss?.specularGlossinessTexture) material.roughness = Math.max(material.roughness!, 0.5);
    if (!gloss && pbr?.metallicRoughnessTexture) {
      material.metalness = 0;
      material.roughness! *= 0.6;
    }
    if (pbr?.metallicRoughnessTexture ?? source.normalTexture) {
      this.doc.context.warn('Normal, metalness and roughness textures were left out.');
    }

    const maps = {
      diffuseMap: texture,
      emissiveMap: emissiveTexture,
      specularMap: gloss?.specularGlossinessTexture,
    };
    const images = await Promise.all(Object.values(maps).map((use) => this.imageOf(use)));
    Object.keys(maps).forEach((field, i) => {
      if (images[i]) material[field as keyof typeof maps] = images[i];
    });
    if (emissiveTexture && !material.emissiveMap) delete material.emissive;
    return { material, texture: texture ?? emissiveTexture };
  }

  private async imageOf(use: TextureUse): Promise<MeshImage | undefined> {
    if (!use) return undefined;
    const { doc } = this;
    const { source, extensions } = doc.get('textures', use.index);
    const index =
      source ?? extensions?.EXT_texture_webp?.source ?? extensions?.EXT_texture_avif?.source;
    if (index === undefined) {
      doc.context.warn(
        'Textures that are not PNG, JPEG, WebP or AVIF, such as KTX2, were left out.',
      );
      return undefined;
    }
    return doc.once(`image ${index}`, async () => {
      const { name, uri, bufferView } = doc.get('images', index);
      const bytes =
        bufferView === undefined ? doc.dataOf(uri ?? '') : (await doc.view(bufferView)).slice();
      if (bytes) return { name: name || `Image ${index}`, bytes };
      return uri ? doc.context.image(pathOf(uri)) : doc.fail(`images[${index}] has no data`);
    });
  }
}
