import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  FrontSide,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
  Vector4,
  type Texture,
  type Vector2,
} from 'three';
import { toColor, type ColorValue } from '../shading/color.ts';
import { CLIP_GLSL } from '../shading/shading.glsl.ts';
import { setDefine, type Shading } from '../shading/shading.ts';
import type { ElementShape } from './engine.ts';
import { HOVER_LAYER } from './stage.ts';

const VERTEX = /* glsl */ `
varying vec3 point;
// Of a triangle, the barycentric coordinates; of a sphere, the normal.
varying vec3 shape;
void main() {
#ifdef FLAT
  shape = vec3(equal(ivec3(gl_VertexID), ivec3(0, 1, 2)));
#else
  shape = normalMatrix * position;
#endif
  point = (modelViewMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(point, 1.0);
}`;

const FRAGMENT = /* glsl */ `
${CLIP_GLSL}
uniform mat4 projectionMatrix;
uniform vec3 color;
uniform highp sampler2D keptDepth;
// xy: from a pixel to the kept depth's coordinates. A kept pixel's height is z in clip space and w in pixels.
uniform vec4 kept;
varying vec3 point;
varying vec3 shape;

void main() {
#ifdef FLAT
  vec3 pixelsToEdges = shape / max(fwidth(shape), 1e-9);
  float rim = 1.0 - smoothstep(1.0, 2.2, min(pixelsToEdges.x, min(pixelsToEdges.y, pixelsToEdges.z)));
#else
  vec3 toEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : -normalize(point);
  float rim = 1.0 - smoothstep(0.3, 0.7, dot(normalize(shape), toEye));
#endif
  // The surface under the highlight may be a pixel or two off: a coarse level, or a jittered sample.
  float pixel = kept.z / projectionMatrix[1][1] * (isOrthographic ? 1.0 : -point.z);
  float slack = 1.5 * pixel + min(fwidth(point.z) * kept.w, 4.0 * pixel);
  vec4 lifted = projectionMatrix * vec4(point.xy, point.z + slack, 1.0);
  float depth = 0.5 + 0.5 * lifted.z / lifted.w - 4.0 / 16777216.0;
#ifdef KEPT
  if (depth > textureLod(keptDepth, gl_FragCoord.xy * kept.xy, 0.0).r) discard;
#else
  gl_FragDepth = depth;
#endif
#ifdef FLAT
  if (clipped(point)) discard;
#endif
  // A solid rim and a thin fill, through which the selection's colour shows.
  gl_FragColor = linearToOutputTexel(vec4(color, mix(0.36, 1.0, rim)));
}`;

/** The hovered triangle or sphere, drawn over the model with a depth test that cannot z-fight. */
export class Highlight extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly #triangle = new BufferGeometry();
  #sphere?: SphereGeometry;

  constructor(shading: Shading) {
    const material = shading.createMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: {
        color: { value: new Color() },
        keptDepth: { value: null },
        kept: { value: new Vector4() },
      },
      transparent: true,
      depthWrite: false,
      forceSinglePass: true,
    });
    super(undefined, material);
    this.#triangle.setAttribute('position', new BufferAttribute(new Float32Array(9), 3));
    this.visible = false;
    this.frustumCulled = false;
  }

  show(shape: ElementShape | null, overKeptPicture: boolean, color: ColorValue = '#19d3ff'): void {
    this.visible = !!shape;
    if (!shape) return;
    const flat = 'corners' in shape;
    toColor(color, this.material.uniforms.color.value as Color);
    setDefine(this.material, 'KEPT', overKeptPicture);
    setDefine(this.material, 'FLAT', flat);
    this.material.depthTest = !overKeptPicture;
    this.material.side = flat ? DoubleSide : FrontSide;
    this.layers.set(overKeptPicture ? HOVER_LAYER : 0);
    // The place goes in the matrix, which is computed in doubles.
    this.position.fromArray(flat ? shape.corners[0] : shape.centre);
    this.scale.setScalar(flat ? 1 : shape.radius * 1.004);
    this.geometry = flat ? this.#triangle : (this.#sphere ??= new SphereGeometry(1, 64, 40));
    if (flat) {
      const corners = this.#triangle.getAttribute('position');
      for (const [i, corner] of shape.corners.entries()) {
        corners.setXYZ(i, ...new Vector3(...corner).sub(this.position).toArray());
      }
      corners.needsUpdate = true;
    }
  }

  /** `shown` is the viewport's size. Without a kept depth, the test is against the viewport's own. */
  testAgainst(shown: Vector2, depth?: { texture: Texture; filled: Vector2 }): void {
    const { kept, keptDepth } = this.material.uniforms;
    const filled = depth?.filled ?? shown;
    const whole = (depth?.texture ?? shown) as { width: number; height: number };
    const [x, y] = [filled.x / shown.x / whole.width, filled.y / shown.y / whole.height];
    (kept.value as Vector4).set(x, y, 2 / filled.y, shown.y / filled.y);
    keptDepth.value = depth?.texture ?? null;
  }

  override raycast(): void {}

  release(): void {
    this.material.dispose();
    this.#triangle.dispose();
    this.#sphere?.dispose();
  }
}
