/** The most faces in a chunk: one draw call, one upload and one job for the simplifier. */
export const CHUNK_FACES = 32_768;
/** A smaller mesh draws about as fast as its levels would. */
export const LEVELS_FROM = 16_000;
/** Up to this many faces are drawn as they are, even before there are levels. */
export const DRAFT_FROM = 300_000;

/** A run of slots. A region without children is a chunk. */
export interface Region {
  start: number;
  end: number;
  /** The numbers of its first and last chunk. */
  first: number;
  last: number;
  batch: number;
  children: Region[];
}

/** Cuts at the widest cell wall that leaves the halves roughly even, which keeps borders short. */
function halve(keys: Uint32Array, start: number, end: number): [number, number][] {
  if (end - start <= CHUNK_FACES) return [[start, end]];
  const margin = Math.floor((end - start) / 3);
  let [low, high] = [start + margin, end - margin];
  const wall = keys[high] & (-1 << (31 - Math.clz32(keys[low] ^ keys[high])));
  if (keys[low] === keys[high]) high = (low + high) >>> 1;
  else {
    while (low + 1 < high) {
      const middle = (low + high) >>> 1;
      if (keys[middle] < wall) low = middle;
      else high = middle;
    }
  }
  return [
    [start, high],
    [high, end],
  ];
}

/** A tree for each batch, with up to four children a region. */
export function planRegions(keys: Uint32Array, batchEnds: Uint32Array): Region[] {
  let chunks = 0;
  const plan = (start: number, end: number, batch: number): Region => {
    const first = chunks;
    const quarters = halve(keys, start, end).flatMap((half) => halve(keys, ...half));
    const children = quarters.length > 1 ? quarters.map((run) => plan(...run, batch)) : [];
    if (children.length === 0) chunks++;
    return { start, end, first, last: chunks - 1, batch, children };
  };
  return [...batchEnds].flatMap((end, batch) => {
    const start = batchEnds[batch - 1] ?? 0;
    return end > start ? [plan(start, end, batch)] : [];
  });
}

/** In slot order. */
export function chunksOf(region: Region): Region[] {
  return region.children.length > 0 ? region.children.flatMap(chunksOf) : [region];
}
