import type { Vec3 } from '@facetry/formats';
import type { Camera, Object3D, Scene, WebGLRenderer } from 'three';
import { CameraDirector, type CameraMatrices } from '../camera/camera-director.ts';
import { CameraRig } from '../camera/camera-rig.ts';
import { Controls } from '../controls/controls.ts';
import type { Navigation } from '../controls/navigation.ts';
import { FiberRenderer } from '../frame/fiber-renderer.ts';
import { FramePipeline } from '../frame/frame-pipeline.ts';
import { Gpu } from '../frame/gpu.ts';
import { Picture, type Look } from '../frame/picture.ts';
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
import { controlsClaimed, type Host } from './host-stage.ts';
import { openOn } from './opening-view.ts';
import { sceneBounds } from './scene-content.ts';
import { ScenePainter, type Overlay } from './scene-painter.ts';
import type { ScreenshotOptions, ViewerHandle } from './viewer-handle.ts';

export interface ViewerOptions extends Look {
  quality: 'auto' | 'exact';
  /** The caller gave a view, so a new model does not move the camera. */
  keepsView: boolean;
  /** The caller's choice, which wins over the file's. */
  up?: Vec3;
  /** What is given here wins over the store's. */
  navigation: Partial<Navigation>;
  /** What the tools write over the picture. */
  words: { clipPlane: string; minimumImage: string };
  /** `fatal` if nothing can be drawn any more. */
  onError(error: Error, fatal: boolean): void;
  onFrame?(milliseconds: number): void;
}

export interface ViewerHost extends Host {
  set(patch: { camera: CameraRig['camera']; controls?: Controls['handle'] }): void;
}

export interface ViewerSetup {
  store: ViewerStore;
  scene: Scene;
  /** The focusable element around the canvas. */
  element: HTMLElement;
  canvas: HTMLCanvasElement;
  options: ViewerOptions;
}

/** Moves something before a frame, given the seconds since the last. Returns whether to go on. */
export type Ticker = (seconds: number) => boolean;

