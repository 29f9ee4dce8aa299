import type { Bounds, ClipPlane, Vec3 } from 'facetry';
import { Vector3 } from 'three';

/** One clip plane, or two that face each other and keep a slab between them. */
export interface Cut {
  /** A unit vector. A lone plane keeps the side that this points away from. */
  axis: Vec3;
  /** Of the plane or the slab's middle, along `axis`. */
  position: number;
  thickness?: number;
}

function cutOf({ normal, constant }: ClipPlane): Cut {
  const length = Math.hypot(...normal);
  return { axis: normal.map((part) => 0 - part / length) as Vec3, position: constant / length };
}

export function flipped(cut: Cut): Cut {
  return { ...cut, axis: cut.axis.map((part) => 0 - part) as Vec3, position: 0 - cut.position };
}

export function toCuts(planes: readonly ClipPlane[]): Cut[] {
  const cuts: Cut[] = [];
  for (const cut of planes.map(cutOf)) {
    const last = cuts.at(-1);
    const { axis, position: low } = flipped(cut);
    const facing = last?.axis.every((part, n) => Math.abs(part - axis[n]) < 1e-9);
    if (last && facing && last.thickness === undefined) {
      Object.assign(last, { position: (last.position + low) / 2, thickness: last.position - low });
    } else cuts.push(cut);
  }
  return cuts;
}

export function toPlanes(cuts: readonly Cut[]): ClipPlane[] {
  return cuts.flatMap((cut) =>
    (cut.thickness === undefined ? [cut] : [cut, flipped(cut)]).map((side) => ({
      normal: flipped(side).axis,
      constant: side.position + (cut.thickness ?? 0) / 2,
    })),
  );
}

/** The least and the greatest position along `axis` that a box reaches. */
export function spanAlong(axis: Vec3, { min, max }: Bounds): [number, number] {
  const reach = (pick: typeof Math.min): number =>
    axis.reduce((sum, part, n) => sum + pick(part * min[n], part * max[n]), 0);
  return [reach(Math.min), reach(Math.max)];
}

/** The world axis that `axis` runs along, either way, if any. */
export function axisName(axis: Vec3): 'x' | 'y' | 'z' | undefined {
  return (['x', 'y', 'z'] as const).find((_, n) => Math.abs(axis[n]) > 1 - 1e-9);
}

/** The axis to cut across, signed so that the side towards the viewer goes. */
export function axisFacing(name: 'x' | 'y' | 'z' | 'view', toViewer: Vector3): Vec3 {
  if (name === 'view') return toViewer.clone().normalize().toArray();
  const axis = new Vector3();
  axis[name] = toViewer[name] < 0 ? -1 : 1;
  return axis.toArray();
}
