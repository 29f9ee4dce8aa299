import type { Shapes } from './shapes.ts';

const LEAF_SIZE = 32;
const MOST_KEY_BITS = 22;
const SAMPLES = 1000;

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
function spatialOrder(shapes: Shapes): Uint32Array {
  const { count } = shapes;
  const bits = Math.min(MOST_KEY_BITS, Math.ceil(Math.log2(count + 1)));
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
  return order;
}

/**
 * Boxes around runs of elements that lie near one another. Node 1 holds all, node n has the children
 * 2n and 2n + 1, and those from `firstLeaf` on hold a few elements each.
 */
export class ClusterTree {
  readonly order: Uint32Array;
  readonly firstLeaf: number;
  /** Six numbers a node: its centre, and half its sides. */
  readonly boxes: Float32Array;

  constructor(shapes: Shapes) {
    this.order = spatialOrder(shapes);
    this.firstLeaf = 2 ** Math.ceil(Math.log2(Math.max(1, shapes.count / LEAF_SIZE)));
    this.boxes = new Float32Array(12 * this.firstLeaf);
    const { boxes, order } = this;
    const box = new Float64Array(6);
    for (let node = 2 * this.firstLeaf - 1; node > 0; node--) {
      const [start, end] = [this.start(node), this.end(node)];
      if (start === end) continue;
      for (let k = 0; k < 6; k++) box[k] = k < 3 ? Infinity : -Infinity;
      if (node < this.firstLeaf) this.#encloseChildren(node, box);
      else for (let at = start; at < end; at++) shapes.enclose(order[at], box);
      for (let k = 0; k < 3; k++) {
        const centre = (boxes[6 * node + k] = Math.fround((box[k] + box[k + 3]) / 2));
        // Rounding to single precision must never shrink a box.
        boxes[6 * node + 3 + k] = Math.max(centre - box[k], box[k + 3] - centre) * (1 + 2e-7);
      }
    }
  }

  /** Where a node's elements start in `order`. */
  start(node: number): number {
    const levels = Math.clz32(node) - Math.clz32(this.firstLeaf);
    return Math.min(((node << levels) - this.firstLeaf) * LEAF_SIZE, this.order.length);
  }

  end(node: number): number {
    const levels = Math.clz32(node) - Math.clz32(this.firstLeaf);
    return Math.min(this.start(node) + (LEAF_SIZE << levels), this.order.length);
  }

  #encloseChildren(node: number, box: Float64Array): void {
    const { boxes } = this;
    for (let child = 2 * node; child < 2 * node + 2; child++) {
      for (let k = 0; k < 3 && this.start(child) < this.order.length; k++) {
        box[k] = Math.min(box[k], boxes[6 * child + k] - boxes[6 * child + 3 + k]);
        box[k + 3] = Math.max(box[k + 3], boxes[6 * child + k] + boxes[6 * child + 3 + k]);
      }
    }
  }
}
