import { FrontSide, Matrix4, type Material, type Vector3 } from 'three';
import type { DrawView, EngineHost } from '../../model/engine.ts';
import { DRAFT_FROM } from '../build/regions.ts';
import type { FaceIndex } from '../face-index.ts';
import { choosePieces, countTriangles, shareOf, type Chosen } from './choose-pieces.ts';
import type { DetailTree } from './detail-tree.ts';
import type { Draw } from './draw-list.ts';
import type { Piece } from './piece.ts';
import { seenSides } from './seen-sides.ts';
import type { Role, SurfaceMaterials } from './surface-materials.ts';

export interface Drawable {
  /** Absent while they are being built. */
  details?: DetailTree;
  drafts: Piece[];
  faces: FaceIndex;
  materials: SurfaceMaterials;
  /** Where the coordinates that are drawn have their zero, in the file's. */
  offset: Vector3;
}

function ownDraw(host: EngineHost, material: Material, view: DrawView): Omit<Draw, 'geometry'> {
  if (host.clipPlanes.length === 0) return { material };
  const toWorld = new Matrix4().multiplyMatrices(view.camera.matrixWorld, view.fileToView);
  const clipPlanes = host.clipPlanes.map((plane) => plane.clone().applyMatrix4(toWorld));
  return { material, clipPlanes };
}

/** The drafts stand in for details that are not there yet, or that would be too slow without levels. */
function choose(
  host: EngineHost,
  { details, drafts, materials, offset }: Drawable,
  view: DrawView,
): Chosen[] {
  const { marks } = host.shading;
  const marked = marks.sets.some(({ size }) => size > 0);
  const rough =
    host.ownMaterial && (!details || materials.hidden.flags)
      ? []
      : drafts.map((piece) => ({ piece, marked, depth: 0 }));
  if (!details) return rough;
  details.marked.update(marks.sets);
  const chosen = choosePieces(details, view, {
    toView: new Matrix4().makeTranslation(offset).premultiply(view.fileToView),
    clipPlanes: host.clipPlanes.map((plane) => plane.clone().translate(offset.clone().negate())),
    fine: !!(host.settings.wireframe || materials.colorBy.define || host.ownMaterial),
  });
  const hurried = view.pixelError > 0 && !details.hasLevels && rough.length > 0;
  return hurried && countTriangles(chosen) > DRAFT_FROM ? rough : chosen;
}

/** The draw calls for a mesh's faces and wireframe in one step of a pass. */
export function listDraws(host: EngineHost, drawable: Drawable, view: DrawView): Draw[] {
  const { details, faces, materials } = drawable;
  const { wireframe } = host.settings;
  const { clockwise, counterClockwise } = faces.visibility;
  if (!(clockwise || counterClockwise) || materials.hidden.all) return [];
  const solid = details && !host.ownMaterial && wireframe !== 'only' && materials.opaque;
  const sides = solid ? seenSides(faces, details, view) : faces.visibility;
  const own = host.ownMaterial && ownDraw(host, host.ownMaterial, view);

  const drawsOf = ({ piece: { geometry, batch }, marked }: Chosen): Draw[] => {
    const ours = (role: Role, order = 0): Draw[] => {
      const material = materials.get(batch, role, sides);
      const front = { geometry, material, order };
      if (role === 'lines' || material.side !== FrontSide || !sides.clockwise) return [front];
      // What is translucent blends its far side first.
      const back = { ...front, clockwise: true, order: order - +material.transparent };
      return sides.counterClockwise ? [back, front] : [back];
    };
    const lines = wireframe ? ours('lines') : [];
    if (!own && wireframe !== 'only') return [...ours(marked ? 'marked' : 'plain'), ...lines];
    const surface = own && wireframe !== 'only' ? [{ ...own, geometry }] : [];
    return [...surface, ...(marked ? ours('marks', 1) : []), ...lines];
  };

  const chosen = choose(host, drawable, view);
  const comesLast = ({ piece }: Chosen): boolean =>
    !!own || materials.looks[piece.batch].uniforms.blended.value;
  const early = chosen.filter((each) => !comesLast(each));
  return [...shareOf(early, view), ...(view.to === 1 ? chosen.filter(comesLast) : [])].flatMap(
    drawsOf,
  );
}
