import { Box3, Frustum, Matrix4, Vector3, type Plane } from 'three';
import type { DrawView } from '../../model/engine.ts';
import type { DetailNode, DetailTree } from './detail-tree.ts';
import type { Piece } from './piece.ts';

/** Where colour follows the faces, a level's triangles may be this many times its error in size. */
const GRAIN_PER_ERROR = 6;

const EYE = new Vector3();

export interface Choice {
  /** From the coordinates that are drawn to view space. */
  toView: Matrix4;
  /** In the coordinates that are drawn. */
  clipPlanes: readonly Plane[];
  /** Whether colours everywhere are unknown to the simplifier, as those of marks are in places. */
  fine: boolean;
}

export interface Chosen {
  piece: Piece;
  /** Whether any face under it is selected or labelled. */
  marked: boolean;
  depth: number;
}

function isBehind(box: Box3, { normal, constant }: Plane): boolean {
  const reach = (axis: 'x' | 'y' | 'z'): number =>
    normal[axis] * (normal[axis] > 0 ? box.max : box.min)[axis];
  return reach('x') + reach('y') + reach('z') + constant < 0;
}

/** For each part of the mesh in view, the coarsest piece that the pass allows; the nearest first. */
export function choosePieces(tree: DetailTree, view: DrawView, choice: Choice): Chosen[] {
  const { toView, fine } = choice;
  const { projectionMatrix } = view.camera;
  const frustum = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(projectionMatrix, toView),
  );
  const planes = [...frustum.planes, ...choice.clipPlanes];
  const p = projectionMatrix.elements;
  const perspective = p[11] !== 0;
  const pixels = (toView.getMaxScaleOnAxis() * Math.max(p[0] * view.width, p[5] * view.height)) / 2;
  // No point in view is at a lesser depth than this times its distance.
  const slant = 1 / Math.hypot(1, (1 + Math.abs(p[8])) / p[0], (1 + Math.abs(p[9])) / p[5]);
  const inView = new Box3();
  // A region is as near as its nearest chunk in view, which its own box would much understate.
  const depths = new Map<DetailNode, number>();
  const measure = (node: DetailNode): number => {
    if (node.box.isEmpty() || planes.some((plane) => isBehind(node.box, plane))) return Infinity;
    inView.copy(node.box).applyMatrix4(toView);
    const own = Math.max(
      -inView.max.z,
      perspective ? slant * inView.distanceToPoint(EYE) : -Infinity,
    );
    const depth = node.piece ? own : Math.min(...node.children.map(measure));
    if (depth < Infinity) depths.set(node, depth);
    return depth;
  };
  tree.roots.forEach(measure);
  const chosen: Chosen[] = [];
  const visit = (node: DetailNode): void => {
    const depth = depths.get(node);
    if (depth === undefined) return;
    const allowed = (view.pixelError * (perspective ? depth : 1)) / pixels;
    const marked = tree.marked.any(node);
    const grain = fine || marked ? GRAIN_PER_ERROR * allowed : Infinity;
    const fits = (level: Piece): boolean => level.error < allowed && level.grain < grain;
    const piece = node.levels.findLast(fits) ?? node.piece;
    if (piece) chosen.push({ piece, marked, depth });
    else node.children.forEach(visit);
  };
  tree.roots.forEach(visit);
  return chosen.sort((a, b) => a.depth - b.depth);
}

export function countTriangles(chosen: Chosen[]): number {
  return chosen.reduce((sum, { piece }) => sum + piece.triangles, 0);
}

/** The pieces that start within a share of all their triangles. */
export function shareOf(chosen: Chosen[], { from, to }: DrawView): Chosen[] {
  const total = countTriangles(chosen);
  let before = 0;
  return chosen.filter(({ piece }) => {
    const place = before / total;
    before += piece.triangles;
    return place >= from && place < to;
  });
}
