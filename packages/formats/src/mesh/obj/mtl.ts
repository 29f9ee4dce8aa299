import type { MeshMaterial, Vec3 } from '../../types.ts';
import { srgbToLinear } from '../colors.ts';
import type { ReadContext } from '../reader.ts';
import type { UvTransform } from '../textures.ts';

interface ReadMaterial {
  material: MeshMaterial;
  /** That of its first texture, where it changes anything. */
  transform?: UvTransform;
}

/** One material's statements, by lower-case keyword. */
interface Definition {
  statements: Map<string, string>;
  /** The MTL file's folder, which its textures are relative to. */
  folder: string;
}

const COLORS = { diffuse: 'kd', specular: 'ks', emissive: 'ke' } as const;
const NUMBERS = { shininess: 'ns', opacity: 'd', metalness: 'pm', roughness: 'pr' } as const;
const MAPS = { diffuseMap: 'map_kd', specularMap: 'map_ks', emissiveMap: 'map_ke' } as const;
/** An option before a texture's file name, with its arguments. */
const MAP_OPTION =
  /^-(?:(?:[ost]|mm)(?:\s+[-+.\de]+(?=\s)){1,3}|(?:blend[uv]|bm|boost|cc|clamp|imfchan|texres|type|colorspace)\s+\S+)\s+/i;
const MOST_LIBRARIES = 256;

/** The materials with these names, from the MTL files that an OBJ file lists. */
export async function readMaterials(
  names: string[],
  libraries: string[],
  context: ReadContext,
): Promise<ReadMaterial[]> {
  const definitions = new Map<string, Definition>();
  let complete = true;
  for (const library of libraries.slice(0, MOST_LIBRARIES)) {
    const path = library.replace(/^\.[\\/]/, '');
    const bytes = await context.optionalSideFile(path, 'material file');
    if (bytes) define(new TextDecoder().decode(bytes), path.replace(/[^\\/]*$/, ''), definitions);
    else complete = false;
  }
  if (names.length === 1 && names[0] === '' && definitions.size === 1) {
    context.warn('No face names a material, so the only one that is defined was used.');
    names = [...definitions.keys()];
  }
  return Promise.all(
    names.map(async (name) => {
      const definition = definitions.get(keyOf(name));
      if (definition) return toMaterial(name, definition, context);
      if (name && complete) context.warn(`The material "${name}" is not defined.`, 'undefined');
      return { material: { name } };
    }),
  );
}

const keyOf = (name: string): string => name.replace(/\s+/g, ' ');

function define(text: string, folder: string, definitions: Map<string, Definition>): void {
  let statements = new Map<string, string>();
  for (const line of text.replace(/\\[ \t]*(\r\n?|\n)/g, ' ').split(/[\r\n]+/)) {
    const content = line.split(/(?:^|\s)#(?:\s|$)/, 1)[0].trim();
    const [keyword] = content.split(/\s/, 1);
    const rest = content.slice(keyword.length).trim();
    if (keyword.toLowerCase() !== 'newmtl') statements.set(keyword.toLowerCase(), rest);
    else definitions.set(keyOf(rest), { statements: (statements = new Map()), folder });
  }
}

async function toMaterial(
  name: string,
  { statements, folder }: Definition,
  context: ReadContext,
): Promise<ReadMaterial> {
  function numbers(keyword: string): number[] | undefined {
    const words = statements
      .get(keyword)
      ?.replace(/^-halo\s+|\s*#.*/g, '')
      .split(/\s+/);
    const values = words?.map((word) => (word ? Number(word) : NaN));
    if (!values || values.every(Number.isFinite)) return values;
    context.warn(`"${keyword}" of the material "${name}" is not numeric and was skipped.`, keyword);
    return undefined;
  }

  const material: MeshMaterial = { name };
  for (const [field, keyword] of Object.entries(COLORS)) {
    const [r, g = r, b = r] = numbers(keyword) ?? [];
    if (r === undefined) continue;
    const color = [r, g, b].map((value) => srgbToLinear(Math.min(Math.max(value, 0), 1)));
    material[field as keyof typeof COLORS] = color as Vec3;
  }
  for (const [field, keyword] of Object.entries(NUMBERS)) {
    const [value] = numbers(keyword) ?? [];
    if (value !== undefined) material[field as keyof typeof NUMBERS] = value;
  }
  // Illumination models 0 and 1 have no highlight. With "Ns 0" it would cover the whole surface.
  if (/^[01]$/.test(statements.get('illum') ?? '') || (material.shininess ?? 1) < 1) {
    material.specular = [0, 0, 0];
    delete material.shininess;
  }
  // MeshLab writes "Tr 1" for an opaque material.
  const [transparency = 1] = numbers('tr') ?? [];
  if (transparency < 1) material.opacity ??= 1 - transparency;

  const transforms: UvTransform[] = [];
  for (const [field, keyword] of Object.entries(MAPS)) {
    const [path, transform] = parseMap(statements.get(keyword) ?? '');
    const absolute = /^([a-z]+:|[\\/])/i.test(path);
    const image = path && (await context.image(absolute ? path : folder + path));
    if (!image) continue;
    material[field as keyof typeof MAPS] = image;
    transforms.push(transform);
  }
  if (new Set(transforms.map(String)).size > 1) {
    context.warn("A material's textures differ in scale or offset; all follow the first.");
  }
  // Some exporters write a black colour beside a texture, meaning that the texture replaces it.
  if (material.diffuseMap && material.diffuse?.every((value) => value === 0)) {
    material.diffuse = [1, 1, 1];
  }
  return { material, transform: String(transforms[0]) === '1,1,0,0' ? undefined : transforms[0] };
}

/** A texture's file name, and what its `-s` and `-o` options do to uvs. */
function parseMap(text: string): [string, UvTransform] {
  const transform: UvTransform = [1, 1, 0, 0];
  for (let option; (option = MAP_OPTION.exec(text)?.[0]); text = text.slice(option.length)) {
    const [flag, ...words] = option.trim().split(/\s+/);
    const values = words.slice(0, 2).map(Number);
    if (/^-[so]$/.test(flag) && values.every(Number.isFinite)) {
      transform.splice(flag === '-s' ? 0 : 2, values.length, ...values);
    }
  }
  return [text.replace(/^"(.*)"$/, '$1').replace(/^\.[\\/]/, ''), transform];
}
