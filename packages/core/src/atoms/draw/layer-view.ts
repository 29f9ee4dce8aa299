import { MathUtils, Matrix3, Matrix4, Vector2, Vector3, Vector4, type Box3 } from 'three';

/**
 * A lattice about as fine as the pixels makes moiré that no number of samples within a pixel removes.
 * Scattering rays this many pixels widens the filter, fully below the first radius in pixels and not
 * at all above the second.
 */
const SCATTER = 1.4;
const FINE_RADII = [1.1, 1.8] as const;

/** A camera as a layer needs it. */
export interface Sight {
  /** From the coordinates of the atoms' `positions`, in doubles. */
  toView: Matrix4;
  projection: Matrix4;
  /** Whether the projection gives depth 1 at the near plane and 0 at the far one. */
  reversed: boolean;
  width: number;
  height: number;
  /** The share of the picture to draw. */
  from: number;
  to: number;
  /** Which sample of the resting picture's colours this is. */
  sample?: number;
}

export function nearOf({ projection, reversed }: Sight): number {
  return -new Vector3(0, 0, reversed ? 1 : -1).applyMatrix4(projection.clone().invert()).z;
}

/** The uniforms that turn a pixel into a ray through a layer, and a hit back into a depth. */
export class LayerView {
  readonly uniforms = {
    layerToView: { value: new Matrix4() },
    layerToClip: { value: new Matrix4() },
    normalToView: { value: new Matrix3() },
    rayStart: { value: new Matrix3() },
    rayDirection: { value: new Matrix3() },
    depthRow: { value: new Vector4() },
    wRow: { value: new Vector4() },
    eye: { value: new Vector4() },
    viewport: { value: new Vector4() },
    band: { value: new Vector2() },
    leastW: { value: 0 },
    pixelSize: { value: 0 },
    scatter: { value: new Vector3() },
  };

  /**
   * `box` encloses all that is drawn, in the coordinates of the layer, which starts at `offset`.
   * `latticeRadius` is that of primitives that may make moiré, or else infinite.
   */
  aim(sight: Sight, offset: Vector3, box: Box3, latticeRadius: number): void {
    const { uniforms } = this;
    const { projection, reversed, width, height } = sight;
    const toView = uniforms.layerToView.value.makeTranslation(offset).premultiply(sight.toView);
    uniforms.layerToClip.value.multiplyMatrices(projection, toView);
    uniforms.normalToView.value.getNormalMatrix(toView);
    const p = projection.elements;
    const perspective = p[11] !== 0;
    const wRow = uniforms.wRow.value.set(p[3], p[7], p[11], p[15]);
    const depthRow = uniforms.depthRow.value.set(p[2], p[6], p[10], p[14]);
    if (!reversed) depthRow.add(wRow).multiplyScalar(0.5);

    // Rays start just before the box, since 32 bits would not carry them there from a distant camera.
    const near = nearOf(sight);
    const inView = box.clone().applyMatrix4(toView);
    const start = Math.max(near, -inView.max.z - 0.01 * (inView.max.z - inView.min.z));
    const [sx, sy] = [1 / p[0], 1 / p[5]];
    const { rayStart, rayDirection } = uniforms;
    if (perspective) {
      rayDirection.value.set(sx, 0, p[8] * sx, 0, sy, p[9] * sy, 0, 0, -1);
      rayStart.value.copy(rayDirection.value).multiplyScalar(start);
    } else {
      rayDirection.value.set(0, 0, 0, 0, 0, 0, 0, 0, -1);
      rayStart.value.set(sx, 0, -p[12] * sx, 0, sy, -p[13] * sy, 0, 0, -start);
    }
    const toLayer = toView.clone().invert();
    const linear = new Matrix3().setFromMatrix4(toLayer);
    rayDirection.value.premultiply(linear);
    const { elements } = rayStart.value.premultiply(linear);
    for (let axis = 0; axis < 3; axis++) elements[6 + axis] += toLayer.elements[12 + axis];

    uniforms.eye.value.set(0, 0, +!perspective, +perspective).applyMatrix4(toLayer);
    uniforms.leastW.value = perspective ? near / 2 : 0.1;
    uniforms.pixelSize.value =
      2 * Math.max(Math.abs(sx) / width, Math.abs(sy) / height) * toLayer.getMaxScaleOnAxis();
    const radius = latticeRadius / (uniforms.pixelSize.value * (perspective ? start : 1));
    const { sample = 0 } = sight;
    // Not the first, whose depth is kept for highlights.
    const fine = sample ? 1 - MathUtils.smoothstep(radius, ...FINE_RADII) : 0;
    uniforms.scatter.value.set(fine * SCATTER, sample / 16, (sample * 0.618034) % 1);
    // Whole rows, so that no pixel's centre lies on a band's edge.
    const [low, high] = [sight.from, sight.to].map((share) => Math.round(share * height) / height);
    const whole = low === 0 && high === 1;
    uniforms.band.value.set(low + high - 1, whole ? 2 : Math.max(high - low, 1e-9));
  }

  /** In pixels, as the renderer has it. */
  setViewport({ x, y, width, height }: Vector4): void {
    this.uniforms.viewport.value.set(x + width / 2, y + height / 2, 2 / width, 2 / height);
  }
}
