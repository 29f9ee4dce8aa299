import { ReadError } from '../read-error.ts';
import type { MeshData, NumberColumn, Vec3 } from '../types.ts';

type Placed = Pick<MeshData, 'positions' | 'origin'>;
type Axes = [x: NumberColumn, y: NumberColumn, z: NumberColumn];

const SAMPLES = 128;
/** Past this, single precision is coarser than a thousandth of a unit. */
const FAR = 8192;

/** Splits interleaved file coordinates into an origin and single-precision positions. */
export function placePositions(coordinates: Float32Array | Float64Array, file: string): Placed {
  const axes: Axes = [coordinates, coordinates.subarray(1), coordinates.subarray(2)];
  return placeAxes(axes, 3, coordinates.length / 3, file);
}

/** The same, where vertex `i` is at `i * stride` in each axis. */
export function placeAxes(axes: Axes, stride: number, count: number, file: string): Placed {
  const [x, y, z] = axes;
  const origin = chooseOrigin(count, (i) => [x[i * stride], y[i * stride], z[i * stride]]);
  const positions = new Float32Array(3 * count);
  if (!subtract(axes, stride, origin, positions)) failNotFinite(positions, file);
  return { positions, origin };
}

export function failNotFinite(positions: Float32Array, file: string): never {
  const vertex = Math.floor(positions.findIndex((value) => !Number.isFinite(value)) / 3);
  const reason = `vertex ${vertex} has a coordinate that is not finite in single precision`;
  throw new ReadError('malformed', reason, { file });
}

/** Gives whether every result is finite. */
function subtract([x, y, z]: Axes, stride: number, origin: Vec3, out: Float32Array): boolean {
  const [ox, oy, oz] = origin;
  let sum = 0;
  for (let i = 0, from = 0; i < out.length; i += 3, from += stride) {
    const a = Math.fround(x[from] - ox);
    const b = Math.fround(y[from] - oy);
    const c = Math.fround(z[from] - oz);
    out[i] = a;
    out[i + 1] = b;
    out[i + 2] = c;
    sum += a + b + c;
  }
  return Number.isFinite(sum);
}

/**
 * Zero for an ordinary model, else a round point inside it. It goes by the bulk of a sample, so
 * that a stray vertex at zero does not cost a survey its precision.
 */
export function chooseOrigin(count: number, pointAt: (vertex: number) => Vec3): Vec3 {
  // The golden ratio keeps the sample from falling in step with the rows of a grid.
  const sample = Array.from({ length: Math.min(count, SAMPLES) }, (_, i) =>
    pointAt(count <= SAMPLES ? i : Math.floor(((i * 0.618033988749895) % 1) * count)),
  );
  const trimmed = sample.length >> 4;
  const values = new Float64Array(sample.length);
  let extent = 0;
  const centre = [0, 1, 2].map((axis) => {
    for (let i = 0; i < values.length; i++) values[i] = sample[i][axis];
    values.sort();
    const [low, high] = [values[trimmed], values[values.length - 1 - trimmed]];
    extent = Math.max(extent, high - low);
    return (low + high) / 2;
  });
  const distance = Math.max(...centre.map(Math.abs));
  const far = distance > FAR ? distance > 2 * extent : extent > 0 && distance > 1024 * extent;
  if (!far || Math.fround(distance) === Infinity) return [0, 0, 0];
  // A multiple of a power of two, so that subtracting it is exact.
  const step = 2 ** Math.floor(Math.log2(extent || 1));
  return centre.map((value) => Math.round(value / step) * step + 0) as Vec3;
}
