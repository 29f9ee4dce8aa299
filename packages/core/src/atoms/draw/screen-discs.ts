import { Box2, Matrix3, Vector2, Vector3, type Matrix4, type Plane } from 'three';
import type { LayerGeometry } from '../layer-data.ts';
import { nearOf, type Sight } from './layer-view.ts';

/** Of a disc: its middle, the radii around and within it, its least and its greatest depth. */
export const FIELDS = 6;

/** The scale of a transform that keeps spheres round, else NaN. */
function evenScale(toView: Matrix4): number {
  const linear = new Matrix3().setFromMatrix4(toView);
  const squares = linear.clone().transpose().multiply(linear).elements;
  const even = squares.every((value, i) => Math.abs(value / squares[0] - +(i % 4 === 0)) < 1e-6);
  return even ? Math.sqrt(squares[0]) : NaN;
}

/** Each sphere's outline on screen, in pixels. Undefined if one passes the near plane or is not round. */
export function discsOf(
  layer: LayerGeometry,
  toView: Matrix4,
  sight: Sight,
  cuts: Plane[],
): Float64Array | undefined {
  const { records, radii } = layer;
  const p = sight.projection.elements;
  const scale = evenScale(toView);
  const [halfWidth, halfHeight] = [sight.width / 2, sight.height / 2];
  const focal = [Math.abs(p[0]) * halfWidth, Math.abs(p[5]) * halfHeight].sort((a, b) => a - b);
  const near = nearOf(sight);
  const discs = new Float64Array((FIELDS * records.length) / 4);
  const centre = new Vector3();
  const cutAway = (cut: Plane): boolean => cut.distanceToPoint(centre) < 1e-3 * layer.reach;
  for (let record = 0, at = 0; at < discs.length; record++, at += FIELDS) {
    centre.fromArray(records, 4 * record);
    // The shader decides about those on a plane, so they are listed but hide nothing.
    const doubtful = cuts.some(cutAway);
    if (doubtful && cuts.some((cut) => cut.distanceToPoint(centre) < -1e-3 * layer.reach)) continue;
    const { x, y, z } = centre.applyMatrix4(toView);
    const r = scale * (radii ? radii[record] : layer.radius);
    if (!(-z - r > near)) return undefined;
    // In perspective the outline is an ellipse, drawn out away from the axis.
    const flat = p[11] === 0;
    const square = flat ? 1 : z * z - r * r;
    const [shrink, aside] = flat ? [1, 0] : [-z / square, x * x + y * y];
    discs[at] = (p[0] * x * shrink + p[12] - p[8] + 1) * halfWidth;
    discs[at + 1] = (p[5] * y * shrink + p[13] - p[9] + 1) * halfHeight;
    discs[at + 2] = (focal[1] * r * Math.sqrt(square + aside)) / square;
    discs[at + 3] = doubtful ? 0 : (focal[0] * r) / Math.sqrt(square);
    discs[at + 4] = -z - r;
    discs[at + 5] = -z + r * Math.sqrt(aside / (aside + z * z));
  }
  return discs;
}

/** The typical radius of the discs, and the part of the picture that they lie in. */
export function surveyOf(discs: Float64Array, sight: Sight): { radius: number; box: Box2 } {
  const [box, corner] = [new Box2(), new Vector2()];
  let sum = 0;
  let count = 0;
  for (let at = 0; at < discs.length; at += FIELDS) {
    const radius = discs[at + 2];
    if (radius === 0) continue;
    box.expandByPoint(corner.set(discs[at] - radius, discs[at + 1] - radius));
    box.expandByPoint(corner.addScalar(2 * radius));
    sum += radius * radius;
    count++;
  }
  const [low, high] = [new Vector2(), new Vector2(sight.width, sight.height)];
  box.set(box.min.clamp(low, high), box.max.clamp(low, high));
  return { radius: Math.sqrt(sum / count), box };
}
