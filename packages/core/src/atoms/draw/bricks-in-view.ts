import { boxAgainst, INSIDE, OUTSIDE, type Lens } from '../../raster/lens.ts';
import type { Rect } from '../../raster/rect.ts';
import { vec3 } from '../grid/grid.ts';
import type { LayerGeometry } from '../layer-data.ts';

/** An occupied brick, grown to hold its spheres' centres, and the pixels that it may touch. */
export interface SeenBrick extends Rect {
  /** Its records. */
  first: number;
  end: number;
  nearest: number;
  furthest: number;
  /** Whether a clip plane passes through it. */
  cut: boolean;
}

/** Cuts a rectangle down to another, and tells whether anything is left. */
function trim(rect: Rect, to: Rect): boolean {
  if (rect.left < to.left) rect.left = to.left;
  if (rect.top < to.top) rect.top = to.top;
  if (rect.right > to.right) rect.right = to.right;
  if (rect.bottom > to.bottom) rect.bottom = to.bottom;
  return rect.left < rect.right && rect.top < rect.bottom;
}

/** The nearest first. */
export function bricksInView(layer: LayerGeometry, lens: Lens, view: Rect): SeenBrick[] {
  const { starts, brickSize, brickCounts: counts, size, reach } = layer;
  const strides = [1, counts[0], counts[0] * counts[1]];
  const seen: SeenBrick[] = [];
  const box = new Float32Array(6);
  for (let brick = 0; brick < starts.length - 1; brick++) {
    if (starts[brick] === starts[brick + 1]) continue;
    const corner = vec3((axis) => (Math.floor(brick / strides[axis]) % counts[axis]) * brickSize);
    for (let axis = 0; axis < 3; axis++) {
      const low = Math.max(0, corner[axis] - 1.01 * reach);
      const high = Math.min(size[axis], corner[axis] + brickSize + 1.01 * reach);
      [box[axis], box[axis + 3]] = [(low + high) / 2, (high - low) / 2];
    }
    const kept = boxAgainst(lens.clipPlanes, box, 0);
    if (kept === OUTSIDE || boxAgainst(lens.frustum, box, 0) === OUTSIDE) continue;
    const rect = { left: 0, top: 0, right: 0, bottom: 0 };
    const nearest = lens.projectBox(box, 0, rect);
    const furthest = 2 * lens.depthOfCentre(box, 0) - nearest;
    const [first, end, cut] = [starts[brick], starts[brick + 1], kept !== INSIDE];
    if (trim(rect, view)) seen.push({ ...rect, first, end, nearest, furthest, cut });
  }
  return seen.sort((a, b) => a.nearest + a.furthest - b.nearest - b.furthest);
}