/** Joins a store, a scene and a canvas. fiber owns it, through the renderer that it is handed. */
export class Viewer implements Stage, ViewerHandle {
  readonly store: ViewerStore;
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  readonly models = new Set<Model>();
  readonly keepsPicture = true;
  readonly tickers = new Set<Ticker>();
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
  options: ViewerOptions;
  readonly #rig = new CameraRig();
  readonly #tools = new ToolInput(this);
  readonly #closing = new AbortController();
  readonly #work = new Set<Promise<unknown>>();
  #host?: () => ViewerHost;
  #onScreen = false;
  /** Calls of `whenSettled` in progress, which need a picture even off screen. */
  #watchers = 0;
  #ticking = false;
  #lastTick?: number;
  /** Present from fiber's first draw call of a frame until the frame is drawn. */
  #overlays?: Overlay[];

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
    this.pipeline = new FramePipeline(this.gpu, this.picture, this);
    this.controls = new Controls(this);
    this.pointer = new PointerInput({
      stage: this,
      element,
      canvas,
      pickAt: (x, y) => pickScene(this.scene, this.#aim(), x, y),
      claimed: () => !!this.#host && controlsClaimed(this.#host()),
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

  /** Ours, unless a child has made its own the default. */
  get camera(): Camera {
    return this.#host?.().camera ?? this.#rig.camera;
  }

  get usesOwnCamera(): boolean {
    return this.camera === this.#rig.camera;
  }

  get exact(): boolean {
    return this.options.quality === 'exact';
  }

  get weight(): number {
    return this.#shown().reduce((sum, model) => sum + model.entry.count, 0);
  }

  get restSamples(): number {
    const wishes = this.#shown().map((model) => model.engine!.restSamples);
    return wishes.length > 0 ? Math.min(...wishes) : 8;
  }

  /** Starts following the store, once fiber's root exists. */
  connect(host: () => ViewerHost): void {
    if (this.#host) return;
    host().set({ camera: this.#rig.camera, controls: this.controls.handle });
    this.#host = host;
    this.controls.connect(host);
    const { store } = this;
    const redraw = (): void => {
      this.#aim();
      this.invalidate();
    };
    const observer = new IntersectionObserver(
      (entries) => {
        this.#onScreen = entries.at(-1)!.isIntersecting;
        this.#wake();
      },
      { rootMargin: '200px' },
    );
    observer.observe(this.element);
    const { top, bottom } = this.element.getBoundingClientRect();
    this.#onScreen = bottom > 0 && top < innerHeight;
    this.#wake();
    const stops = [
      () => observer.disconnect(),
      watch(store, ({ camera }) => camera, redraw),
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
      pickScene(this.scene, this.#aim(), (2 * x) / width - 1, 1 - (2 * y) / height)?.hit ?? null
    );
  }

  bounds(): Bounds | null {
    const box = sceneBounds(this.scene, 'models');
    return box.isEmpty() ? null : { min: box.min.toArray(), max: box.max.toArray() };
  }

  getMatrices(): CameraMatrices {
    const { matrixWorldInverse, projectionMatrix } = this.#aim();
    return { view: matrixWorldInverse.toArray(), projection: projectionMatrix.toArray() };
  }

  async whenSettled(): Promise<void> {
    this.#watchers++;
    this.#wake();
    while (!this.signal.aborted && (this.#work.size > 0 || !this.pipeline.resting)) {
      await (this.#work.size > 0 ? Promise.all(this.#work) : this.pipeline.nextRest());
    }
    this.#watchers--;
    this.#wake();
  }

  async whenLoaded(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }

  async screenshot(options: ScreenshotOptions = {}): Promise<Blob> {
    const { takeScreenshot } = await import('./screenshot.ts');
    await this.whenLoaded();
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
    this.#work.add(work);
    void work.then(() => this.#work.delete(work));
  }

  fail(error: Error): void {
    queueMicrotask(() => this.options.onError(error, false));
  }

  /** Runs at the start of each of fiber's frames. What it changes is drawn in that same frame. */
  tick(): void {
    const now = performance.now();
    const seconds = Math.min((now - (this.#lastTick ?? now - 16)) / 1000, 0.5);
    this.#ticking = true;
    const again = [...this.tickers].map((ticker) => ticker(seconds)).includes(true);
    this.#ticking = false;
    this.#lastTick = again ? now : undefined;
    if (again) this.invalidate();
  }

  requestFrame(): void {
    if (!this.#ticking) this.#host?.().invalidate();
  }

  drawToScreen(scene: Object3D, camera: Camera): void {
    if (!this.#overlays) {
      this.#overlays = [];
      // After fiber has run all its callbacks, but still in this animation frame.
      queueMicrotask(() => {
        this.painter.overlays = this.#overlays!;
        this.#overlays = undefined;
        this.#aim();
        this.pipeline.drawFrame(true);
        for (const follow of this.afterFrame) follow();
      });
    }
    if (scene !== this.scene) this.#overlays.push([scene, camera]);
  }

  present(): void {
    const { picture, camera, models } = this;
    picture.present(this.canvas, () => this.painter.drawOver(picture, camera, models));
  }

  timed(milliseconds: number): void {
    this.options.onFrame?.(milliseconds);
  }

  rested(): void {
    this.pointer.refresh();
  }

  resize(width: number, height: number): void {
    const limit = Math.min(4096, this.renderer.capabilities.maxTextureSize);
    const shrink = Math.min(1, limit / Math.max(width, height));
    this.picture.setSize(Math.ceil(width * shrink), Math.ceil(height * shrink));
    this.#aim();
    this.invalidate();
  }

  dispose(): void {
    this.pipeline.setAwake(false);
    this.pointer.dispose();
    linksOf(this.store).viewers.delete(this);
    this.#closing.abort(new Error('The viewer was unmounted.'));
  }

  #shown(): Model[] {
    return [...this.models].filter((model) => model.visible && model.engine);
  }

  #wake(): void {
    this.pipeline.setAwake(!this.signal.aborted && (this.#onScreen || this.#watchers > 0));
  }

  /** Brings the camera up to date with the store and the scene. */
  #aim(): Camera {
    const own = this.usesOwnCamera;
    const { camera, setCamera } = this.store.getState();
    const edits = own && this.#rig.takeEdits(camera, this.#host?.().controls);
    if (edits) setCamera(edits);
    this.#rig.update(this.store.getState().camera, this.aspect, sceneBounds(this.scene, 'all'));
    if (own && !this.usesOwnCamera) this.#host?.().set({ camera: this.#rig.camera });
    return this.camera;
  }

  #restore(): void {
    for (const model of this.models) model.engine?.restore?.();
    this.picture.dispose();
    this.invalidate();
  }
}
