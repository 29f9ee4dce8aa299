import {
  BufferAttribute,
  BufferGeometry,
  ConstantAlphaFactor,
  CustomBlending,
  Matrix4,
  Mesh,
  NoBlending,
  OneFactor,
  OneMinusConstantAlphaFactor,
  OrthographicCamera,
  ShaderMaterial,
  Vector2,
  Vector3,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';
import {
  COPY_FRAGMENT,
  DARKEN_FRAGMENT,
  OCCLUSION_FRAGMENT,
  SCREEN_VERTEX,
} from './screen-passes.glsl.ts';

function screenMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  const common = { vertexShader: SCREEN_VERTEX, depthTest: false, depthWrite: false };
  return new ShaderMaterial({ ...common, toneMapped: false, ...parameters });
}

/** The passes that cover the whole viewport. */
export class ScreenPasses {
  /** Blends a sample into the running mean, by `blendAlpha`. */
  readonly average = screenMaterial({
    fragmentShader: COPY_FRAGMENT,
    uniforms: { picture: { value: null } },
    blending: CustomBlending,
    blendSrc: ConstantAlphaFactor,
    blendDst: OneMinusConstantAlphaFactor,
  });

  readonly occlude = screenMaterial({
    fragmentShader: OCCLUSION_FRAGMENT,
    uniforms: {
      depth: { value: null },
      unproject: { value: new Matrix4() },
      size: { value: new Vector2() },
      taps: { value: 0 },
      share: { value: new Vector3() },
    },
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneFactor,
  });

  readonly darken = screenMaterial({
    fragmentShader: DARKEN_FRAGMENT,
    uniforms: {
      picture: { value: null },
      occlusion: { value: null },
      toPicture: { value: new Vector2() },
      lastTexel: { value: new Vector2() },
    },
    blending: NoBlending,
  });

  readonly #camera = new OrthographicCamera();
  readonly #triangle = new Mesh(new BufferGeometry(), this.darken);

  constructor() {
    const corners = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
    this.#triangle.geometry.setAttribute('position', new BufferAttribute(corners, 3));
    this.#triangle.frustumCulled = false;
  }

  /** Draws into the current render target. */
  draw(renderer: WebGLRenderer, material: ShaderMaterial, uniforms: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(uniforms)) material.uniforms[name].value = value;
    this.#triangle.material = material;
    renderer.render(this.#triangle, this.#camera);
  }

  dispose(): void {
    for (const it of [this.average, this.occlude, this.darken, this.#triangle.geometry])
      it.dispose();
  }
}
