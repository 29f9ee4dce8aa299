import { DepthBuffer, type SceneDepth } from '../../raster/depth-buffer.ts';
import type { Projection } from '../../raster/lens.ts';
import { pixelOf } from '../../raster/rect.ts';
import { Spheres } from '../../raster/spheres.ts';
import { ProbeGrid } from './probe-grid.ts';
import type { Cluster, RegionSearch } from './region-search.ts';

/** Surfaces closer than this share of a pixel are one, and do not hide each other. */
const COINCIDENT = 1e-4;
/** A sliver that is hidden at so many points along it is taken to be hidden. */
const PROBES_AN_ELEMENT = 4;

/** Pixels that are not in the region or beside it count as covered, so nothing is drawn for them. */
function bufferFor({ region, window }: RegionSearch, projection: Projection): DepthBuffer {
  const buffer = new DepthBuffer(window, projection);
  buffer.depths.fill(-Infinity);
  for (let y = region.top; y < region.bottom; y++) {
    const spans = region.rows[y];
    for (let i = 0; i < spans.length; i += 2) {
      for (let row = y - 1; row <= y + 1; row++) {
        buffer.depths.fill(
          Infinity,
          buffer.placeOf(spans[i] - 1, row),
          buffer.placeOf(spans[i + 1] + 1, row),
        );
      }
    }
  }
  return buffer;
}

/** Draws the model, skipping what is behind what has been drawn. Returns the clusters that count. */
function drawClusters(search: RegionSearch, buffer: DepthBuffer): Cluster[] {
  const { window, drawn } = search;
  const { shapes } = drawn;
  const pixels = { ...window };
  const draw = (element: number): void => {
    if (!(shapes instanceof Spheres)) return buffer.draw(shapes, element);
    pixels.left = Math.max(window.left, pixelOf(shapes.minX + 0.5));
    pixels.top = Math.max(window.top, pixelOf(shapes.minY + 0.5));
    pixels.right = Math.min(window.right, pixelOf(shapes.maxX + 0.5));
    pixels.bottom = Math.min(window.bottom, pixelOf(shapes.maxY + 0.5));
    shapes.drawOn(buffer, pixels, element);
  };
  const leaves: Cluster[] = [];
  search.walk((cluster, leaf) => {
    if (buffer.covers(cluster, cluster.nearest)) return false;
    if (leaf) {
      leaves.push(cluster);
      search.forEachShape(cluster, draw);
    }
    return true;
  });
  return leaves;
}

function takeOwners(
  { region, taken }: RegionSearch,
  buffer: DepthBuffer,
  scene?: SceneDepth,
): void {
  for (let y = region.top; y < region.bottom; y++) {
    const spans = region.rows[y];
    for (let i = 0; i < spans.length; i += 2) {
      for (let x = spans[i], at = buffer.placeOf(x, y); x < spans[i + 1]; x++, at++) {
        const depth = buffer.depths[at];
        if (depth === Infinity || (scene && buffer.sceneCovers(scene, x, y, depth))) continue;
        taken.add(buffer.owners[at]);
      }
    }
  }
}

/**
 * Takes the elements that show in the region: those that own one of its pixels, and those too small
 * for that whose centre nothing hides. `scene` adds what else the viewer draws, such as caps.
 */
export function selectVisible(
  search: RegionSearch,
  projection: Projection,
  scene?: SceneDepth,
): void {
  const { region, taken, window } = search;
  const { shapes } = search.drawn;
  const buffer = bufferFor(search, projection);
  const clusters = drawClusters(search, buffer);
  takeOwners(search, buffer, scene);

  const probes = new ProbeGrid(window);
  const margin = COINCIDENT * projection.pixelSize;
  const addProbes = (element: number): void => {
    const count = shapes.probeCount();
    for (let n = 0, added = 0; n < count && added < PROBES_AN_ELEMENT; n++) {
      if (!shapes.probe(n, count)) continue;
      const { probeX: x, probeY: y, probeZ: depth } = shapes;
      if (!region.has(x, y) || buffer.coversPoint(x, y, depth)) continue;
      if (scene && buffer.sceneCovers(scene, x, y, depth)) continue;
      if (added === 0 && shapes.edgeOn()) return;
      probes.add(x, y, depth - margin * (projection.perspective ? depth : 1), element);
      added++;
    }
  };
  for (const cluster of clusters) search.forEachShape(cluster, addProbes, taken);
  if (probes.empty) return;
  probes.seal();
  const strike = (element: number): void => probes.strike(shapes, element);
  for (const cluster of clusters) {
    if (probes.hasBehind(cluster, cluster.nearest)) search.forEachShape(cluster, strike);
  }
  probes.forEachSurvivor((element) => taken.add(element));
}
