import { WebGLRenderer } from 'three';
import { JobQueue } from '../workers/job-queue.ts';
import { Fence } from './fence.ts';

export interface GpuUser {
  /** The context was replaced, and everything on it is gone. */
  restore(): void;
  /** There is no context any more. */
  fail(error: Error): void;
}

/** A scene that keeps killing the context must not restart it for ever. */
const MAX_LOSSES = 8;
const LOSS_WINDOW_MS = 30_000;

function createRenderer(): WebGLRenderer {
  try {
    const canvas = new OffscreenCanvas(1, 1);
    const renderer = new WebGLRenderer({
      canvas,
      alpha: true,
      stencil: true,
      powerPreference: 'high-performance',
    });
    renderer.autoClear = false;
    return renderer;
  } catch (cause) {
    throw new Error('This view needs WebGL 2, which the browser does not offer.', { cause });
  }
}

let shared: Gpu | undefined;

/**
 * The page's one WebGL context. Browsers allow about 16, so every viewer draws here and hands the
 * drawing buffer to a canvas of its own. It lives as long as it has a user.
 */
export class Gpu {
  renderer: WebGLRenderer = this.#start();
  readonly #users = new Set<GpuUser>();
  #losses: number[] = [];
  readonly #queue = new JobQueue();

  static acquire(user: GpuUser): Gpu {
    shared ??= new Gpu();
    shared.#users.add(user);
    return shared;
  }

  release(user: GpuUser): void {
    this.#users.delete(user);
    if (this.#users.size > 0 || shared !== this) return;
    shared = undefined;
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  /** Gives the drawing buffer this size, lets `draw` fill it, and moves it to a canvas uncopied. */
  deliver(canvas: HTMLCanvasElement, width: number, height: number, draw: () => void): void {
    const { renderer } = this;
    const buffer = renderer.domElement as unknown as OffscreenCanvas;
    if (buffer.width !== width || buffer.height !== height) renderer.setSize(width, height, false);
    draw();
    if (renderer.getContext().isContextLost()) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(buffer.transferToImageBitmap());
  }

  /** Runs background draws one at a time, across all viewers. Resolves to the milliseconds taken. */
  step(draw: () => void): Promise<number> {
    return this.#queue.run(async () => {
      const start = performance.now();
      draw();
      await new Fence(this.renderer).reached;
      return performance.now() - start;
    });
  }

  #start(): WebGLRenderer {
    const renderer = createRenderer();
    renderer.domElement.addEventListener('webglcontextlost', () => this.#replace(), { once: true });
    return renderer;
  }

  /** A browser need never restore a lost context, so make a new one. */
  #replace(): void {
    if (shared !== this) return;
    this.renderer.dispose();
    const now = performance.now();
    this.#losses = [...this.#losses.filter((time) => now - time < LOSS_WINDOW_MS), now];
    try {
      if (this.#losses.length > MAX_LOSSES) {
        throw new Error('The graphics context keeps being lost. The GPU may be out of memory.');
      }
      this.renderer = this.#start();
    } catch (error) {
      shared = undefined;
      for (const user of this.#users) user.fail(error as Error);
      return;
    }
    for (const user of this.#users) user.restore();
  }
}
