import type { WebGLRenderer } from 'three';

/** Tells, without blocking the page, when the GPU has done all that was sent before it. */
export class Fence {
  /** Also resolves if the context is lost. */
  readonly reached: Promise<void>;
  readonly #gl: WebGL2RenderingContext;
  #sync: WebGLSync | null;

  constructor(renderer: WebGLRenderer) {
    const gl = (this.#gl = renderer.getContext() as WebGL2RenderingContext);
    this.#sync = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    this.reached = this.#poll();
  }

  get pending(): boolean {
    const gl = this.#gl;
    return !!this.#sync && gl.getSyncParameter(this.#sync, gl.SYNC_STATUS) === gl.UNSIGNALED;
  }

  /** WebGL has no event for a fence, and updates its status only between tasks. */
  async #poll(): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, 1));
    while (this.pending);
    this.#gl.deleteSync(this.#sync);
    this.#sync = null;
  }
}
