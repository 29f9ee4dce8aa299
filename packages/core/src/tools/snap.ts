import { Vector3 } from 'three';
import { isCovered } from '../input/is-covered.ts';
import type { ModelHit } from '../input/pick-scene.ts';
import { distance, pickPoint, toScreen } from '../input/screen-point.ts';
import { toWorld } from '../measure/locate.ts';
import type { Anchor } from '../measure/measurement.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { Point } from './region/pixel-region.ts';

const RING_PICKS = 12;

/** Where the element was hit; for an atom, its centre. */
function anchorOf({ model, hit }: ModelHit): Anchor {
  const { objectId, index, image } = hit;
  if (hit.kind !== 'face') return { objectId, index, ...(image && { image }) };
  const point = model.worldToLocal(new Vector3(...hit.point)).toArray();
  return hit.cap ? { objectId, point } : { objectId, index, point };
}

/** Looks all round the point, since the pointer often just misses a corner on the silhouette. */
function nearestVertex(viewer: Viewer, at: Point, reach: number): Anchor | undefined {
  const around = Array.from({ length: RING_PICKS }, (_, n): Point => {
    const angle = (2 * Math.PI * n) / RING_PICKS;
    return [at[0] + reach * Math.cos(angle), at[1] + reach * Math.sin(angle)];
  });
  const vertices = [at, ...around].flatMap((spot) => {
    const found = pickPoint(viewer, spot);
    const shape = found && !found.hit.cap && found.model.engine?.shape(found.hit);
    if (!shape || !('corners' in shape)) return [];
    const { model, hit } = found;
    return shape.corners.flatMap((point) => {
      const corner = new Vector3(...point);
      if (model.planes.inFile.some((plane) => plane.distanceToPoint(corner) < 0)) return [];
      const world = toWorld(model, corner);
      const away = distance(toScreen(viewer, world) ?? [Infinity, 0], at);
      const anchor = { objectId: hit.objectId, index: hit.index, point };
      return away <= reach ? [{ anchor, world, away }] : [];
    });
  });
  vertices.sort((a, b) => a.away - b.away);
  return vertices.find(({ world }) => !isCovered(viewer.scene, viewer.camera, world))?.anchor;
}

/** What a click at a point measures from. `reach` is how far a vertex may be, in CSS pixels. */
export function anchorAt(viewer: Viewer, at: Point, reach: number): Anchor | null {
  const found = pickPoint(viewer, at);
  const snaps = viewer.store.getState().tool.snap && (!found || found.hit.kind === 'face');
  return (snaps && nearestVertex(viewer, at, reach)) || (found && anchorOf(found));
}
