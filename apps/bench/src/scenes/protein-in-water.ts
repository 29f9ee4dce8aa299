import { randomLcg } from 'd3-random';
import type { AtomScene } from './atom-scenes.ts';

const [H, C, N, O, S] = [1, 6, 7, 8, 16];
/** One water molecule a site gives the density of the liquid. */
const SPACING = 3.1;
const BOND = 1;
const PROTEIN_ELEMENTS = [C, C, C, C, C, N, N, O, O, H, H, H, H, H, H, S];

/**
 * A lumpy globule with a protein's density and mix of elements, half out of a box of water.
 * It has the geometry of a solvated system (overlapping spheres of several sizes), not the chemistry.
 */
export function proteinInWater(count: number): AtomScene {
  const random = randomLcg(4);
  const positions = new Float32Array(3 * count);
  const elements = new Uint8Array(count);
  const side = Math.round(Math.cbrt(count / 3 / 0.64));
  const surface = 0.6 * side;
  const lumps = Array.from({ length: 14 }, () =>
    [0.5, 0.5, 0.6].map((middle) => (middle + 0.4 * (random() - 0.5)) * side),
  );
  const jitter = (size: number): number => (2 * random() - 1) * size;

  for (let site = 0, atom = 0; atom < count; site++) {
    const x = site % side;
    const y = Math.floor(site / side) % side;
    const layer = Math.floor(site / side / side);
    // Atoms left over once the globule is complete deepen the water.
    const z = layer < side ? layer : side - 1 - layer;
    const inProtein = lumps.some(
      ([a, b, c]) => (x - a) ** 2 + (y - b) ** 2 + (z - c) ** 2 < (0.14 * side) ** 2,
    );
    if (!inProtein && z > surface) continue;
    const centre = [x, y, z].map((cells) => cells * SPACING + jitter(0.6));
    for (let member = 0; member < 3 && atom < count; member++, atom++) {
      const direction = [jitter(1), jitter(1), jitter(1)];
      const reach = member === 0 ? 0 : ((inProtein ? 1.5 : 1) * BOND) / Math.hypot(...direction);
      for (let axis = 0; axis < 3; axis++) {
        positions[3 * atom + axis] = centre[axis] + reach * direction[axis];
      }
      if (inProtein)
        elements[atom] = PROTEIN_ELEMENTS[Math.floor(random() * PROTEIN_ELEMENTS.length)];
      else elements[atom] = member === 0 ? O : H;
    }
  }
  return { count, positions, elements };
}
