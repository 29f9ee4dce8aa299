import type { Camera } from 'three';
import { Fence } from './fence.ts';
import { FrameBudget } from './frame-budget.ts';
import type { Gpu } from './gpu.ts';
import type { Picture } from './picture.ts';
import { refine } from './refine.ts';

/** How long nothing must change before refining starts, in milliseconds. */
const REST_DELAY_MS = 120;
/** A scene of no more triangles and atoms than this always keeps its resolution. */
const SMALL_SCENE = 100_000;
const MAX_FRAMES_IN_FLIGHT = 2;

/** What the pipeline draws. */
export interface Subject {
  readonly camera: Camera;
  readonly exact: boolean;
  /** Triangles and atoms. */
  readonly weight: number;
  readonly restSamples: number;
  /** Asks fiber for a frame, which comes back as a call of `drawFrame`. */
  requestFrame(): void;
  whenLoaded(): Promise<void>;
  /** Resolves when no worker is making what will replace the picture. */
  whenCurrent(): Promise<unknown>;
  /** Puts the picture on the page. */
  present(): void;
  /** The GPU has finished a frame that began this long ago. */
  timed(milliseconds: number): void;
  /** Nothing has moved for a while. */
  rested(): void;
  fail(error: Error): void;
}

/** In rising order of what has to be drawn again. */
const CHANGES = ['none', 'hover', 'colors', 'scene'] as const;
export type Change = (typeof CHANGES)[number];

/** Decides what is drawn when: nothing while idle, quick frames while moving, refinement at rest. */
export class FramePipeline {
  readonly #gpu: Gpu;
  readonly #picture: Picture;
  readonly #subject: Subject;
  #budget = new FrameBudget();
  #change: Change = 'scene';
  #awake = false;
  #animationFrame = 0;
  readonly #inFlight = new Set<Fence>();
  #lastFinished = 0;
  #restShare?: number;
  /** Aborts when the picture goes out of date. */
  #current = new AbortController();
  #awaitingFrame: (() => void)[] = [];
  #awaitingRest: (() => void)[] = [];
  #newContent = false;
  /** Whether the last frame threw. Only the first of a run of such frames is reported. */
  #broken = false;
  /** Whether the picture is final. */
  resting = false;

  constructor(gpu: Gpu, picture: Picture, subject: Subject) {
    this.#gpu = gpu;
    this.#picture = picture;
    this.#subject = subject;
  }

  /** Asleep, it draws nothing and holds no GPU memory; the canvas keeps its last picture. */
  setAwake(awake: boolean): void {
    if (awake === this.#awake) return;
    this.#awake = awake;
    this.invalidate('scene');
    if (awake) return;
    cancelAnimationFrame(this.#animationFrame);
    this.#animationFrame = 0;
    this.#picture.dispose();
    for (const resume of [this.#awaitingFrame, this.#awaitingRest].flatMap((it) => it.splice(0))) {
      resume();
    }
  }

  invalidate(change: Change): void {
    if (CHANGES.indexOf(change) > CHANGES.indexOf(this.#change)) this.#change = change;
    if (change !== 'hover') this.#outdate();
    if (!this.#awake) return;
    if (this.#change === 'scene') return this.#subject.requestFrame();
    this.#animationFrame ||= requestAnimationFrame(() => {
      this.#animationFrame = 0;
      if (this.#change === 'colors') this.drawFrame(false);
      if (this.#change !== 'hover') return;
      this.#change = 'none';
      this.#subject.present();
    });
  }

  /** Resolves when the next frame is on the page. `fresh` content may be slow the first time. */
  nextFrame(fresh: boolean): Promise<void> {
    this.invalidate('scene');
    if (fresh)
      [this.#newContent, this.#restShare, this.#budget] = [true, undefined, new FrameBudget()];
    return this.#wait(this.#awaitingFrame);
  }

  nextRest(): Promise<void> {
    return this.#wait(this.#awaitingRest);
  }

  drawFrame(moved: boolean): void {
    if (!this.#awake) return;
    const { camera, exact, weight } = this.#subject;
    const adaptive = !exact && weight > SMALL_SCENE;
    const queued = [...this.#inFlight].filter((fence) => fence.pending).length;
    if (adaptive && queued >= MAX_FRAMES_IN_FLIGHT) return this.invalidate('scene');
    const signal = this.#outdate();
    const fresh = this.#newContent;
    [this.#change, this.#newContent] = ['none', false];
    // A click should not blur the picture as readily as a drag does.
    const scale = adaptive && !fresh ? Math.min(1, this.#budget.scale * (moved ? 1 : 2)) : 1;
    const start = performance.now();
    const pixelError = adaptive || (!exact && this.#budget.exceeded) ? 1 : 0;
    // Handing over the picture can block the page until the GPU is done; a first frame must not.
    const showLater = fresh && weight > SMALL_SCENE;
    try {
      if (moved && !fresh) this.#picture.planFrame(camera, scale, pixelError);
      else this.#picture.drawFrame(camera, scale, pixelError, moved);
      if (!showLater) this.#subject.present();
      this.#broken = false;
    } catch (error) {
      if (!this.#broken) this.#subject.fail(error as Error);
      this.#broken = true;
    }
    const waiting = this.#awaitingFrame.splice(0);
    const shown = (): void => waiting.forEach((resume) => resume());
    if (!showLater) shown();
    const fence = new Fence(this.#gpu.renderer);
    this.#inFlight.add(fence);
    void fence.reached.then(() => {
      this.#inFlight.delete(fence);
      // Time spent waiting behind the frame before is not this one's cost.
      const milliseconds = performance.now() - Math.max(start, queued ? this.#lastFinished : 0);
      this.#lastFinished = performance.now();
      if (!exact && moved && !fresh && weight > 0) this.#budget.record(milliseconds, scale);
      if (showLater && this.#awake) this.#subject.present();
      shown();
      if (!signal.aborted) {
        const timer = setTimeout(() => void this.#rest(signal), moved ? REST_DELAY_MS : 50);
        signal.addEventListener('abort', () => clearTimeout(timer));
      }
      if (this.#awake) this.#subject.timed(milliseconds);
    });
  }

  /** The share of a resting sample that one step can draw: as measured, else a careful guess. */
  get restShare(): number {
    return this.#restShare ?? Math.min(1, Math.max(1 / 64, SMALL_SCENE / this.#subject.weight));
  }

  async #rest(signal: AbortSignal): Promise<void> {
    // Refining around a first model that is still loading would only take time from it.
    if (this.#subject.weight === 0) await this.#subject.whenLoaded();
    if (signal.aborted) return;
    const { camera, weight, restSamples: samples } = this.#subject;
    try {
      this.#subject.rested();
      const improved = (): void => this.#subject.present();
      // A CPU renderer would take half of the worker's time, for a picture about to go.
      const ready = (): Promise<unknown> => this.#subject.whenCurrent();
      const job = { gpu: this.#gpu, picture: this.#picture, camera, samples, signal, improved };
      if (!this.#broken)
        this.#restShare = await refine({ ...job, ready, weight, share: this.restShare });
    } catch (error) {
      this.#subject.fail(error as Error);
    }
    if (signal.aborted) return;
    this.resting = true;
    for (const resume of this.#awaitingRest.splice(0)) resume();
  }

  #wait(queue: (() => void)[]): Promise<void> {
    return new Promise((resolve) => (this.#awake ? queue.push(resolve) : resolve()));
  }

  #outdate(): AbortSignal {
    this.resting = false;
    this.#current.abort();
    this.#current = new AbortController();
    return this.#current.signal;
  }
}
