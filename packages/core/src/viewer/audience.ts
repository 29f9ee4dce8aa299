/** Tells whether anybody needs a viewer's picture: it is on screen, or a caller waits for it. */
export class Audience {
  readonly #signal: AbortSignal;
  readonly #tell: (present: boolean) => void;
  #onScreen = false;
  #waiting = 0;

  /** Once `signal` aborts, there is nobody. */
  constructor(signal: AbortSignal, tell: (present: boolean) => void) {
    this.#signal = signal;
    this.#tell = tell;
  }

  observe(element: HTMLElement): void {
    const observer = new IntersectionObserver(
      (entries) => {
        this.#onScreen = entries.at(-1)!.isIntersecting;
        this.#count();
      },
      { rootMargin: '200px' },
    );
    observer.observe(element);
    this.#signal.addEventListener('abort', () => observer.disconnect());
    // The observer's first word comes a frame late.
    const { top, bottom } = element.getBoundingClientRect();
    this.#onScreen = bottom > 0 && top < innerHeight;
    this.#count();
  }

  async during(wait: () => Promise<void>): Promise<void> {
    this.#waiting++;
    this.#count();
    try {
      await wait();
    } finally {
      this.#waiting--;
      this.#count();
    }
  }

  #count(): void {
    this.#tell(!this.#signal.aborted && (this.#onScreen || this.#waiting > 0));
  }
}
