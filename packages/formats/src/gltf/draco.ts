import type { DecoderModule } from 'draco3d';
import wasmUri from 'draco3dgltf/draco_decoder_gltf.wasm?url&inline';
import createDecoderModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import { ReadError } from '../read-error.ts';
import { layoutOf, type Attribute } from './accessors.ts';
import type { GltfDocument } from './document.ts';
import type { Geometry } from './primitives.ts';
import type { GltfPrimitive } from './schema.ts';

const DATA_TYPES = {
  Int8Array: 'DT_INT8',
  Uint8Array: 'DT_UINT8',
  Int16Array: 'DT_INT16',
  Uint16Array: 'DT_UINT16',
  Int32Array: 'DT_INT32',
  Uint32Array: 'DT_UINT32',
  Float32Array: 'DT_FLOAT32',
} as const;

type Packed = NonNullable<NonNullable<GltfPrimitive['extensions']>['KHR_draco_mesh_compression']>;

/** A wasm heap never shrinks, so a decoder that has grown past this is let go. */
const KEPT_HEAP_BYTES = 32 * 2 ** 20;
let kept: Promise<DecoderModule> | undefined;

export async function decodeDraco(
  doc: GltfDocument,
  primitive: GltfPrimitive,
  packed: Packed,
): Promise<Geometry> {
  const bytes = await doc.view(packed.bufferView);
  const draco = await (kept ??= createDecoderModule({
    wasmBinary: doc.dataOf(wasmUri)!.buffer as ArrayBuffer,
    printErr() {},
  }));
  try {
    const geometry = decode(draco, bytes, doc, primitive, packed);
    if (draco.HEAPU8.length > KEPT_HEAP_BYTES) kept = undefined;
    return geometry;
  } catch (error) {
    kept = undefined;
    if (error instanceof ReadError) throw error;
    return doc.fail(
      `the Draco data of bufferViews[${packed.bufferView}] is damaged (${String(error)})`,
    );
  }
}

// On failure nothing is freed: the whole decoder is let go.
function decode(
  draco: DecoderModule,
  bytes: Uint8Array,
  doc: GltfDocument,
  primitive: GltfPrimitive,
  packed: Packed,
): Geometry {
  const decoder = new draco.Decoder();
  const buffer = new draco.DecoderBuffer();
  const mesh = new draco.Mesh();
  buffer.Init(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length), bytes.length);
  const status = decoder.DecodeBufferToMesh(buffer, mesh);
  if (!status.ok()) throw new Error(status.error_msg());

  function copyOut(length: number, write: (pointer: number) => unknown): ArrayBuffer {
    doc.willExpand(length);
    const pointer = draco._malloc(length);
    if (length > 0 && !(pointer && write(pointer))) throw new Error('its values could not be read');
    const copy = draco.HEAPU8.slice(pointer, pointer + length).buffer;
    draco._free(pointer);
    return copy;
  }

  const indexBytes = 12 * mesh.num_faces();
  const indices = new Uint32Array(
    copyOut(indexBytes, (at) => decoder.GetTrianglesUInt32Array(mesh, indexBytes, at)),
  );
  const attributes = new Map<string, Attribute>();
  for (const [name, id] of Object.entries(packed.attributes)) {
    if (primitive.attributes[name] === undefined) continue;
    const accessor = doc.get('accessors', primitive.attributes[name]);
    const { Type } = layoutOf(doc, accessor);
    const attribute = decoder.GetAttributeByUniqueId(mesh, id);
    if (!Reflect.get(attribute, 'ptr')) throw new Error(`it has no ${name}`);
    const width = attribute.num_components();
    const count = width * mesh.num_points();
    const length = count * Type.BYTES_PER_ELEMENT;
    const type = Reflect.get(draco, DATA_TYPES[Type.name as keyof typeof DATA_TYPES]);
    const copy = copyOut(length, (at) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, length, at),
    );
    attributes.set(name, {
      values: new Type(copy, 0, count),
      width,
      normalized: accessor.normalized,
    });
  }
  for (const object of [mesh, buffer, decoder]) draco.destroy(object);
  return { indices, attributes };
}
