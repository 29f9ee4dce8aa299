import { weldRows } from '../analysis/weld.ts';
import { gather } from '../io/gather.ts';
import { readAccessor, type Attribute } from './accessors.ts';
import type { GltfDocument } from './document.ts';
import type { GltfPrimitive } from './schema.ts';

export const POINTS = 0;
export const TRIANGLES = 4;
const STRIP = 5;
export const FAN = 6;

export interface Geometry {
  indices: Uint32Array;
  attributes: Map<string, Attribute>;
}

let draco: Promise<typeof import('./draco.ts')> | undefined;

const isRead = (name: string): boolean => /^(POSITION$|NORMAL$|COLOR_0$|TEXCOORD_|_)/.test(name);

/** A primitive's attributes and its triangles, which are none for points. */
export async function readGeometry(doc: GltfDocument, primitive: GltfPrimitive): Promise<Geometry> {
  const packed = primitive.extensions?.KHR_draco_mesh_compression;
  const decoded =
    packed && (await (await (draco ??= import('./draco.ts'))).decodeDraco(doc, primitive, packed));
  const attributes = decoded?.attributes ?? new Map<string, Attribute>();
  for (const [name, index] of Object.entries(primitive.attributes)) {
    if (isRead(name) && !attributes.has(name)) attributes.set(name, await readAccessor(doc, index));
  }
  const { values, width } = attributes.get('POSITION')!;
  const count = values.length / width;
  for (const [name, attribute] of attributes) {
    const wanted = /^(POSITION|NORMAL)$/.test(name)
      ? 3
      : name.startsWith('TEX')
        ? 2
        : attribute.width;
    if (attribute.width === wanted && attribute.values.length === wanted * count) continue;
    if (name === 'POSITION') doc.fail('POSITION must be a VEC3');
    doc.context.warn(`${name} does not match POSITION and was skipped.`);
    attributes.delete(name);
  }
  if (primitive.mode === POINTS) return { indices: new Uint32Array(0), attributes };

  const indices =
    decoded?.indices ?? toTriangles(doc, await readIndices(doc, primitive, count), primitive.mode);
  const largest = largestOf(indices);
  if (largest >= count) doc.fail(`a face uses vertex ${largest}, but its primitive has ${count}`);
  return { indices, attributes };
}

async function readIndices(
  doc: GltfDocument,
  { indices }: GltfPrimitive,
  count: number,
): Promise<Uint32Array> {
  if (indices === undefined) {
    doc.willExpand(4 * count);
    return new Uint32Array(count).map((_, i) => i);
  }
  const { values, width } = await readAccessor(doc, indices);
  if (width !== 1 || values instanceof Float32Array) doc.fail('indices must be whole scalars');
  if (values instanceof Uint32Array) return values;
  doc.willExpand(4 * values.length);
  return new Uint32Array(values);
}

function largestOf(indices: Uint32Array): number {
  let largest = -1;
  for (let i = 0; i < indices.length; i++) if (indices[i] > largest) largest = indices[i];
  return largest;
}

function toTriangles(doc: GltfDocument, indices: Uint32Array, mode: number): Uint32Array {
  if (mode === TRIANGLES) {
    if (indices.length % 3 !== 0)
      doc.context.warn('Indices that make no whole triangle were skipped.');
    return indices.subarray(0, indices.length - (indices.length % 3));
  }
  doc.willExpand(12 * indices.length);
  const triangles = new Uint32Array(3 * Math.max(indices.length - 2, 0));
  for (let i = 0; i < indices.length - 2; i++) {
    triangles[3 * i] = indices[mode === STRIP ? i : i + 1];
    triangles[3 * i + 1] = indices[mode === STRIP ? i + 1 + (i % 2) : i + 2];
    triangles[3 * i + 2] = indices[mode === STRIP ? i + 2 - (i % 2) : 0];
  }
  return triangles;
}

/** Keeps only the vertices in use. Without it, primitives that share a vertex list would each copy all of it. */
export function compact({ indices, attributes }: Geometry): Geometry {
  const { remap, count } = weldRows(indices, 1, indices.length / 4);
  const rows = new Uint32Array(count);
  for (let i = 0; i < indices.length; i++) rows[remap[i]] = indices[i];
  const kept = [...attributes].map(
    ([name, whole]) =>
      [name, { ...whole, values: gather(whole.values, whole.width, rows) }] as const,
  );
  return { indices: remap, attributes: new Map(kept) };
}
