import type { Vec3 } from '@facetry/formats';

/** The sides of an off-centre view volume, in view space. */
export interface FrustumSides {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export interface CameraState {
  position: Vec3;
  target: Vec3;
  up: Vec3;
  /** Vertical, in degrees. An orthographic view shows what this angle shows at the target. */
  fov: number;
  projection: 'perspective' | 'orthographic';
  /** Magnifies the picture without moving the camera. */
  zoom: number;
  /** Null follows the scene. */
  near: number | null;
  far: number | null;
  /** Takes the place of `fov`. In perspective it lies at `near`, or at 1 while `near` is null. */
  frustum: FrustumSides | null;
}

export const DEFAULT_CAMERA: CameraState = {
  position: [2.5, 2, 5],
  target: [0, 0, 0],
  up: [0, 1, 0],
  fov: 35,
  projection: 'perspective',
  zoom: 1,
  near: null,
  far: null,
  frustum: null,
};
