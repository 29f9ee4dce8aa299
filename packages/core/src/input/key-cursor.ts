import { Vector3 } from 'three';
import { locate, toWorld } from '../measure/locate.ts';
import { sameValue } from '../store/same-value.ts';
import type { Point } from '../tools/region/pixel-region.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { ModelHit } from './pick-scene.ts';
import { pickPoint, toScreen } from './screen-point.ts';

/** Straight on first, then ever wider to either side, in radians. */
const BEARINGS = [0, 0.25, -0.25, 0.5, -0.5, 0.75, -0.75];
const SPIRAL_POINTS = 1500;

function sameElement(a: ModelHit, b: ModelHit): boolean {
  return a.model === b.model && a.hit.index === b.hit.index && sameValue(a.hit.image, b.hit.image);
}

function pickElement(viewer: Viewer, point: Point): ModelHit | null {
  const found = pickPoint(viewer, point);
  return found?.hit.cap ? null : found;
}

/** The same element as picked at its centre, if that shows. */
function centred(viewer: Viewer, found: ModelHit): ModelHit {
  const centre = locate(found.model, { index: found.hit.index, image: found.hit.image });
  const point = centre && toScreen(viewer, toWorld(found.model, centre));
  const again = point && pickElement(viewer, point);
  return again && sameElement(again, found) ? again : found;
}

/** The element nearest the middle of the view, looked for along a sunflower spiral. */
export function firstElement(viewer: Viewer): ModelHit | null {
  const { clientWidth: width, clientHeight: height } = viewer.canvas;
  for (let n = 0; n < SPIRAL_POINTS; n++) {
    const [reach, angle] = [0.7 * (n / SPIRAL_POINTS) ** 0.75, 2.39996 * n];
    const x = width * (0.5 + reach * Math.cos(angle));
    const found = pickElement(viewer, [x, height * (0.5 + reach * Math.sin(angle))]);
    if (found) return centred(viewer, found);
  }
  return null;
}

/** The next element that shows in a direction on screen, given in radians from the right. */
export function nextElement(viewer: Viewer, from: ModelHit, heading: number): ModelHit | null {
  const { clientWidth: width, clientHeight: height } = viewer.canvas;
  const start = toScreen(viewer, new Vector3(...centred(viewer, from).hit.point));
  if (!start || start[0] < 0 || start[1] < 0 || start[0] > width || start[1] > height) {
    return firstElement(viewer);
  }
  for (const angle of BEARINGS.map((bearing) => heading + bearing)) {
    for (let reach = 0.5; reach < Math.max(width, height); reach += Math.min(reach / 4, 3)) {
      const [x, y] = [start[0] + reach * Math.cos(angle), start[1] + reach * Math.sin(angle)];
      const found = pickElement(viewer, [x, y]);
      if (found && !sameElement(found, from)) return centred(viewer, found);
    }
  }
  return null;
}
