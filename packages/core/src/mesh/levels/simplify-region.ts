import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { asFloats, pickVertices, type Patch } from '../build/patch.ts';

export interface Level {
  patch: Patch;
  /** How far it strays from the full mesh, in the file's units. */
  error: number;
  /** The length of the triangle under a typical point of it. */
  grain: number;
}

export interface RegionJob {
  /** A chunk, or the coarsest levels of a region's children. */
  patches: Patch[];
  /** Their greatest error. */
  error: number;
  first: number;
  last: number;
  /** The share of the triangles that each level keeps of the one before. */
  ratios: number[];
}

const LOCK = 1;
const PROTECT = 2;
/** A change of 1 across a triangle counts as this share of its size in error. */
const WEIGHTS = { normal: 0.1, color: 1 };

function joinPatches(patches: Patch[]): Patch & { indices: Uint32Array } {
  const total = (length: (patch: Patch) => number): number =>
    patches.reduce((sum, patch) => sum + length(patch), 0);
  const attributes: Patch['attributes'] = {};
  for (const name of Object.keys(patches[0].attributes)) {
    const words = (attributes[name] = new Uint32Array(
      total((patch) => patch.attributes[name].length),
    ));
    patches.reduce(
      (at, patch) => (words.set(patch.attributes[name], at), at + patch.attributes[name].length),
      0,
    );
  }
  const indices = new Uint32Array(total((patch) => patch.indices.length));
  let [at, vertexCount] = [0, 0];
  for (const patch of patches) {
    for (let i = 0; i < patch.indices.length; i++) indices[at++] = vertexCount + patch.indices[i];
    vertexCount += patch.vertexCount;
  }
  return { attributes, indices, vertexCount };
}

function agree({ attributes, vertexCount }: Patch, names: string[], a: number, b: number): boolean {
  return names.every((name) => {
    const words = attributes[name];
    const size = words ? words.length / vertexCount : 0;
    for (let k = 0; k < size; k++) if (words[size * a + k] !== words[size * b + k]) return false;
    return true;
  });
}

/**
 * Sews the joined patches together and tells the simplifier what must stay: vertices that a chunk
 * outside the region uses, which rules out cracks, and the seams of textures and parts.
 */
function sewAndLock(patch: Patch, { first, last }: RegionJob): Uint8Array {
  const { attributes, indices, vertexCount } = patch;
  const twins = MeshoptSimplifier.generatePositionRemap(asFloats(attributes.position), 3);
  const locks = new Uint8Array(vertexCount);
  for (let v = 0; v < vertexCount; v++) {
    const span = attributes.chunkSpan[v];
    const twin = twins[v];
    if ((span & 0xffff) < first || span >>> 16 > last) locks[twin] |= locks[v] |= LOCK;
    if (twin === v) continue;
    if (!agree(patch, ['uv', 'partIndex'], v, twin)) locks[twin] |= locks[v] |= PROTECT;
    if (!agree(patch, ['uv', 'partIndex', 'normal', 'color'], v, twin)) twins[v] = v;
  }
  for (let i = 0; i < indices.length; i++) indices[i] = twins[indices[i]];
  return locks;
}

function countLocked({ indices }: Patch, locks: Uint8Array): number {
  const seen = new Uint8Array(locks.length);
  let count = 0;
  for (let i = 0; i < indices.length; i++) {
    count += locks[indices[i]] & LOCK & ~seen[indices[i]];
    seen[indices[i]] = LOCK;
  }
  return count;
}

function looksOf({ attributes, indices, vertexCount }: Patch): {
  values: Float32Array;
  weights: number[];
} {
  const { normal, color, uv } = attributes;
  const sources = [
    { values: new Int16Array(normal.buffer), size: 3, scale: 1 / 0x7fff, weight: WEIGHTS.normal },
    color && {
      values: new Uint16Array(color.buffer),
      size: 3,
      scale: 1 / 0xffff,
      weight: WEIGHTS.color,
    },
    // A texture that slides by a triangle's width is off by about that triangle's size.
    uv && {
      values: asFloats(uv),
      size: 2,
      scale: 1,
      weight: 0.5 / (grainOf(asFloats(uv), 2, indices) || 1),
    },
  ].filter(Boolean);
  const weights = sources.flatMap(({ size, weight }) => Array<number>(size).fill(weight));
  const values = new Float32Array(weights.length * vertexCount);
  let column = 0;
  for (const { values: source, size, scale } of sources) {
    const stride = source.length / vertexCount;
    for (let k = 0; k < size; k++, column++) {
      for (let v = 0; v < vertexCount; v++)
        values[weights.length * v + column] = scale * source[stride * v + k];
    }
  }
  return { values, weights };
}

function compact(patch: Patch, indices: Uint32Array): Patch {
  const numbers = new Uint32Array(patch.vertexCount);
  const list = new Uint32Array(patch.vertexCount);
  let count = 0;
  for (let i = 0; i < indices.length; i++) {
    const v = indices[i];
    if (!numbers[v]) list[(numbers[v] = ++count) - 1] = v;
    indices[i] = numbers[v] - 1;
  }
  return pickVertices(patch, list.subarray(0, count), indices);
}

/** The mean length of the edges, each weighted by its square. */
function grainOf(points: Float32Array, size: number, indices: Patch['indices']): number {
  let [weighted, total] = [0, 0];
  for (let i = 0; i < indices.length; i++) {
    const a = size * indices[i];
    const b = size * indices[i % 3 === 2 ? i - 2 : i + 1];
    let square = 0;
    for (let k = 0; k < size; k++) square += (points[a + k] - points[b + k]) ** 2;
    weighted += square * Math.sqrt(square);
    total += square;
  }
  return total && weighted / total;
}

/** Ever coarser levels of a region, until `ratios` or the simplifier's progress ends. */
export async function simplifyRegion(
  job: RegionJob,
): Promise<{ levels: Level[]; coarsest: Omit<Level, 'grain'> }> {
  await MeshoptSimplifier.ready;
  const levels: Level[] = [];
  let coarsest = { patch: joinPatches(job.patches) as Patch, error: job.error };
  for (const ratio of job.ratios) {
    const patch = joinPatches([coarsest.patch]);
    const { length } = patch.indices;
    if (length < 3 * 200) break;
    const locks = sewAndLock(patch, job);
    // Each locked vertex keeps about a triangle, and those must not be paid for by the rest.
    const fixed = Math.min(length / 3, countLocked(patch, locks));
    const target = Math.floor(fixed + ratio * (length / 3 - fixed));
    const { values, weights } = looksOf(patch);
    const positions = asFloats(patch.attributes.position);
    // Far more than this and the region would be a speck before the level was drawn.
    const mostError = MeshoptSimplifier.getScale(positions, 3) / 16;
    const [indices, error] = MeshoptSimplifier.simplifyWithAttributes(
      patch.indices,
      positions,
      3,
      values,
      weights.length,
      weights,
      locks,
      3 * target,
      mostError,
      ['ErrorAbsolute', 'Permissive'],
    );
    if (indices.length > 0.85 * length || indices.length === 0) break;
    // The worst places of successive steps seldom coincide. Adding them like this gives about the
    // greatest distance from the full mesh on scans.
    const total = Math.max(coarsest.error, Math.hypot(0.75 * coarsest.error, error));
    coarsest = { patch: compact(patch, indices), error: total };
    const { attributes, indices: kept } = coarsest.patch;
    levels.push({ ...coarsest, grain: grainOf(asFloats(attributes.position), 3, kept) });
  }
  return { levels, coarsest };
}
