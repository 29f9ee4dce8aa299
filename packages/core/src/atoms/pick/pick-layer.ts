import { Vector3, type Plane, type Ray } from 'three';
import { vec3, type Grid } from '../grid/grid.ts';
import type { LayerGeometry } from '../layer-data.ts';
import { hasBit } from '../structure/row-bits.ts';
import { meetArrow, meetSphere, meetStick, type Meeting } from './meet.ts';

/** In the coordinates of what is searched. */
export interface LayerQuery {
  ray: Ray;
  far: number;
  cuts: readonly Plane[];
  /** A bit for each row that is shown, unless all in the layer are. */
  mask?: Uint32Array;
}

export interface LayerHit extends Meeting {
  row: number;
  record: number;
}

/** The occupied bricks along a ray in order, each with the distance at which the ray enters it. */
function* bricksAlong(grid: Grid, { ray, far, cuts }: LayerQuery): Generator<[number, number]> {
  const { size, brickSize, brickCounts, starts } = grid;
  const from = ray.origin.toArray();
  const along = vec3((axis) => ray.direction.getComponent(axis) || 1e-30);
  const wallAt = (axis: number, place: number): number => (place - from[axis]) / along[axis];
  let enter = Math.max(0, ...vec3((axis) => wallAt(axis, along[axis] > 0 ? 0 : size[axis])));
  let leave = Math.min(far, ...vec3((axis) => wallAt(axis, along[axis] > 0 ? size[axis] : 0)));
  for (const plane of cuts) {
    const climb = plane.normal.dot(ray.direction) || 1e-30;
    const away = -(plane.distanceToPoint(ray.origin) + 2 * grid.reach) / climb;
    if (climb > 0) enter = Math.max(enter, away);
    else leave = Math.min(leave, away);
  }
  const brick = vec3((axis) => {
    const place = Math.floor((from[axis] + enter * along[axis]) / brickSize);
    return Math.max(0, Math.min(place, brickCounts[axis] - 1));
  });
  while (enter <= leave && brick.every((place, axis) => place >= 0 && place < brickCounts[axis])) {
    const at = brick[0] + brickCounts[0] * (brick[1] + brickCounts[1] * brick[2]);
    if (starts[at] < starts[at + 1]) yield [at, enter];
    const walls = vec3((axis) => wallAt(axis, (brick[axis] + +(along[axis] > 0)) * brickSize));
    enter = Math.min(...walls);
    const axis = walls.indexOf(enter);
    brick[axis] += Math.sign(along[axis]);
  }
}

/** The records of a brick that lie within the grid's reach of a ray. */
function recordsNear({ records, starts, reach }: Grid, brick: number, ray: Ray): number[] {
  const u = new Vector3(0, +(Math.abs(ray.direction.y) < 0.7), +(Math.abs(ray.direction.y) >= 0.7));
  const { x: ux, y: uy, z: uz } = u.cross(ray.direction).normalize();
  const v = u.clone().cross(ray.direction);
  const { x: vx, y: vy, z: vz } = v;
  const [u0, v0] = [u.dot(ray.origin), v.dot(ray.origin)];
  const square = 1.001 * reach * reach;
  const near: number[] = [];
  for (let at = 4 * starts[brick], end = 4 * starts[brick + 1]; at < end; at += 4) {
    const x = records[at];
    const y = records[at + 1];
    const z = records[at + 2];
    const p = x * ux + y * uy + z * uz - u0;
    const q = x * vx + y * vy + z * vz - v0;
    if (p * p + q * q <= square) near.push(at / 4);
  }
  return near;
}

function rowOf(records: Float32Array, record: number): number {
  return new Uint32Array(records.buffer, 16 * record + 12, 1)[0];
}

function meetRecord(layer: LayerGeometry, record: number, query: LayerQuery): LayerHit | undefined {
  const { records, ends, radius, shape } = layer;
  const { ray, cuts, mask } = query;
  const shown = (list: Float32Array): boolean => !mask || hasBit(mask, rowOf(list, record));
  if (!shown(records) || !shown(ends ?? records)) return undefined;
  const keeps = (point: Vector3): boolean => cuts.every((cut) => cut.distanceToPoint(point) >= 0);
  const centre = new Vector3().fromArray(records, 4 * record);
  if (!ends) {
    const meeting = keeps(centre) && meetSphere(ray, centre, layer.radii?.[record] ?? radius);
    return meeting ? { ...meeting, record, row: rowOf(records, record) } : undefined;
  }
  const toEnd = new Vector3().fromArray(ends, 4 * record);
  const start = centre.clone().sub(toEnd);
  if (!keeps(start) || (shape === 'stick' && !keeps(centre.clone().add(toEnd)))) return undefined;
  const meet = shape === 'stick' ? meetStick : meetArrow;
  const meeting = meet(ray, start, toEnd.clone().multiplyScalar(2), radius);
  if (!meeting) return undefined;
  const farHalf = ray.at(meeting.distance, new Vector3()).sub(centre).dot(toEnd) > 0;
  return { ...meeting, record, row: rowOf(farHalf ? ends : records, record) };
}

/**
 * The nearest primitive that a ray enters. It walks the GPU's bricks but tests each whole, which
 * takes microseconds and spares the page the cells, which are half of the grid's memory.
 */
export function pickLayer(layer: LayerGeometry, query: LayerQuery): LayerHit | undefined {
  let best: LayerHit | undefined;
  for (const [brick, entered] of bricksAlong(layer, query)) {
    if (best && best.distance <= entered) break;
    for (const record of recordsNear(layer, brick, query.ray)) {
      const hit = meetRecord(layer, record, query);
      if (hit && hit.distance > 0 && hit.distance < (best?.distance ?? query.far)) best = hit;
    }
  }
  return best;
}
