import type { Shapes } from '../../raster/shapes.ts';

const MOST_KEY_BITS = 24;
const SAMPLES = 1000;

export interface SpatialOrder {
  order: Uint32Array;
  /** For each cell along the curve, of which there are a power of two: where its elements end. */
  ends: Int32Array;
}

interface Axis {
  from: number;
  length: number;
  /** The bits of the key that each cell along the axis gives. */
  keys: number[];
}

/** Spans nearly all elements: one stray far away must not put the rest in a single cell. */
function axesOf(shapes: Shapes): Axis[] {
  const point = new Float64Array(3);
  const samples = [0, 1, 2].map(() => new Float64Array(SAMPLES));
  for (let n = 0; n < SAMPLES; n++) {
    shapes.locate(Math.floor(((n * 0.618034) % 1) * shapes.count), point);
    for (let k = 0; k < 3; k++) samples[k][n] = point[k];
  }
  return samples.map((values) => {
    const [from, to] = [values.sort()[3], values[SAMPLES - 4]];
    return { from, length: to - from || 1e-30, keys: [0] };
  });
}

/** Sorts along a Morton curve whose every bit halves the longest side of the cells. */
export function spatialOrder(shapes: Shapes): SpatialOrder {
  const { count } = shapes;
  const bits = Math.min(MOST_KEY_BITS, Math.ceil(Math.log2(count + 1)) + 1);
  const axes = axesOf(shapes);
  for (let bit = bits - 1; bit >= 0; bit--) {
    const cell = (axis: Axis): number => axis.length / axis.keys.length;
    const longest = axes.reduce((a, b) => (cell(b) > cell(a) ? b : a));
    longest.keys = longest.keys.flatMap((key) => [key, key | (1 << bit)]);
  }
  const tables = axes.map((axis) => Int32Array.from(axis.keys));
  const froms = Float64Array.from(axes, (axis) => axis.from);
  const scales = Float64Array.from(axes, (axis) => axis.keys.length / axis.length);
  const keys = new Int32Array(count);
  const starts = new Int32Array(2 ** bits + 1);
  const point = new Float64Array(3);
  for (let element = 0; element < count; element++) {
    shapes.locate(element, point);
    let key = 0;
    for (let k = 0; k < 3; k++) {
      const table = tables[k];
      const cell = (point[k] - froms[k]) * scales[k];
      key |= table[cell > 0 ? (cell < table.length ? cell | 0 : table.length - 1) : 0];
    }
    keys[element] = key;
    starts[key + 1]++;
  }
  for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
  const order = new Uint32Array(count);
  for (let element = 0; element < count; element++) order[starts[keys[element]]++] = element;
  return { order, ends: starts.subarray(0, -1) };
}
