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
import { TILE_VERTEX_GLSL } from './tiles.glsl.ts';
import { BOX_VERTEX_GLSL, IMPOSTOR_VERTEX_GLSL } from './vertex.glsl.ts';

/** A way to draw a layer. `'depth'` casts rays for a shadow map. */
export type DrawPath = 'rays' | 'impostors' | 'tiles' | 'depth';

const VERTEX_SHADERS: Record<DrawPath, string> = {
  rays: BOX_VERTEX_GLSL,
  impostors: IMPOSTOR_VERTEX_GLSL,
  tiles: TILE_VERTEX_GLSL,
  depth: BOX_VERTEX_GLSL,
};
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

  constructor({ path, shape, shading, renderer, uniforms }: LayerMeshOptions) {
    const view = new LayerView();
    const shaders = {
      vertexShader: VERTEX_SHADERS[path],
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
      side: shaders.vertexShader === BOX_VERTEX_GLSL ? FrontSide : DoubleSide,
    });
    super(new InstancedBufferGeometry(), material);
    this.view = view;
    this.frustumCulled = false;
    this.geometry.boundingSphere = new Sphere();
    this.define({
      IMPOSTORS: path === 'impostors',
      TILES: path === 'tiles',
      DEPTH_ONLY: path === 'depth',
      ROD: shape !== 'sphere',
      ARROW: shape === 'arrow',
    });
  }

  define(switches: Record<string, boolean>): void {
    for (const [name, on] of Object.entries(switches)) setDefine(this.material, name, on);
  }

  setTriangles(first: number, end: number, copies: number): void {
    this.geometry.setDrawRange(3 * first, 3 * (end - first));
    this.visible = end > first;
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
