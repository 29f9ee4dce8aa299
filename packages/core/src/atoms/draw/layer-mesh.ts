import {
  DoubleSide,
  FrontSide,
  InstancedBufferGeometry,
  Mesh,
  Sphere,
  Vector4,
  type IUniform,
  type ShaderMaterial,
  type WebGLRenderer,
} from 'three';
import { setDefine, type Shading } from '../../shading/shading.ts';
import { ARROW_HEAD_WIDTH, type LayerShape } from '../layer-data.ts';
import { FRAGMENT_GLSL } from './fragment.glsl.ts';
import { LayerView } from './layer-view.ts';
import { readsUniformsSlowly, relayUniforms } from './relay-uniforms.ts';
import { rowBits } from './texel-texture.ts';
import { BOX_VERTEX_GLSL, IMPOSTOR_VERTEX_GLSL } from './vertex.glsl.ts';

/** A way to draw a layer. `'depth'` casts rays for a shadow map. */
export type DrawPath = 'rays' | 'impostors' | 'tiles' | 'depth';

const BOX_VERTICES = 36;
const viewport = new Vector4();

export interface LayerMeshOptions {
  path: DrawPath;
  shape: LayerShape;
  shading: Shading;
  renderer: WebGLRenderer;
  uniforms: Record<string, IUniform>;
}

/** One draw of a layer. It outlives the layer's data, so that a new frame compiles nothing. */
export class LayerMesh extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  readonly view: LayerView;
  /** Runs just before the draw, when the lights are known. */
  beforeDraw?: (renderer: WebGLRenderer) => void;
  readonly #impostors: boolean;

  constructor({ path, shape, shading, renderer, uniforms }: LayerMeshOptions) {
    const view = new LayerView();
    const impostors = path === 'impostors';
    const shaders = {
      vertexShader: impostors ? IMPOSTOR_VERTEX_GLSL : BOX_VERTEX_GLSL,
      fragmentShader: FRAGMENT_GLSL,
    };
    const relayed = (path === 'rays' || path === 'tiles') && readsUniformsSlowly(renderer);
    const material = shading.createMaterial({
      ...(relayed ? relayUniforms(shaders, path === 'tiles') : shaders),
      uniforms: { ...uniforms, ...view.uniforms },
      defines: {
        ROW_BITS: rowBits(renderer),
        ROD_WIDTH: (shape === 'arrow' ? ARROW_HEAD_WIDTH : 1).toFixed(2),
      },
      side: impostors ? DoubleSide : FrontSide,
    });
    super(new InstancedBufferGeometry(), material);
    this.view = view;
    this.#impostors = impostors;
    this.frustumCulled = false;
    this.geometry.boundingSphere = new Sphere();
    this.define({
      IMPOSTORS: impostors,
      TILES: path === 'tiles',
      DEPTH_ONLY: path === 'depth',
      ROD: shape !== 'sphere',
      ARROW: shape === 'arrow',
    });
  }

  define(switches: Record<string, boolean>): void {
    for (const [name, on] of Object.entries(switches)) setDefine(this.material, name, on);
  }

  /** Rays take their share of the picture from the view; impostors take a run of records. */
  setRange(first: number, end: number, copies: number): void {
    if (this.#impostors) this.geometry.setDrawRange(3 * first, 3 * (end - first));
    else this.geometry.setDrawRange(0, BOX_VERTICES);
    this.geometry.instanceCount = copies;
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    this.beforeDraw?.(renderer);
    this.view.setViewport(renderer.getCurrentViewport(viewport));
  }

  override raycast(): void {}

  release(): void {
    this.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
  }
}
