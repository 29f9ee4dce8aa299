import { BackSide, FrontSide, Matrix4, Vector3, type Material } from 'three';
import type { DrawView, EngineHost } from '../../model/engine.ts';
import { choosePieces, shareOf, type Chosen } from './choose-pieces.ts';
import type { DetailNode, DetailTree } from './detail-tree.ts';
import type { Draw } from './draw-list.ts';
import type { MarkedChunks } from './marked-chunks.ts';
import type { Role, SurfaceMaterials } from './surface-materials.ts';
import type { Visibility } from '../face-index.ts';

export interface Drawable {
  details: DetailTree;
  marked: MarkedChunks;
  materials: SurfaceMaterials;
  visibility: Visibility;
  /** Where the coordinates that are drawn have their zero, in the file's. */
  offset: Vector3;
}

/** Which faces are drawn. A caller's material has its own word on that. */
export function drawnSides({
  settings,
  ownMaterial,
}: EngineHost): Pick<Visibility, 'clockwise' | 'counterClockwise'> {
  if (ownMaterial)
    return {
      counterClockwise: ownMaterial.side !== BackSide,
      clockwise: ownMaterial.side !== FrontSide,
    };
  const { cull = 'none', winding } = settings;
  const [front, back] = [cull === 'none' || cull === 'back', cull === 'none' || cull === 'front'];
  return winding === 'cw'
    ? { counterClockwise: back, clockwise: front }
    : { counterClockwise: front, clockwise: back };
}

function ownDraw(host: EngineHost, material: Material, view: DrawView): Omit<Draw, 'geometry'> {
  if (host.clipPlanes.length === 0) return { material };
  const toWorld = new Matrix4().multiplyMatrices(view.camera.matrixWorld, view.fileToView);
  host.renderer.localClippingEnabled = true;
  return {
    material,
    clipPlanes: host.clipPlanes.map((plane) => plane.clone().applyMatrix4(toWorld)),
  };
}

/** The draw calls for a mesh's faces and wireframe in one step of a pass. */
export function listDraws(host: EngineHost, drawable: Drawable, view: DrawView): Draw[] {
  const { details, marked, materials, visibility, offset } = drawable;
  const { wireframe } = host.settings;
  const { elementIds } = view;
  if (!(visibility.clockwise || visibility.counterClockwise) || materials.hidden.all) return [];
  marked.update(host.shading.marks.sets);
  const fine = !!(wireframe || materials.colorBy.define || host.ownMaterial);
  const chosen = choosePieces(details, view, {
    toView: new Matrix4().makeTranslation(offset).premultiply(view.fileToView),
    clipPlanes: host.clipPlanes.map((plane) => plane.clone().translate(offset.clone().negate())),
    needsGrain: (node: DetailNode) => fine || marked.any(node),
  });
  const own = host.ownMaterial && !elementIds && ownDraw(host, host.ownMaterial, view);
  const atEnd = ({ piece }: Chosen): boolean =>
    !elementIds && (!!own || materials.looks[piece.batch].uniforms.blended.value);
  const due = [
    ...shareOf(
      chosen.filter((each) => !atEnd(each)),
      view,
    ),
    ...(view.to === 1 ? chosen.filter(atEnd) : []),
  ];

  return due.flatMap(({ piece: { geometry, batch }, node }) => {
    const ours = (role: Role, order = 0): Draw[] => {
      const material = materials.get(batch, role, visibility, elementIds);
      const front = { geometry, material, order };
      if (role === 'lines' || material.side !== FrontSide || !visibility.clockwise) return [front];
      // What is translucent blends its far side first.
      const back = { ...front, clockwise: true, order: order - +material.transparent };
      return visibility.counterClockwise ? [back, front] : [back];
    };
    if (elementIds) return ours('marked');
    const lines = wireframe ? ours('lines') : [];
    const hasMarks = marked.any(node);
    if (!own && wireframe !== 'only') return [...ours(hasMarks ? 'marked' : 'plain'), ...lines];
    const faces = own && wireframe !== 'only' ? [{ ...own, geometry }] : [];
    return [...faces, ...(hasMarks ? ours('marks', 1) : []), ...lines];
  });
}
