import type { NumberColumn } from '../types.ts';
import type { GltfDocument } from './document.ts';
import type { GltfAccessor } from './schema.ts';

interface ArrayType {
  new (length: number): NumberColumn;
  new (buffer: ArrayBuffer, offset: number, length: number): NumberColumn;
  BYTES_PER_ELEMENT: number;
  name: string;
}

/** An accessor's values, tightly packed. They may be a view of the file, so never change them. */
export interface Attribute {
  values: NumberColumn;
  width: number;
  normalized?: boolean;
}

const TYPES = new Map<number, ArrayType>([
  [5120, Int8Array],
  [5121, Uint8Array],
  [5122, Int16Array],
  [5123, Uint16Array],
  [5124, Int32Array],
  [5125, Uint32Array],
  [5126, Float32Array],
]);
const WIDTHS = ['SCALAR', 'VEC2', 'VEC3', 'VEC4'];

export function layoutOf(
  doc: GltfDocument,
  { componentType, type }: Pick<GltfAccessor, 'componentType' | 'type'>,
): { Type: ArrayType; width: number } {
  const Type = TYPES.get(componentType) ?? doc.fail(`there is no component type ${componentType}`);
  const width = WIDTHS.indexOf(type) + 1 || doc.fail('an accessor is not a scalar or a vector');
  return { Type, width };
}

export function readAccessor(doc: GltfDocument, index: number): Promise<Attribute> {
  return doc.once(`accessor ${index}`, async () => {
    const accessor = doc.get('accessors', index);
    const { sparse, count, normalized } = accessor;
    const { width } = layoutOf(doc, accessor);
    let values = await readValues(doc, accessor, index);
    if (sparse) {
      const rows = await readValues(
        doc,
        { ...sparse.indices, count: sparse.count, type: 'SCALAR' },
        index,
      );
      const changes = await readValues(
        doc,
        { ...accessor, ...sparse.values, count: sparse.count },
        index,
      );
      doc.willExpand(values.byteLength);
      values = values.slice();
      for (let i = 0; i < rows.length; i++) {
        if (!(rows[i] >= 0 && rows[i] < count))
          doc.fail(`accessors[${index}] has no row ${rows[i]}`);
        for (let k = 0; k < width; k++) values[rows[i] * width + k] = changes[i * width + k];
      }
    }
    return { values, width, normalized };
  });
}

async function readValues(
  doc: GltfDocument,
  accessor: GltfAccessor,
  index: number,
): Promise<NumberColumn> {
  const { bufferView, byteOffset, count } = accessor;
  const { Type, width } = layoutOf(doc, accessor);
  const size = width * Type.BYTES_PER_ELEMENT;
  if (bufferView === undefined || count === 0) {
    doc.willExpand(count * size);
    return new Type(count * width);
  }
  const bytes = (await doc.view(bufferView)).subarray(byteOffset);
  const stride = doc.get('bufferViews', bufferView).byteStride || size;
  if (stride < size || (count - 1) * stride + size > bytes.length) {
    doc.fail(`accessors[${index}] does not fit in bufferViews[${bufferView}]`);
  }

  const step = stride / Type.BYTES_PER_ELEMENT;
  if (!Number.isInteger(step)) doc.fail(`the stride of bufferViews[${bufferView}] splits a number`);
  const length = (count - 1) * step + width;
  const aligned =
    bytes.byteOffset % Type.BYTES_PER_ELEMENT === 0 ? bytes : bytes.slice(0, count * stride);
  const spread = new Type(aligned.buffer as ArrayBuffer, aligned.byteOffset, length);
  if (step === width) return spread;
  doc.willExpand(count * size);
  const packed = new Type(count * width);
  for (let i = 0; i < count; i++) {
    for (let k = 0; k < width; k++) packed[i * width + k] = spread[i * step + k];
  }
  return packed;
}

/** The values as floats, with normalised integers mapped to the range 0 or -1 to 1. */
export function floatsOf({ values, normalized }: Attribute): Float32Array {
  if (values instanceof Float32Array) return values;
  const floats = new Float32Array(values);
  if (!normalized) return floats;
  const signed = values instanceof Int8Array || values instanceof Int16Array;
  const scale = 1 / (2 ** (8 * values.BYTES_PER_ELEMENT - Number(signed)) - 1);
  for (let i = 0; i < floats.length; i++) floats[i] = Math.max(floats[i] * scale, -1);
  return floats;
}
