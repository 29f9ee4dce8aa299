import type { Camera, Vector3 } from 'three';
import type { Point } from '../tools/region/pixel-region.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { pickScene, type ModelHit } from './pick-scene.ts';

interface Screen {
  readonly camera: Camera;
  readonly canvas: HTMLCanvasElement;
}

/** In the canvas's own CSS pixels, also when the page scales it. */
export function pointOf({ canvas }: Screen, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [
    ((clientX - left) * canvas.clientWidth) / width,
    ((clientY - top) * canvas.clientHeight) / height,
  ];
}

/** Null for a world point behind the eye. */
export function toScreen({ camera, canvas }: Screen, point: Vector3): Point | null {
  const inView = point.clone().applyMatrix4(camera.matrixWorldInverse);
  if (inView.z >= 0) return null;
  const { x, y } = inView.applyMatrix4(camera.projectionMatrix);
  return [((x + 1) * canvas.clientWidth) / 2, ((1 - y) * canvas.clientHeight) / 2];
}

export function toClip({ canvas }: Screen, [x, y]: Point): [x: number, y: number] {
  return [(2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight];
}

export function pickPoint(viewer: Viewer, point: Point): ModelHit | null {
  const [x, y] = toClip(viewer, point);
  return Math.abs(x) <= 1 && Math.abs(y) <= 1 ? pickScene(viewer.scene, viewer.camera, x, y) : null;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
