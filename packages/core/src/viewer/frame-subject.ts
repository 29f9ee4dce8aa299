import type { Camera } from 'three';
import type { Subject } from '../frame/frame-pipeline.ts';
import type { Model } from '../model/model.ts';
import { sameValue } from '../store/same-value.ts';
import type { Viewer } from './viewer.ts';

/** A viewer as its frame pipeline sees it. */
export class FrameSubject implements Subject {
  readonly #viewer: Viewer;
  /** The size and colour of the picture on the canvas, if that is all that there is to it. */
  #shownBlank: unknown;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  get camera(): Camera {
    return this.#viewer.camera;
  }

  get exact(): boolean {
    return this.#viewer.exact;
  }

  get weight(): number {
    return this.#shown.reduce((sum, model) => sum + model.entry.count, 0);
  }

  get restSamples(): number {
    const wishes = this.#shown.map((model) => model.engine!.restSamples);
    return wishes.length > 0 ? Math.min(...wishes) : 8;
  }

  get #shown(): Model[] {
    return [...this.#viewer.models].filter((model) => model.visible && model.engine);
  }

  requestFrame(): void {
    if (!this.#viewer.tickers.running) this.#viewer.host?.().invalidate();
  }

  whenLoaded(): Promise<void> {
    return this.#viewer.work.whenDone();
  }

  whenCurrent(): Promise<unknown> {
    return Promise.all([...this.#viewer.models].map(async ({ engine }) => engine?.whenCurrent?.()));
  }

  present(): void {
    const { picture, painter, canvas, camera, models } = this.#viewer;
    // Handing over one empty picture after another would take time from a model that is loading.
    const blank = painter.blank && [picture.width, picture.height, picture.look.background];
    if (blank && sameValue(blank, this.#shownBlank)) return;
    // An earlier draw may show what has left the scene since.
    this.#shownBlank = picture.planned && blank;
    const hovered = [...models].some((model) => model.highlight.visible);
    picture.present(canvas, () => painter.drawOver(picture, camera, models), hovered);
  }

  /** The canvas may have lost its picture. */
  forgetShown(): void {
    this.#shownBlank = undefined;
  }

  timed(milliseconds: number): void {
    this.#viewer.options.onFrame?.(milliseconds);
  }

  rested(): void {
    this.#viewer.pointer.refresh();
  }

  fail(error: Error): void {
    this.#viewer.fail(error);
  }
}
