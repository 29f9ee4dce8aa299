export interface Sampling {
  /** The most samples to take. */
  runs?: number;
  /** Sampling stops once this many milliseconds have passed. */
  budget?: number;
}

/**
 * Milliseconds taken by repeated runs of `work`. The first run warms the JIT and is left out,
 * unless it alone used up the budget.
 */
export async function timeRuns(
  work: () => unknown,
  { runs = 5, budget = 3000 }: Sampling = {},
): Promise<number[]> {
  const samples: number[] = [];
  let spent = 0;
  while (samples.length <= runs && spent < budget) {
    globalThis.gc?.();
    const start = performance.now();
    await work();
    samples.push(performance.now() - start);
    spent += samples.at(-1)!;
  }
  return samples.length > 1 ? samples.slice(1) : samples;
}

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
