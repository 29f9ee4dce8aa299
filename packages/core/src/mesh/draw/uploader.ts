import { Camera, Group, Mesh, RawShaderMaterial, WebGLRenderTarget } from 'three';
import type { EngineHost } from '../../model/engine.ts';
import type { Piece } from './piece.ts';

/** Sends pieces to the GPU ahead of their first frame. three does so only in a draw, so this draws nothing of them. */
export class Uploader {
  readonly #host: EngineHost;
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #material = new RawShaderMaterial({
    vertexShader: 'void main() { gl_Position = vec4(0.0); }',
    fragmentShader: 'void main() { gl_FragColor = vec4(0.0); }',
  });
  #used = false;

  constructor(host: EngineHost) {
    this.#host = host;
  }

  upload(pieces: Piece[]): void {
    const { renderer } = this.#host;
    const scene = new Group();
    for (const { geometry } of pieces) {
      geometry.setDrawRange(0, 0);
      scene.add(Object.assign(new Mesh(geometry, this.#material), { frustumCulled: false }));
    }
    const before = renderer.getRenderTarget();
    renderer.setRenderTarget(this.#target);
    renderer.render(scene, new Camera());
    renderer.setRenderTarget(before);
    for (const { geometry } of pieces) geometry.setDrawRange(0, Infinity);
    this.#used = true;
  }

  /** Waits for the GPU, so it is asked once, at the end. */
  checkMemory(): void {
    const gl = this.#used && this.#host.renderer.getContext();
    if (gl && gl.getError() === gl.OUT_OF_MEMORY) throw new RangeError('The GPU is out of memory.');
  }

  dispose(): void {
    this.#target.dispose();
    this.#material.dispose();
  }
}
