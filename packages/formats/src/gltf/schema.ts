import * as v from 'valibot';

// The parts of glTF 2.0 that are read. Every other key is dropped.
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const index = v.optional(whole);
const offset = v.optional(whole, 0);
const name = v.fallback(v.optional(v.string(), ''), '');
const numbers = v.array(v.number());
const indexByName = v.record(v.string(), whole);

type Maybe<T extends v.GenericSchema> = v.OptionalSchema<T, undefined>;
const list = <T extends v.GenericSchema>(
  item: T,
): v.OptionalSchema<v.ArraySchema<T, undefined>, never[]> => v.optional(v.array(item), []);
const maybe = <T extends v.ObjectEntries>(entries: T): Maybe<v.ObjectSchema<T, undefined>> =>
  v.optional(v.object(entries));
const vector = (length: number): Maybe<v.GenericSchema<number[]>> =>
  v.optional(v.pipe(numbers, v.length(length)));
const factor = v.optional(v.number());

const accessor = v.object({
  bufferView: index,
  byteOffset: offset,
  componentType: whole,
  normalized: v.optional(v.boolean()),
  count: whole,
  type: v.string(),
  sparse: maybe({
    count: whole,
    indices: v.object({ bufferView: whole, byteOffset: offset, componentType: whole }),
    values: v.object({ bufferView: whole, byteOffset: offset }),
  }),
});

const range = { buffer: whole, byteOffset: offset, byteLength: whole };
const meshopt = maybe({
  ...range,
  byteStride: whole,
  count: whole,
  mode: v.picklist(['ATTRIBUTES', 'TRIANGLES', 'INDICES']),
  filter: v.optional(v.picklist(['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL', 'COLOR'])),
});
const bufferView = v.object({
  ...range,
  byteStride: index,
  extensions: maybe({ EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt }),
});

const primitive = v.object({
  attributes: indexByName,
  indices: index,
  material: index,
  mode: v.optional(whole, 4),
  targets: list(indexByName),
  extensions: maybe({
    KHR_draco_mesh_compression: maybe({ bufferView: whole, attributes: indexByName }),
  }),
});

const node = v.object({
  name,
  children: list(whole),
  mesh: index,
  skin: index,
  matrix: vector(16),
  translation: vector(3),
  rotation: vector(4),
  scale: vector(3),
  weights: v.optional(numbers),
  extensions: maybe({ EXT_mesh_gpu_instancing: maybe({ attributes: indexByName }) }),
});

const textureUse = maybe({
  index: whole,
  texCoord: offset,
  extensions: maybe({
    KHR_texture_transform: maybe({
      offset: vector(2),
      rotation: factor,
      scale: vector(2),
      texCoord: index,
    }),
  }),
});

const material = v.object({
  name,
  pbrMetallicRoughness: maybe({
    baseColorFactor: vector(4),
    baseColorTexture: textureUse,
    metallicFactor: factor,
    roughnessFactor: factor,
    metallicRoughnessTexture: textureUse,
  }),
  normalTexture: textureUse,
  emissiveFactor: vector(3),
  emissiveTexture: textureUse,
  alphaMode: v.optional(v.string()),
  alphaCutoff: factor,
  extensions: maybe({
    KHR_materials_pbrSpecularGlossiness: maybe({
      diffuseFactor: vector(4),
      diffuseTexture: textureUse,
      specularFactor: vector(3),
      glossinessFactor: factor,
      specularGlossinessTexture: textureUse,
    }),
  }),
});

const imageSource = maybe({ source: index });

export const GLTF = v.object({
  asset: maybe({ version: v.optional(v.string()) }),
  extensionsRequired: list(v.string()),
  scene: index,
  scenes: list(v.object({ nodes: list(whole) })),
  nodes: list(node),
  meshes: list(v.object({ name, primitives: list(primitive), weights: v.optional(numbers) })),
  accessors: list(accessor),
  bufferViews: list(bufferView),
  buffers: list(v.object({ uri: v.optional(v.string()) })),
  materials: list(material),
  textures: list(
    v.object({
      source: index,
      extensions: maybe({ EXT_texture_webp: imageSource, EXT_texture_avif: imageSource }),
    }),
  ),
  images: list(v.object({ name, uri: v.optional(v.string()), bufferView: index })),
  animations: list(v.unknown()),
});

export type Gltf = v.InferOutput<typeof GLTF>;
export type GltfAccessor = v.InferOutput<typeof accessor>;
export type GltfPrimitive = v.InferOutput<typeof primitive>;
export type GltfNode = v.InferOutput<typeof node>;
export type GltfMaterial = v.InferOutput<typeof material>;
export type TextureUse = v.InferOutput<typeof textureUse>;
