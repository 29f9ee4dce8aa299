import { Growable } from '@facetry/formats/io/growable.ts';
import type { Shapes } from '../../raster/shapes.ts';
import { spatialOrder } from './spatial-order.ts';

const LEAF_SIZE = 32;

/**
 * Boxes around runs of elements that lie near one another. Node 0 holds all, unless there are none,
 * and a node's first child comes right after it.
 */
export class ClusterTree {
  readonly order: Uint32Array;
  /** Six numbers a node: its centre, and half its sides. */
  readonly boxes: Float32Array;
  /** Three numbers a node: where its run of `order` starts and ends, and its second child or 0. */
  readonly #nodes: Uint32Array;

  constructor(shapes: Shapes) {
    const { order, ends } = spatialOrder(shapes);
    const nodes = new Growable(Uint32Array, 3 + (order.length >> 2));
    /** Halves the cells from `cell` on, or within a single one the run. */
    const split = (start: number, end: number, cell: number, cells: number): void => {
      const half = cells >> 1;
      const middle = half > 0 ? ends[cell + half - 1] : (start + end) >>> 1;
      const big = end - start > LEAF_SIZE;
      if (big && middle === start) return split(start, end, cell + half, half);
      if (big && middle === end) return split(start, end, cell, half);
      const at = nodes.length;
      nodes.push3(start, end, 0);
      if (!big) return;
      split(start, middle, cell, half);
      nodes.array[at + 2] = nodes.length / 3;
      split(middle, end, cell + half, half);
    };
    split(0, order.length, 0, ends.length);
    this.order = order;
    this.#nodes = nodes.finish();
    this.boxes = new Float32Array(2 * nodes.length);
    this.#fit(shapes);
  }

  start(node: number): number {
    return this.#nodes[3 * node];
  }

  end(node: number): number {
    return this.#nodes[3 * node + 1];
  }

  /** 0 for a leaf. */
  secondChild(node: number): number {
    return this.#nodes[3 * node + 2];
  }

  #fit(shapes: Shapes): void {
    const { boxes, order } = this;
    const box = new Float64Array(6);
    for (let node = boxes.length / 6 - 1; node >= 0; node--) {
      for (let k = 0; k < 6; k++) box[k] = k < 3 ? Infinity : -Infinity;
      if (this.secondChild(node) > 0) {
        this.#enclose(node + 1, box);
        this.#enclose(this.secondChild(node), box);
      } else {
        for (let at = this.start(node), end = this.end(node); at < end; at++) {
          shapes.enclose(order[at], box);
        }
      }
      for (let k = 0; k < 3; k++) {
        const centre = (boxes[6 * node + k] = Math.fround((box[k] + box[k + 3]) / 2));
        // Rounding to single precision must never shrink a box.
        boxes[6 * node + 3 + k] = Math.max(centre - box[k], box[k + 3] - centre) * (1 + 2e-7);
      }
    }
  }

  #enclose(node: number, box: Float64Array): void {
    const { boxes } = this;
    for (let k = 0; k < 3; k++) {
      box[k] = Math.min(box[k], boxes[6 * node + k] - boxes[6 * node + 3 + k]);
      box[k + 3] = Math.max(box[k + 3], boxes[6 * node + k] + boxes[6 * node + 3 + k]);
    }
  }
}
