import { Box3, Frustum, Matrix4, Ray, Vector3 } from 'three';
import type { DrawView } from '../../model/engine.ts';
import type { Sides } from '../drawn-sides.ts';
import type { FaceIndex } from '../face-index.ts';
import type { DetailTree } from './detail-tree.ts';

/** Whether all of the near plane's window lies outside the mesh. */
function looksFromOutside(faces: FaceIndex, view: DrawView, outsideIsClockwise: boolean): boolean {
  const origin = new Vector3(...faces.mesh.origin);
  const toClip = new Matrix4()
    .makeTranslation(origin)
    .premultiply(view.fileToView)
    .premultiply(view.camera.projectionMatrix);
  const window = new Frustum().setFromProjectionMatrix(toClip);
  window.planes[4].copy(window.planes[5]).negate();
  const box = new Box3();
  let cut = false;
  faces.walk(
    (boxes, at) =>
      !cut &&
      window.intersectsBox(box.set(box.min.fromArray(boxes, at), box.max.fromArray(boxes, at + 3))),
    () => (cut = true),
  );
  if (cut) return false;
  const fromClip = toClip.invert();
  const [start, ahead] = [-1, 0].map((z) =>
    new Vector3(0, 0, z).applyMatrix4(fromClip).add(origin),
  );
  const hit = faces.cast(new Ray(start, ahead.sub(start).normalize()), Infinity);
  return !hit || hit.counterClockwise !== outsideIsClockwise;
}

/**
 * The sides that can show. An opaque solid hides its own inside, and leaving that out saves a third
 * of a frame. Only frames that may err do so, since a surface can pass through itself.
 */
export function seenSides(faces: FaceIndex, { built, outside }: DetailTree, view: DrawView): Sides {
  const { visibility } = faces;
  const { clockwise, counterClockwise, clipPlanes, hiddenParts } = visibility;
  if (!built || !outside || view.pixelError === 0 || !clockwise || !counterClockwise)
    return visibility;
  if (clipPlanes.length > 0 || hiddenParts?.some((hidden, part) => hidden && built.openings[part]))
    return visibility;
  const reversed = outside === 'cw';
  return looksFromOutside(faces, view, reversed)
    ? { clockwise: reversed, counterClockwise: !reversed }
    : visibility;
}
