import type { Box3, Vector3 } from 'three';
import type { PointLightState } from './light.ts';

/** three's point lights fall off as `scale / d ** decay`. */
export interface PowerLaw {
  scale: number;
  decay: number;
}

/** The nearest distance that the fit heeds, as a share of the farthest. */
const NEAREST = 0.1;

/** The power law that is closest to 1 / (1 + linear d + quadratic d²) over the distances to a box. */
export function fitFalloff(
  { linear = 0, quadratic = 0 }: NonNullable<PointLightState['attenuation']>,
  light: Vector3,
  lit: Box3,
): PowerLaw {
  if (lit.isEmpty()) return { scale: 1, decay: 0 };
  const divisor = (d: number): number => 1 + d * (linear + d * quadratic);
  const [toMin, toMax] = [lit.min, lit.max].map((corner) => corner.clone().sub(light));
  const far = toMin.multiply(toMin).max(toMax.multiply(toMax)).manhattanLength() ** 0.5 || 1;
  const near = Math.min(Math.max(lit.distanceToPoint(light), NEAREST * far), 0.99 * far);
  // Exact at the Chebyshev nodes of the logarithms, which keeps the worst error small.
  const [a, b] = [0.146, 0.854].map((share) => near * (far / near) ** share);
  const decay = Math.log(divisor(b) / divisor(a)) / Math.log(b / a);
  // three never divides by less than 0.01, which would dim a small scene.
  return { scale: Math.max(a ** decay, 0.01) / divisor(a), decay };
}
