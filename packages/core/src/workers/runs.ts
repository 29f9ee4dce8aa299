export const RUN = 2048;

/**
 * Does a long loop in short calls. V8 compiles a function that is called often sooner and better
 * than one that it must replace in the middle of its loop.
 */
export function inRuns(count: number, run: (from: number, to: number) => void): void {
  for (let from = 0; from < count; from += RUN) run(from, Math.min(count, from + RUN));
}
