import type { Piece } from '../mesh/assemble.ts';
import { linearToSrgb } from '../mesh/colors.ts';
import type { NumberColumn } from '../types.ts';
import { floatsOf, readAccessor, type Attribute } from './accessors.ts';
import type { GltfDocument } from './document.ts';
import type { MaterialList } from './materials.ts';
import { compact, readGeometry, type Geometry } from './primitives.ts';
import type { GltfPrimitive, TextureUse } from './schema.ts';

export interface PieceOptions {
  materials: MaterialList;
  /** Of the morph targets. */
  weights: number[];
  /** Whether other primitives use the same vertices. */
  shared: boolean;
}

export async function readPiece(
  doc: GltfDocument,
  primitive: GltfPrimitive,
  { materials, weights, shared }: PieceOptions,
): Promise<Piece> {
  let geometry = await readGeometry(doc, primitive);
  await morph(doc, geometry, primitive, weights);
  if (shared && geometry.indices.length > 0) geometry = compact(geometry);

  const { attributes, indices } = geometry;
  const { place, texture } = await materials.use(primitive.material);
  const set = texture?.extensions?.KHR_texture_transform?.texCoord ?? texture?.texCoord ?? 0;
  const [position, normal, uv, color] = ['POSITION', 'NORMAL', `TEXCOORD_${set}`, 'COLOR_0'].map(
    (name) => attributes.get(name),
  );
  return {
    coordinates: floatsOf(position!),
    indices,
    normals: normal && floatsOf(normal),
    uvs: uv && placeUvs(floatsOf(uv), texture),
    colors: color && color.width >= 3 ? colorBytes(color) : undefined,
    vertexValues: customValues(attributes),
    material: place,
  };
}

/** Applies the morph targets at their default weights. */
async function morph(
  doc: GltfDocument,
  { attributes }: Geometry,
  { targets }: GltfPrimitive,
  weights: number[],
): Promise<void> {
  for (const [i, target] of targets.entries()) {
    for (const name of ['POSITION', 'NORMAL']) {
      const base = attributes.get(name);
      if (!weights[i] || !base || target[name] === undefined) continue;
      const shifts = floatsOf(await readAccessor(doc, target[name]));
      if (shifts.length !== base.values.length)
        doc.fail(`a morph target does not match its ${name}`);
      doc.willExpand(shifts.byteLength);
      const values = floatsOf(base).map((value, k) => value + weights[i] * shifts[k]);
      attributes.set(name, { values, width: 3 });
    }
  }
}

/** Applies the texture's transform, and moves glTF's top-left origin to the bottom left. */
function placeUvs(uvs: Float32Array, texture: TextureUse): Float32Array {
  const {
    offset = [0, 0],
    scale = [1, 1],
    rotation = 0,
  } = texture?.extensions?.KHR_texture_transform ?? {};
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const placed = new Float32Array(uvs.length);
  for (let i = 0; i < uvs.length; i += 2) {
    const u = uvs[i] * scale[0];
    const v = uvs[i + 1] * scale[1];
    placed[i] = offset[0] + cos * u + sin * v;
    placed[i + 1] = 1 - (offset[1] - sin * u + cos * v);
  }
  return placed;
}

const STEPS = 8191;
let srgbSteps: Uint8Array | undefined;

/** glTF's vertex colours are linear. */
function colorBytes(color: Attribute): Uint8Array {
  srgbSteps ??= new Uint8Array(STEPS + 1).map((_, i) => Math.round(255 * linearToSrgb(i / STEPS)));
  const linear = floatsOf({ ...color, normalized: true });
  const bytes = new Uint8Array((linear.length / color.width) * 3);
  for (let from = 0, to = 0; from < linear.length; from += color.width) {
    for (let k = 0; k < 3; k++) {
      bytes[to++] = srgbSteps[(Math.min(Math.max(linear[from + k], 0), 1) * STEPS + 0.5) | 0];
    }
  }
  return bytes;
}

/** Attributes whose names start with an underscore. A vector gives `_NAME.x` and so on. */
function customValues(attributes: Map<string, Attribute>): Record<string, NumberColumn> {
  const columns = [...attributes].flatMap(([name, attribute]) => {
    if (!name.startsWith('_')) return [];
    const { width } = attribute;
    const values = attribute.normalized ? floatsOf(attribute) : attribute.values;
    if (width === 1) return [[name, values]];
    return Array.from({ length: width }, (_, k) => [
      `${name}.${'xyzw'[k]}`,
      new Float64Array(values.length / width).map((_zero, i) => values[i * width + k]),
    ]);
  });
  return Object.fromEntries(columns);
}
