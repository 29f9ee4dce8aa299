import type { NumberColumn } from '@facetry/formats';

/** Copying this much holds the page for a few milliseconds. */
const SLICE_BYTES = 8 << 20;

/** Stands in for an array that travels apart. */
export interface SlicedArray {
  sliced: number;
  /** An empty array of its type. */
  like: NumberColumn;
  byteLength: number;
}

type Deliver = (array: SlicedArray, offset: number, bytes: Uint8Array) => Promise<void>;

/** A copy of plain objects in which `replace` may stand in for any part. */
function mapParts(value: unknown, replace: (part: object) => object | undefined): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = (): unknown[][] =>
    Object.entries(value).map(([key, part]) => [key, mapParts(part, replace)]);
  return replace(value) ?? Object.fromEntries(entries());
}

/**
 * Delivers copies of the large typed arrays in `value`, a slice a task, and returns the rest for
 * `ArrayInbox.assemble`. Posting them whole would freeze the page for as long as the copy takes.
 */
export async function sendInSlices<Value>(value: Value, deliver: Deliver): Promise<Value> {
  const large: [SlicedArray, Uint8Array][] = [];
  const rest = mapParts(value, (part) => {
    if (!ArrayBuffer.isView(part)) return undefined;
    const { buffer, byteOffset, byteLength } = part;
    // A view would take the whole of its buffer along.
    if (byteLength < SLICE_BYTES / 8) return (part as NumberColumn).slice();
    const array = { sliced: large.length, like: (part as NumberColumn).slice(0, 0), byteLength };
    large.push([array, new Uint8Array(buffer, byteOffset, byteLength)]);
    return array;
  });
  let previous: Promise<void> | undefined;
  for (const [array, bytes] of large) {
    for (let offset = 0; offset < bytes.length; offset += SLICE_BYTES) {
      // The worker stores one slice while the page copies the next.
      const delivery = deliver(array, offset, bytes.slice(offset, offset + SLICE_BYTES));
      delivery.catch(() => {});
      await previous;
      previous = delivery;
    }
  }
  await previous;
  return rest as Value;
}

export class ArrayInbox {
  readonly #buffers = new Map<number, Uint8Array>();

  receive({ sliced, byteLength }: SlicedArray, offset: number, bytes: Uint8Array): void {
    if (offset === 0) this.#buffers.set(sliced, new Uint8Array(byteLength));
    this.#buffers.get(sliced)!.set(bytes, offset);
  }

  assemble<Value>(rest: Value): Value {
    const whole = mapParts(rest, (part) => {
      if (ArrayBuffer.isView(part)) return part;
      const { sliced, like } = part as Partial<SlicedArray>;
      if (typeof sliced !== 'number' || !like) return undefined;
      const Type = like.constructor as new (buffer: ArrayBufferLike) => NumberColumn;
      return new Type(this.#buffers.get(sliced)!.buffer);
    });
    this.#buffers.clear();
    return whole as Value;
  }
}
