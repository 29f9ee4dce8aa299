/** Moves something before a frame, given the seconds since the last. Returns whether to go on. */
export type Ticker = (seconds: number) => boolean;

/** The animations of one viewer. */
export class Tickers extends Set<Ticker> {
  running = false;
  /** Absent after a pause, which must not count as time that has passed. */
  #lastTick?: number;

  /** Returns whether any of them wants another frame. */
  tick(): boolean {
    const now = performance.now();
    const seconds = Math.min((now - (this.#lastTick ?? now - 16)) / 1000, 0.5);
    this.running = true;
    try {
      const again = [...this].map((ticker) => ticker(seconds)).includes(true);
      this.#lastTick = again ? now : undefined;
      return again;
    } finally {
      this.running = false;
    }
  }
}
