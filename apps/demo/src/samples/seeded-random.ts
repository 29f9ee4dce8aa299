import { MathUtils } from 'three';

/** Starts three's seeded generator anew. It gives numbers from 0 to 1. */
export function seededRandom(seed: number): () => number {
  MathUtils.seededRandom(seed);
  return () => MathUtils.seededRandom();
}
