import type { MeshData } from '@facetry/formats';
import {
  BufferAttribute,
  Color,
  type BufferGeometry,
  type InterleavedBufferAttribute,
} from 'three';
import { checkLengths, checkSize } from './build/check-mesh.ts';
import type { MeshInput } from './mesh-settings.ts';

/** A mesh with any further attributes of the geometry that it came from. */
export type CallerMesh = MeshData & { extras?: Record<string, Float32Array> };

type Attribute = BufferAttribute | InterleavedBufferAttribute;

function floatsOf(attribute: Attribute, size: number = attribute.itemSize): Float32Array {
  const { array, count } = attribute;
  const plain = attribute instanceof BufferAttribute && array.length === size * count;
  if (plain && array instanceof Float32Array) return array;
  const floats = new Float32Array(size * count);
  for (let k = 0; k < Math.min(size, attribute.itemSize); k++) {
    for (let i = 0; i < count; i++) floats[size * i + k] = attribute.getComponent(i, k);
  }
  return floats;
}

/** Steps of linear light. Even in the darkest tones, five of them make one step of sRGB. */
const STEPS = 2 ** 14;
let srgbOfStep: Uint8Array | undefined;

/** By a table, because converting each of a million colours would hold up the page. */
function srgbOf(attribute: Attribute): Uint8Array {
  const color = new Color();
  const table = (srgbOfStep ??= new Uint8Array(STEPS + 1).map((_, step) =>
    color.setRGB(0, 0, step / STEPS).getHex(),
  ));
  const linear = floatsOf(attribute, 3);
  const bytes = new Uint8Array(linear.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = table[(Math.max(0, Math.min(1, linear[i])) * STEPS + 0.5) | 0];
  }
  return bytes;
}

/** Longer arrays come from scans, not from formulas, and would hold up the page. */
const MOST_TO_CLOSE = 2 ** 21;

/** A generated sphere or torus has `sin(2π)` on one side of its seam and 0 on the other. This makes both 0. */
function closeSeams(positions: Float32Array): Float32Array {
  if (positions.length > MOST_TO_CLOSE) return positions;
  let [least, greatest] = [Infinity, 0];
  for (let i = 0; i < positions.length; i++) {
    const size = Math.abs(positions[i]);
    if (size > greatest && size < Infinity) greatest = size;
    if (size < least && size > 0) least = size;
  }
  const noise = 1e-14 * greatest;
  return least < noise
    ? positions.map((value) => (Math.abs(value) < noise ? 0 : value))
    : positions;
}

/** Shares the caller's arrays where their types fit. */
export function meshFromData(input: MeshInput): CallerMesh {
  const as = <List>(
    Type: new (values: ArrayLike<number>) => List,
    values: ArrayLike<number>,
  ): List => (values instanceof Type ? values : new Type(values));
  if (!input.positions) throw new TypeError('A mesh needs positions.');
  const positions = closeSeams(as<Float32Array>(Float32Array, input.positions));
  checkSize((input.indices?.length ?? positions.length / 3) / 3, 'the mesh');
  let indices = input.indices && as<Uint32Array>(Uint32Array, input.indices);
  if (!indices) {
    if (positions.length % 9) {
      throw new RangeError(
        `Without indices a triangle takes 9 numbers, but positions has ${positions.length}.`,
      );
    }
    indices = new Uint32Array(positions.length / 3);
    for (let i = 0; i < indices.length; i++) indices[i] = i;
  }
  const { origin = [0, 0, 0], warnings = [], format = 'data' } = input;
  const [normals, uvs] = [input.normals, input.uvs].map(
    (it) => it && as<Float32Array>(Float32Array, it),
  );
  const mesh = {
    ...input,
    positions,
    indices,
    normals,
    uvs,
    origin,
    warnings,
    format,
  } satisfies MeshData;
  checkLengths(mesh);
  return mesh;
}

export function meshFromGeometry(geometry: BufferGeometry): CallerMesh {
  const { position, normal, uv, color, ...others } = geometry.attributes as Partial<
    Record<string, Attribute>
  >;
  if (!position) throw new TypeError('The geometry has no position attribute.');
  const further = Object.entries(others as Record<string, Attribute>).filter(
    ([, { count, itemSize }]) => count === position.count && itemSize <= 4,
  );
  const extras = Object.fromEntries(further.map(([name, values]) => [name, floatsOf(values)]));
  const scalars = Object.entries(extras).filter(([, { length }]) => length === position.count);
  const mesh = meshFromData({
    positions: floatsOf(position, 3),
    indices: geometry.index?.array as Uint32Array | undefined,
    normals: normal && floatsOf(normal, 3),
    uvs: uv && floatsOf(uv, 2),
    colors: color && srgbOf(color),
    vertexValues: Object.fromEntries(scalars),
  });
  return { ...mesh, extras };
}
