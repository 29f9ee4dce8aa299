import { randomLcg } from 'd3-random';

const SHAKE = 0.2;

/**
 * One frame of a trajectory. Every atom moves a little on its own, and all jump along y, one way
 * in even frames and the other in odd ones, so that a picture shows which frame it is of.
 */
export function trajectoryFrame(start: Float32Array, frame: number): Float32Array {
  const random = randomLcg(100 + frame);
  const jump = (frame % 2 === 0 ? -0.3 : 0.3) * Math.cbrt(start.length / 3);
  return start.map((value, i) => value + SHAKE * (random() - 0.5) + (i % 3 === 1 ? jump : 0));
}
