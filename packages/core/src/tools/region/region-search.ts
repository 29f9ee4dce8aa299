import type { Vec3 } from '@facetry/formats';
import { IndexSetBuilder } from '../../selection/index-set-builder.ts';
import type { ClusterTree } from './cluster-tree.ts';
import { boxAgainst, INSIDE, Lens, OUTSIDE, type Projection, type Row } from '../../raster/lens.ts';
import type { Rect } from '../../raster/rect.ts';
import type { PixelRegion } from './pixel-region.ts';
import type { Shapes } from '../../raster/shapes.ts';

/** What decides which elements of a model are drawn, and where. */
export interface Drawn {
  shapes: Shapes;
  tree: ClusterTree;
  hidden: IndexSetBuilder;
  /** Each copy's offset. */
  shifts: readonly Vec3[];
  planes: readonly Row[];
}

/** A node of the tree in one copy of the model. Its rectangle is the pixels that it may touch. */
export interface Cluster extends Rect {
  lens: Lens;
  node: number;
  nearest: number;
  /** Whether a clip plane passes through it. */
  cut: boolean;
  /** Whether all of it lies within the window and between the near and far planes. */
  framed: boolean;
}

/** The walk through a model's clusters that both ways of selecting a region share. */
export class RegionSearch {
  readonly taken = new IndexSetBuilder();
  readonly drawn: Drawn;
  readonly region: PixelRegion;
  /** The region's bounds and a pixel more. */
  readonly window: Rect;
  readonly #lenses: Lens[];

  constructor(drawn: Drawn, region: PixelRegion, projection: Projection) {
    const { left, top, right, bottom } = region;
    this.drawn = drawn;
    this.region = region;
    this.window = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    const depth = (lens: Lens): number => lens.depthOfCentre(drawn.tree.boxes, 0);
    this.#lenses = drawn.shifts
      .map((shift) => new Lens(projection, drawn.planes, shift, this.window))
      .sort((a, b) => depth(a) - depth(b));
  }

  /** Visits the clusters in the region, near ones first. `enter` returns whether to go deeper. */
  walk(enter: (cluster: Cluster, leaf: boolean) => boolean): void {
    const { tree } = this.drawn;
    const { boxes } = tree;
    const visit = (lens: Lens, node: number): void => {
      const frustum = boxAgainst(lens.frustum, boxes, 6 * node);
      const clip = frustum && boxAgainst(lens.clipPlanes, boxes, 6 * node);
      if (clip === OUTSIDE) return;
      const cut = clip !== INSIDE;
      const framed = frustum === INSIDE;
      const cluster = {
        lens,
        node,
        cut,
        framed,
        nearest: 0.5,
        left: 0,
        top: 0,
        right: 0,
        bottom: 0,
      };
      cluster.nearest = lens.projectBox(boxes, 6 * node, cluster);
      const second = tree.secondChild(node);
      if (!this.region.meets(cluster) || !enter(cluster, second === 0) || second === 0) return;
      const swap = lens.depthOfCentre(boxes, 6 * second) < lens.depthOfCentre(boxes, 6 * node + 6);
      visit(lens, swap ? second : node + 1);
      visit(lens, swap ? node + 1 : second);
    };
    if (tree.order.length > 0) for (const lens of this.#lenses) visit(lens, 0);
  }

  /** Makes each drawn element of a cluster, but those in `except`, the current shape in turn. */
  forEachShape(cluster: Cluster, visit: (element: number) => void, except?: IndexSetBuilder): void {
    const { shapes, tree, hidden } = this.drawn;
    const { order } = tree;
    shapes.look(cluster.lens, cluster.cut);
    for (let at = tree.start(cluster.node), end = tree.end(cluster.node); at < end; at++) {
      const element = order[at];
      if (!hidden.has(element) && !except?.has(element) && shapes.project(element)) visit(element);
    }
  }
}
