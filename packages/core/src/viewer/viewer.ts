import type { Camera, Object3D, Scene, WebGLRenderer } from 'three';
import { CameraDirector, type CameraMatrices } from '../camera/camera-director.ts';
import { Controls } from '../controls/controls.ts';
import { FiberRenderer } from '../frame/fiber-renderer.ts';
import { FramePipeline } from '../frame/frame-pipeline.ts';
import { Gpu } from '../frame/gpu.ts';
import { Picture } from '../frame/picture.ts';
import { Tickers } from '../frame/tickers.ts';
import { pickScene } from '../input/pick-scene.ts';
import { PointerInput } from '../input/pointer-input.ts';
import { ToolInput } from '../input/tool-input.ts';
import { followLights } from '../lighting/follow-lights.ts';
import type { DrawPass } from '../model/engine.ts';
import type { Hit } from '../model/hit.ts';
import type { Model } from '../model/model.ts';
import type { Stage } from '../model/stage.ts';
import { linksOf } from '../store/links.ts';
import type { Bounds } from '../store/object-entry.ts';
import { sameValue } from '../store/same-value.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import { watch } from '../store/watch.ts';
import { Audience } from './audience.ts';
import { FrameSubject } from './frame-subject.ts';
import { controlsClaimed } from './host-stage.ts';
import { openOn } from './opening-view.ts';
import { PendingWork } from './pending-work.ts';
import { sceneBounds } from './scene-content.ts';
import { ScenePainter } from './scene-painter.ts';
import { ViewerCamera } from './viewer-camera.ts';
import type { ScreenshotOptions, ViewerHandle } from './viewer-handle.ts';
import type { ViewerHost, ViewerOptions, ViewerSetup } from './viewer-setup.ts';

/** Joins a store, a scene and a canvas. fiber owns it, through the renderer that it is handed. */
export class Viewer implements Stage, ViewerHandle {
  readonly store: ViewerStore;
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  readonly models = new Set<Model>();
  readonly keepsPicture = true;
  readonly tickers = new Tickers();
  /** Called after each frame in which something may have moved. */
  readonly afterFrame = new Set<() => void>();
  readonly gpu: Gpu;
  readonly fiberRenderer: FiberRenderer;
  readonly painter: ScenePainter;
  readonly picture: Picture;
  readonly pipeline: FramePipeline;
  readonly pointer: PointerInput;
  readonly controls: Controls;
  readonly director = new CameraDirector(this);
  readonly fit = this.director.fit.bind(this.director);
  readonly fitSelection = this.director.fitSelection.bind(this.director);
  readonly setView = this.director.setView.bind(this.director);
  readonly moveCamera = this.director.moveCamera.bind(this.director);
  readonly subject = new FrameSubject(this);
  readonly work = new PendingWork();
  options: ViewerOptions;
  /** Reads fiber's state, once its root exists. */
  host?: () => ViewerHost;
  readonly #camera = new ViewerCamera(this);
  readonly #tools = new ToolInput(this);
  readonly #closing = new AbortController();
  readonly #audience = new Audience(this.signal, (present) => this.pipeline.setAwake(present));

