import type { EngineHost } from '../model/engine.ts';

const DEFAULT_RATE = 15;

/** Asks for the next frame once the present one has been drawn, so that none is skipped. */
export class Playback {
  readonly #host: EngineHost;
  #timer?: ReturnType<typeof setTimeout>;
  #lastStep = 0;

  constructor(host: EngineHost) {
    this.#host = host;
  }

  /** The frame that the settings ask for is being drawn. A viewer that draws nothing plays nothing. */
  drawn(frame: number, frameCount: number): void {
    const { playing, frameRate = DEFAULT_RATE } = this.#host.settings;
    if (!playing || frameCount < 2 || !(frameRate > 0) || this.#timer) return;
    const step = (): void => {
      this.#timer = undefined;
      this.#lastStep = performance.now();
      this.#host.request({ frame: (frame + 1) % frameCount });
    };
    this.#timer = setTimeout(step, this.#lastStep + 1000 / frameRate - performance.now());
  }

  /** A setting changed, so the step that was planned may be wrong. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
