import { Welder } from '../../analysis/weld.ts';
import { Growable } from '../../io/growable.ts';
import type { Input } from '../../io/input.ts';
import { checkLimit, LIMITS } from '../../io/limits.ts';
import { RecordReader } from '../../io/records.ts';
import { ReadError } from '../../read-error.ts';
import { STL_FACET_BYTES, STL_HEADER_BYTES } from '../formats.ts';
import { placePositions } from '../origin.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { roomFor } from '../rows.ts';
import { stlColors } from './stl-colors.ts';

export async function readBinaryStl(input: Input, context: ReadContext): Promise<MeshDraft> {
  const file = input.name;
  const records = new RecordReader(input, STL_HEADER_BYTES - 4);
  if (!(await records.need(4))) {
    const reason = `a binary STL header takes ${STL_HEADER_BYTES} bytes`;
    throw new ReadError('truncated', reason, { file, byte: input.head.length });
  }
  const declared = records.view.getUint32(0, true);
  records.pos += 4;
  const limit = LIMITS.triangles;
  const room = roomFor(input, { count: declared, what: 'triangles', bytesEach: 50, limit });

  const welder = new Welder(Float32Array, 0.51 * room);
  const indices = new Growable(Uint32Array, 3 * room);
  const words = new Growable(Uint16Array, room);
  // Writers that stream leave the count at 0.
  const wanted = declared || Infinity;
  while (words.length < wanted && (await records.need(STL_FACET_BYTES))) {
    let count = Math.min(wanted - words.length, Math.floor(records.available / STL_FACET_BYTES));
    checkLimit(words.length + count, limit, 'triangles', { file });
    while (count > 0) {
      const facets = Math.min(count, Math.floor(welder.batch.length / 9));
      if (!readFacets(records, facets, welder.batch, words)) {
        const reason = 'a triangle has a coordinate that is not a finite number';
        throw new ReadError('malformed', reason, { file, byte: records.offset });
      }
      welder.weld(3 * facets, indices);
      count -= facets;
    }
  }

  if (words.length < declared) {
    const reason = `the file ends after ${words.length} of ${declared} triangles`;
    throw new ReadError('truncated', reason, { file, byte: records.offset });
  }
  if (declared === 0) context.warn('The header counts no triangles; all that follow it were read.');
  if (await records.need(1)) {
    context.warn(`Bytes after the last of the ${words.length} triangles were ignored.`);
  }
  return {
    ...placePositions(welder.points, file),
    indices: indices.finish(),
    ...stlColors(input.head, words.finish(), context),
  };
}

/** Copies corners and attribute words. It stops at a facet that is not finite and gives false. */
function readFacets(
  records: RecordReader,
  count: number,
  corners: Float32Array,
  words: Growable<Uint16Array>,
): boolean {
  const { view } = records;
  const out = words.reserve(count);
  let { pos } = records;
  let facet = 0;
  for (; facet < count; facet++, pos += STL_FACET_BYTES) {
    let sum = 0;
    for (let k = 0; k < 9; k += 3) {
      const x = view.getFloat32(pos + 12 + 4 * k, true);
      const y = view.getFloat32(pos + 16 + 4 * k, true);
      const z = view.getFloat32(pos + 20 + 4 * k, true);
      // Adding zero turns -0 into 0.
      corners[9 * facet + k] = x + 0;
      corners[9 * facet + k + 1] = y + 0;
      corners[9 * facet + k + 2] = z + 0;
      sum += x + y + z;
    }
    if (!Number.isFinite(sum)) break;
    out[words.length + facet] = view.getUint16(pos + 48, true);
  }
  records.pos = pos;
  words.length += facet;
  return facet === count;
}
