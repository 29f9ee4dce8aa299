import { MathUtils } from 'three';

const BUDGET_MS = 28;
/** The scale moves in steps, since each new size is a new drawing buffer. */
const STEPS = 16;
const FEWEST_STEPS = 4;

/** Chooses the resolution of moving frames from how long the last ones took. */
export class FrameBudget {
  /** The fraction of each side to draw. */
  scale = 1;
  /** Whether frames have ever been too slow. */
  exceeded = false;
  #wasSlow = false;

  record(milliseconds: number, drawnAt: number): void {
    const slow = milliseconds > 1.3 * BUDGET_MS;
    // One slow frame may be a shader compiling or a pause of the page.
    const shrink = slow && (this.#wasSlow || milliseconds > 5 * BUDGET_MS);
    this.#wasSlow = slow;
    this.exceeded ||= shrink;
    if (!shrink && milliseconds > 0.7 * BUDGET_MS) return;
    const fitting = drawnAt * Math.sqrt(BUDGET_MS / milliseconds);
    const steps = Math.floor(STEPS * Math.min(fitting, 1.25 * drawnAt));
    this.scale = MathUtils.clamp(steps, FEWEST_STEPS, STEPS) / STEPS;
  }
}