  constructor({ store, scene, element, canvas, options }: ViewerSetup) {
    this.scene = scene;
    Object.assign(canvas.style, { width: '100%', height: '100%' });
    [this.store, this.element, this.canvas, this.options] = [store, element, canvas, options];
    const user = {
      restore: () => this.#restore(),
      fail: (e: Error) => this.options.onError(e, true),
    };
    this.gpu = Gpu.acquire(user);
    this.signal.addEventListener('abort', () => this.gpu.release(user));
    this.fiberRenderer = new FiberRenderer(this.gpu, this);
    this.painter = new ScenePainter(this.gpu, this.fiberRenderer, this.scene);
    this.picture = new Picture(
      this.gpu,
      (camera, pass) => this.painter.draw(camera, pass),
      options,
    );
    this.pipeline = new FramePipeline(this.gpu, this.picture, this.subject);
    this.controls = new Controls(this);
    this.pointer = new PointerInput({
      stage: this,
      element,
      canvas,
      pickAt: (x, y) => pickScene(this.scene, this.#camera.aim(), x, y),
      claimed: () => !!this.host && controlsClaimed(this.host()),
      offer: (found, mode, event) => this.#tools.click(found, mode, event),
    });
  }

  /** Aborts when the viewer is disposed. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  get renderer(): WebGLRenderer {
    return this.gpu.renderer;
  }

  get pass(): DrawPass {
    return this.painter.pass;
  }

  get aspect(): number {
    return this.picture.width / this.picture.height;
  }

  get camera(): Camera {
    return this.#camera.current;
  }

  get usesOwnCamera(): boolean {
    return this.#camera.isOwn;
  }

  get exact(): boolean {
    return this.options.quality === 'exact';
  }

  /** Starts following the store, once fiber's root exists. */
  connect(host: () => ViewerHost): void {
    if (this.host) return;
    this.#camera.connect(host());
    this.host = host;
    this.controls.connect(host);
    const { store } = this;
    this.#audience.observe(this.element);
    const stops = [
      watch(
        store,
        ({ camera }) => camera,
        () => this.#redraw(),
      ),
      followLights(this),
    ];
    linksOf(store).viewers.add(this);
    this.#tools.connect();
    for (const stop of stops) this.signal.addEventListener('abort', stop);
  }

  configure(options: ViewerOptions): void {
    const handlers = { onError: null, onFrame: null };
    const same = sameValue({ ...this.options, ...handlers }, { ...options, ...handlers });
    this.picture.look = this.options = options;
    this.controls.configure();
    if (!same) this.invalidate();
  }

  pick(x: number, y: number): Hit | null {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!(x >= 0 && y >= 0 && x <= width && y <= height && width && height)) return null;
    return (
      pickScene(this.scene, this.#camera.aim(), (2 * x) / width - 1, 1 - (2 * y) / height)?.hit ??
      null
    );
  }

  bounds(): Bounds | null {
    const box = sceneBounds(this.scene, 'models');
    return box.isEmpty() ? null : { min: box.min.toArray(), max: box.max.toArray() };
  }

  getMatrices(): CameraMatrices {
    const { matrixWorldInverse, projectionMatrix } = this.#camera.aim();
    return { view: matrixWorldInverse.toArray(), projection: projectionMatrix.toArray() };
  }

  whenSettled(): Promise<void> {
    // A frame that a child has asked fiber for outdates the picture too.
    if (this.host?.().internal.frames) this.invalidate();
    return this.#audience.during(async () => {
      while (!this.signal.aborted && (this.work.busy || !this.pipeline.resting)) {
        await (this.work.busy ? this.work.whenDone() : this.pipeline.nextRest());
      }
    });
  }

  async screenshot(options: ScreenshotOptions = {}): Promise<Blob> {
    const { takeScreenshot } = await import('./screenshot.ts');
    await this.work.whenDone();
    return takeScreenshot(this, options);
  }

  invalidate(what?: 'colors' | 'hover'): void {
    this.pipeline.invalidate(what ?? 'scene');
  }

  reveal(model: Model, first: boolean): Promise<void> {
    if (first) openOn(this, model);
    return this.pipeline.nextFrame(model.entry.status === 'loading');
  }

  track(work: Promise<unknown>): void {
    this.work.add(work);
  }

  fail(error: Error): void {
    queueMicrotask(() => this.options.onError(error, false));
  }

  /** Runs at the start of each of fiber's frames. What it changes is drawn in that same frame. */
  tick(): void {
    if (this.tickers.tick()) this.invalidate();
  }

  drawToScreen(scene: Object3D, camera: Camera): void {
    this.painter.gather(scene, camera, () => {
      this.#camera.aim();
      this.pipeline.drawFrame(true);
      for (const follow of this.afterFrame) follow();
    });
  }

  resize(width: number, height: number): void {
    const limit = Math.min(4096, this.renderer.capabilities.maxTextureSize);
    const shrink = Math.min(1, limit / Math.max(width, height));
    this.picture.setSize(Math.ceil(width * shrink), Math.ceil(height * shrink));
    this.#redraw();
  }

  dispose(): void {
    this.pipeline.setAwake(false);
    this.pointer.dispose();
    linksOf(this.store).viewers.delete(this);
    this.#closing.abort(new Error('The viewer was unmounted.'));
  }

  #redraw(): void {
    this.#camera.aim();
    this.invalidate();
  }

  #restore(): void {
    for (const model of this.models) model.engine?.restore?.();
    this.subject.forgetShown();
    this.picture.dispose();
    this.invalidate();
  }
}
