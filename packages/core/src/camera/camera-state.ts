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

const isVector = (value: unknown): value is Vec3 =>
  Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);

const isPlane = (value: number | null): boolean => value === null || Number.isFinite(value);

function enclosesArea({ left, right, bottom, top }: FrustumSides): boolean {
  const area = (right - left) * (top - bottom);
  return Number.isFinite(area) && area !== 0;
}

/** Returns the camera, or throws if nothing could be seen through it. */
export function checkCamera(camera: CameraState): CameraState {
  const { position, target, up, fov, projection, zoom, near, far, frustum } = camera;
  const rules: [key: keyof CameraState, holds: boolean, needs: string][] = [
    ['position', isVector(position), 'three finite numbers'],
    ['target', isVector(target), 'three finite numbers'],
    ['up', isVector(up) && up.some((part) => part !== 0), 'three finite numbers, not all 0'],
    ['fov', fov > 0 && fov < 180, 'between 0 and 180 degrees'],
    [
      'projection',
      ['perspective', 'orthographic'].includes(projection),
      '"perspective" or "orthographic"',
    ],
    ['zoom', zoom > 0 && zoom < Infinity, 'a finite number above 0'],
    ['near', isPlane(near), 'a finite number or null'],
    ['far', isPlane(far), 'a finite number or null'],
    ['frustum', !frustum || enclosesArea(frustum), 'four finite sides around an area, or null'],
  ];
  const [key, , needs] = rules.find(([, holds]) => !holds) ?? [];
  if (key) throw new RangeError(`The camera's ${key} must be ${needs}.`);
  return camera;
}
