import { MathUtils } from 'three';

const BUDGET_MS = 28;
const SMALLEST_SCALE = 0.35;

/** Chooses the resolution of moving frames from how long the last ones took. */
export class FrameBudget {
  /** The fraction of each side to draw. */
  scale = 1;
  #wasSlow = false;

  record(milliseconds: number, drawnAt: number): void {
    const slow = milliseconds > 1.3 * BUDGET_MS;
    // One slow frame may be a shader compiling or a pause of the page.
    const shrink = slow && (this.#wasSlow || milliseconds > 5 * BUDGET_MS);
    this.#wasSlow = slow;
    if (!shrink && milliseconds > 0.7 * BUDGET_MS) return;
    const fitting = drawnAt * Math.sqrt(BUDGET_MS / milliseconds);
    this.scale = MathUtils.clamp(fitting, SMALLEST_SCALE, Math.min(1, 1.25 * drawnAt));
  }
}
