import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  RedFormat,
  Sphere,
  Vector3,
  Vector4,
  WebGLRenderTarget,
  type Box3,
  type WebGLRenderer,
} from 'three';
import { drawAside } from '../../frame/draw-aside.ts';
import type { Layer } from './layer.ts';

/** How far the resting samples scatter, in texels, which softens a shadow's edge. */
const BLUR = 1.5;
const GOLDEN_ANGLE = 2.39996;

/** The view and projection of a light that take in a sphere. `light` is a point or a direction. */
function lightView(light: Vector4, { center, radius }: Sphere): [Matrix4, Matrix4] {
  const toLight = new Vector3(light.x, light.y, light.z).addScaledVector(center, -light.w);
  // One map cannot surround a light, so one among the atoms casts shadows as if from afar.
  const near = light.w !== 0 && toLight.length() > 1.2 * radius;
  const away = near ? toLight.length() : 2 * radius;
  const eye = (toLight.lengthSq() ? toLight : toLight.setZ(1)).setLength(away).add(center);
  const view = new Matrix4()
    .lookAt(eye, center, new Vector3(0, 1, 0))
    .setPosition(eye)
    .invert();
  const [first, last] = [away - radius, away + radius];
  const half = near ? (first * radius) / Math.sqrt(first * last) : radius;
  const make = near ? 'makePerspective' : 'makeOrthographic';
  return [view, new Matrix4()[make](-half, half, half, -half, first, last)];
}

/** The depth of all layers as the first light sees them, drawn again only when either changes. */
export class ShadowMap {
  readonly uniforms = {
    shadowMap: { value: null as DepthTexture | null },
    shadowProbe: { value: new Vector3() },
  };

  #target?: WebGLRenderTarget;
  #light?: Vector4;

  expire(): void {
    this.#light = undefined;
  }

  /** `light` and `box` are in the coordinates of the atoms' `positions`. */
  update(
    renderer: WebGLRenderer,
    layers: Layer[],
    box: Box3,
    light: Vector4,
    sample: number,
  ): void {
    const sphere = box.getBoundingSphere(new Sphere());
    // A few texels across each atom.
    const wanted = (8 * sphere.radius) / layers[0].uniforms.radius.value;
    const size = wanted > 1024 ? 2048 : 1024;
    const [turn, away] = [sample * GOLDEN_ANGLE, (BLUR * Math.sqrt((sample % 8) / 8)) / size];
    const lift = ((1 + BLUR) * 2 * sphere.radius) / size;
    this.uniforms.shadowProbe.value.set(lift, away * Math.cos(turn), away * Math.sin(turn));
    if (this.#light && this.#light.clone().sub(light).length() <= 1e-5 * light.length()) return;
    this.#light = light;
    const [toView, projection] = lightView(light, sphere);
    const sight = {
      toView,
      projection,
      reversed: false,
      width: size,
      height: size,
      from: 0,
      to: 1,
    };
    const meshes = layers.map((layer) => layer.aim('depth', sight));
    for (const [i, layer] of layers.entries()) {
      layer.uniforms.layerToShadow.value.copy(meshes[i].view.uniforms.layerToClip.value);
    }
    drawAside(renderer, this.#targetOf(size), meshes);
  }

  dispose(): void {
    this.#target?.depthTexture?.dispose();
    this.#target?.dispose();
    this.#target = undefined;
    this.expire();
  }

  #targetOf(size: number): WebGLRenderTarget {
    if (!this.#target) {
      const depthTexture = new DepthTexture(size, size);
      depthTexture.compareFunction = LessEqualCompare;
      depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
      this.#target = new WebGLRenderTarget(size, size, { depthTexture, format: RedFormat });
      this.uniforms.shadowMap.value = depthTexture;
    }
    this.#target.setSize(size, size);
    return this.#target;
  }
}
