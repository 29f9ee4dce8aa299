import { randomLcg } from 'd3-random';
import { dumpFrame } from './lammps-dump.ts';

/** In Å. */
const [BOND, WAVELENGTH, HEIGHT] = [1.42, 22, 2.2];
const CELL = [3 * BOND, Math.sqrt(3) * BOND];
const BASIS = [
  [1 / 12, 1 / 4],
  [5 / 12, 1 / 4],
  [7 / 12, 3 / 4],
  [11 / 12, 3 / 4],
];
/** In picoseconds. */
const PERIOD = 2;

/**
 * A LAMMPS dump of a ripple that spreads over graphene with some nitrogen (type 2) in it. It has
 * velocities and kinetic energies, and its last frame leads back into the first.
 */
export function trajectoryFile(frames = 36): File {
  const random = randomLcg(9);
  const [across, along] = [13, 22];
  const [width, depth] = [across * CELL[0], along * CELL[1]];
  const sites = Array.from({ length: 4 * across * along }, (_, n) => ({
    x: (((n >> 2) % across) + BASIS[n & 3][0]) * CELL[0],
    y: (Math.floor((n >> 2) / across) + BASIS[n & 3][1]) * CELL[1],
    kind: random() < 0.03 ? [2, 'N'] : [1, 'C'],
  }));
  const text = Array.from({ length: frames }, (_, frame) => {
    const rows = sites.map(({ x, y, kind }, row) => {
      const r = Math.hypot(x - width / 2, y - depth / 2, 4);
      const height = HEIGHT * Math.exp(-((r / 28) ** 2));
      const phase = 2 * Math.PI * (r / WAVELENGTH - frame / frames);
      const speed = ((2 * Math.PI) / PERIOD) * height * Math.sin(phase);
      // Half a carbon atom's mass, in eV ps²/Å².
      return [row + 1, ...kind, x, y, height * Math.cos(phase), 0, 0, speed, 6.22e-4 * speed ** 2];
    });
    const box: [number, number][] = [
      [0, width],
      [0, depth],
      [-5, 5],
    ];
    const columns = 'id type element x y z vx vy vz c_ke';
    return dumpFrame({ step: 50 * frame, box, columns, rows });
  });
  return new File(text, 'ripple.lammpstrj');
}
