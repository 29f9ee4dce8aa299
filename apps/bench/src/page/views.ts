import { Box3, Matrix4, Quaternion, Vector3 } from 'three';

export const WIDTH = 1280;
export const HEIGHT = 720;
export const FOV = 40;
export const BACKGROUND = '#203040';

type Vec3 = [number, number, number];

export interface Bounds {
  min: Vec3;
  max: Vec3;
  /** Default z. */
  upAxis?: 'y';
}

export type Viewpoint = 'far' | 'near' | 'inside';

/** One perspective camera, in each of the forms that the contenders take. */
export interface View {
  position: Vec3;
  target: Vec3;
  up: Vec3;
  distance: number;
  /** The quaternion that turns the world into the camera's axes. */
  rotation: [number, number, number, number];
  near: number;
  far: number;
}

const ELEVATION = 0.45;
const FIRST_AZIMUTH = 0.5;
const RADIANS_A_STEP = 0.04;
/** The middle of a pore of the porous scene, as a share of its width. */
const PORE = 1.875 / 3.5;

export function boundsOf(positions: Float32Array): Bounds {
  const box = new Box3().setFromArray(positions);
  return { min: box.min.toArray(), max: box.max.toArray() };
}

/** The camera `step` steps along an orbit. From far the model fills the height of the canvas. */
export function orbit(bounds: Bounds, viewpoint: Viewpoint, step: number): View {
  const [min, max] = [new Vector3(...bounds.min), new Vector3(...bounds.max)];
  const radius = min.distanceTo(max) / 2;
  const target = min.clone().lerp(max, 0.5);
  const fitted = radius / Math.sin((FOV * Math.PI) / 360);
  const distance = { far: fitted, near: 0.38 * fitted, inside: 0.5 * radius }[viewpoint];
  const azimuth = FIRST_AZIMUTH + step * RADIANS_A_STEP;
  const back = new Vector3(Math.cos(azimuth), Math.sin(azimuth), Math.tan(ELEVATION));
  const up = bounds.upAxis ? new Vector3(0, 1, 0) : new Vector3(0, 0, 1);
  if (bounds.upAxis) back.set(back.y, back.z, back.x);
  back.setLength(distance);
  if (viewpoint === 'inside') target.copy(min).lerp(max, PORE).sub(back);
  const position = target.clone().add(back);
  const axes = new Matrix4().lookAt(position, target, up);
  const { x, y, z, w } = new Quaternion().setFromRotationMatrix(axes).invert();
  return {
    position: position.toArray(),
    target: target.toArray(),
    up: up.toArray(),
    distance,
    rotation: [x, y, z, w],
    near: Math.max(distance - 1.2 * radius, radius / 200),
    far: distance + 1.2 * radius,
  };
}
