import { Matrix4, Vector3 } from 'three';
import type { Projection, Row } from './lens.ts';

function rowOf({ elements }: Matrix4, row: number, scale = 1): Row {
  return [0, 4, 8, 12].map((column) => scale * elements[column + row]) as unknown as Row;
}

/** `toView` takes a model's held positions to view space, and `toClip` is the camera's projection. */
export function projectionOf(
  toView: Matrix4,
  toClip: Matrix4,
  width: number,
  height: number,
): Projection {
  const [x, y] = [width / 2, height / 2];
  const toPixels = new Matrix4()
    .set(x, 0, 0, x, 0, -y, 0, y, 0, 0, 1, 0, 0, 0, 0, 1)
    .multiply(toClip)
    .multiply(toView);
  const fromClip = toClip.clone().invert();
  const [near, far] = [-1, 1].map((z) => -new Vector3(0, 0, z).applyMatrix4(fromClip).z);
  return {
    x: rowOf(toPixels, 0),
    y: rowOf(toPixels, 1),
    z: rowOf(toView, 2, -1),
    perspective: toClip.elements[11] !== 0,
    near,
    far,
    pixelSize: 1 / (toClip.elements[5] * y),
  };
}
