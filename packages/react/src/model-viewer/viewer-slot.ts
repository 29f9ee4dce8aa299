import type { Viewer, ViewerHandle } from '@facetry/core';

/** React renders a change of state in a task that it posts after the caller's, so one is too few. */
async function afterPendingRenders(): Promise<void> {
  for (let task = 0; task < 2; task++) await new Promise((resolve) => setTimeout(resolve));
}

/**
 * Holds a `<ModelViewer>`'s viewer, which comes later than its ref: fiber first waits for a size,
 * and commits the children in a root of its own.
 */
export class ViewerSlot {
  viewer?: Viewer;
  #rendered?: object;
  #committed?: object;
  #closed = false;
  #waiting: (() => void)[] = [];

  readonly handle: ViewerHandle = {
    pick: (x, y) => this.viewer?.pick(x, y) ?? null,
    fit: (options) => this.viewer?.fit(options),
    fitSelection: (options) => this.viewer?.fitSelection(options),
    setView: (view, options) => this.viewer?.setView(view, options),
    moveCamera: (pose, options) => this.viewer?.moveCamera(pose, options),
    bounds: () => this.viewer?.bounds() ?? null,
    getMatrices: () => this.viewer?.getMatrices() ?? null,
    whenSettled: async () => {
      await afterPendingRenders();
      do {
        await this.caughtUp();
        await this.viewer?.whenSettled();
      } while (this.#behind);
    },
    screenshot: async (options) => {
      await afterPendingRenders();
      await this.caughtUp();
      if (!this.viewer || this.#closed) throw new Error('The viewer is not running.');
      return this.viewer.screenshot(options);
    },
  };

  /** The page has committed the render that made this token. */
  rendered(token: object): void {
    this.#rendered = token;
    this.#resume();
  }

  /** So has fiber. */
  committed(token: object): void {
    this.#committed = token;
    this.#resume();
  }

  /** A closed slot has failed or is unmounted, and nobody should wait for it. */
  setClosed(closed: boolean): void {
    this.#closed = closed;
    // StrictMode opens it again at once.
    queueMicrotask(() => this.#resume());
  }

  /** Resolves once fiber has committed what the page has, or never will. */
  caughtUp(): Promise<void> {
    return new Promise((resolve) => (this.#behind ? this.#waiting.push(resolve) : resolve()));
  }

  get #behind(): boolean {
    return !this.#closed && (!this.#committed || this.#rendered !== this.#committed);
  }

  #resume(): void {
    if (!this.#behind) for (const resume of this.#waiting.splice(0)) resume();
  }
}
