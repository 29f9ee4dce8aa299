import { NoToneMapping, type Camera, type Object3D, type Vector2, type WebGLRenderer } from 'three';
import type { Gpu } from './gpu.ts';

export interface FiberRendererOwner {
  readonly canvas: HTMLCanvasElement;
  /** A draw to the screen was asked for. */
  drawToScreen(scene: Object3D, camera: Camera): void;
  resize(width: number, height: number): void;
  dispose(): void;
}

/** The renderer's settings that each viewer has its own copy of, as ours need them. */
const SETTINGS: Partial<WebGLRenderer> = {
  autoClear: false,
  toneMapping: NoToneMapping,
  toneMappingExposure: 1,
  localClippingEnabled: false,
  clippingPlanes: [],
};

/**
 * What fiber and its children take for the viewer's own renderer. It answers for the viewer's
 * canvas and size, hands draws to the screen to the viewer, and passes the rest to the shared one.
 */
export class FiberRenderer {
  readonly proxy: WebGLRenderer;
  readonly #gpu: Gpu;
  readonly #settings = { ...SETTINGS, autoClear: true, localClippingEnabled: true };

  constructor(gpu: Gpu, owner: FiberRendererOwner) {
    this.#gpu = gpu;
    let [width, height, ratio] = [1, 1, 1];
    const pixels = (): [number, number] => [
      Math.max(1, Math.floor(width * ratio)),
      Math.max(1, Math.floor(height * ratio)),
    ];
    const own: Partial<WebGLRenderer> = {
      domElement: owner.canvas,
      getPixelRatio: () => ratio,
      setPixelRatio: (value) => (ratio = value),
      getSize: (target: Vector2) => target.set(width, height),
      getDrawingBufferSize: (target: Vector2) => target.set(...pixels()),
      setSize(...size) {
        [width, height] = size;
        owner.resize(...pixels());
      },
      render: (scene, camera) => {
        if (!gpu.renderer.getRenderTarget()) return owner.drawToScreen(scene, camera);
        this.withSettings(() => gpu.renderer.render(scene, camera), this.#settings.autoClear);
      },
      dispose: () => owner.dispose(),
      forceContextLoss() {},
    };
    const holder = (key: string | symbol): object =>
      Object.hasOwn(own, key) ? own : Object.hasOwn(SETTINGS, key) ? this.#settings : gpu.renderer;
    this.proxy = new Proxy(gpu.renderer, {
      get(_, key) {
        const value: unknown = Reflect.get(holder(key), key);
        return typeof value === 'function' && holder(key) !== own
          ? value.bind(gpu.renderer)
          : value;
      },
      set: (_, key, value) => Reflect.set(holder(key), key, value),
    });
  }

  /** Draws with what this viewer's children have set on the renderer. */
  withSettings(draw: () => void, autoClear = false): void {
    Object.assign(this.#gpu.renderer, this.#settings, { autoClear });
    try {
      draw();
    } finally {
      Object.assign(this.#gpu.renderer, SETTINGS);
    }
  }
}
