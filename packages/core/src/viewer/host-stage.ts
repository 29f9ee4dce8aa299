import { Vector4, type Camera, type Object3D, type WebGLRenderer } from 'three';
import { pickScene } from '../input/pick-scene.ts';
import { PointerInput } from '../input/pointer-input.ts';
import { WHOLE_PASS, type DrawPass } from '../model/engine.ts';
import type { Model } from '../model/model.ts';
import type { Stage } from '../model/stage.ts';

/** The part of a fiber root's state that a stage needs. */
export interface Host {
  gl: WebGLRenderer;
  scene: Object3D;
  camera: Camera;
  controls: object | null;
  events: { connected?: unknown };
  invalidate(): void;
}

export function controlsClaimed({ controls }: Pick<Host, 'controls'>): boolean {
  return !!controls && 'enabled' in controls && controls.enabled === false;
}

/** A plain fiber canvas as a stage. The host owns the camera, the lights and the frame loop. */
export class HostStage implements Stage {
  readonly models = new Set<Model>();
  readonly keepsPicture = false;
  readonly exact = true;
  readonly #host: () => Host;
  #waiting: (() => void)[] = [];
  #users = 0;
  #element?: HTMLElement;
  #disconnect?: () => void;

  constructor(host: () => Host) {
    this.#host = host;
  }

  get scene(): Object3D {
    return this.#host().scene;
  }

  get renderer(): WebGLRenderer {
    return this.#host().gl;
  }

  get pass(): DrawPass {
    const { width, height } = this.renderer.getCurrentViewport(new Vector4());
    return { ...WHOLE_PASS, width, height };
  }

  /** Listens to the canvas for as long as any model uses the stage. Returns how to stop using it. */
  use(): () => void {
    if (this.#users++ === 0) this.#disconnect = this.#connect();
    return () => {
      if (--this.#users === 0) this.#disconnect?.();
    };
  }

  /** The host is about to draw; what waits resumes once it has. */
  tick(): void {
    // fiber chooses its element after the first children have mounted, and may choose again.
    if (this.#users > 0 && this.#element !== this.#eventElement()) {
      this.#disconnect?.();
      this.#disconnect = this.#connect();
    }
    for (const resume of this.#waiting.splice(0)) resume();
  }

  invalidate(): void {
    this.#host().invalidate();
  }

  reveal(): Promise<void> {
    this.invalidate();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  track(): void {}

  /** A host's canvas has no place for a message. */
  fail(error: Error, heard: boolean): void {
    if (!heard) console.error(error);
  }

  /** The one that fiber listens to, since controls capture the pointer there. */
  #eventElement(): HTMLElement {
    const { connected } = this.#host().events;
    return connected instanceof HTMLElement ? connected : this.renderer.domElement;
  }

  #connect(): () => void {
    const canvas = this.renderer.domElement;
    const input = new PointerInput({
      stage: this,
      canvas,
      element: (this.#element = this.#eventElement()),
      pickAt: (x, y) => pickScene(this.scene, this.#host().camera, x, y),
      claimed: () => controlsClaimed(this.#host()),
    });
    const restore = (): void => {
      for (const model of this.models) model.engine?.restore?.();
      this.invalidate();
    };
    canvas.addEventListener('webglcontextrestored', restore);
    return () => {
      input.dispose();
      canvas.removeEventListener('webglcontextrestored', restore);
    };
  }
}
