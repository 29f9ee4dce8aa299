import { pixelOf, type Rect } from '../../raster/rect.ts';
import type { PixelRegion } from './pixel-region.ts';
import type { RegionSearch } from './region-search.ts';
import type { Shapes } from '../../raster/shapes.ts';

const bounds: Rect = { left: 0, top: 0, right: 0, bottom: 0 };

function touches(shape: Shapes, region: PixelRegion): boolean {
  bounds.left = pixelOf(shape.minX);
  bounds.top = pixelOf(shape.minY);
  bounds.right = pixelOf(shape.maxX) + 1;
  bounds.bottom = pixelOf(shape.maxY) + 1;
  if (!region.meets(bounds)) return false;
  for (let n = 0, count = shape.probeCount(); n < count; n++) {
    if (shape.probe(n, count) && region.has(shape.probeX, shape.probeY)) return true;
  }
  const bottom = Math.min(region.bottom, shape.maxY + 0.5);
  for (let y = Math.max(region.top, Math.ceil(shape.minY - 0.5)); y + 1 <= bottom; y++) {
    const spans = region.rows[y];
    shape.narrow(y + 0.5, y + 0.5, 4);
    for (let i = 0; i < spans.length; i += 2) {
      const right = Math.min(spans[i + 1], shape.toX + 0.5);
      for (let x = Math.max(spans[i], Math.ceil(shape.fromX - 0.5)); x + 1 <= right; x++) {
        if (shape.depthAt(x + 0.5, y + 0.5) < Infinity) return true;
      }
    }
  }
  return false;
}

/** Takes every element that reaches into the region, whatever lies before it. */
export function selectThrough(search: RegionSearch): void {
  const { region, taken } = search;
  const { shapes, tree, hidden } = search.drawn;
  const test = (element: number): void => {
    if (touches(shapes, region)) taken.add(element);
  };
  search.walk((cluster, leaf) => {
    if (cluster.framed && !cluster.cut && region.holds(cluster)) {
      taken.addEach(tree.order, tree.start(cluster.node), tree.end(cluster.node), hidden);
      return false;
    }
    if (leaf) search.forEachShape(cluster, test);
    return true;
  });
}
