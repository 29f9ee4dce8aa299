import { randomLcg } from 'd3-random';

export interface AtomScene {
  count: number;
  /** Three numbers an atom, in Å. */
  positions: Float32Array;
  /** Atomic numbers. */
  elements: Uint8Array;
  /** One radius for all, in Å. Without it, each atom has its element's van der Waals radius. */
  radius?: number;
}

export const COPPER = 29;
const LATTICE_CONSTANT = 3.615;
const COPPER_RADIUS = 1.28;
const NOISE = 0.1;
const FCC_BASIS = [
  [0, 0, 0],
  [0.5, 0.5, 0],
  [0.5, 0, 0.5],
  [0, 0.5, 0.5],
];

/** The first `count` kept sites of an FCC copper lattice, `side` cells wide, filled layer by layer. */
function lattice(
  count: number,
  side: number,
  keep?: (x: number, y: number, z: number) => boolean,
): AtomScene {
  const random = randomLcg(1);
  const positions = new Float32Array(3 * count);
  const place = (cells: number): number => cells * LATTICE_CONSTANT + (2 * random() - 1) * NOISE;
  for (let site = 0, atom = 0; atom < count; site++) {
    const cell = site >> 2;
    const basis = FCC_BASIS[site & 3];
    const x = (cell % side) + basis[0];
    const y = (Math.floor(cell / side) % side) + basis[1];
    const z = Math.floor(cell / side / side) + basis[2];
    if (keep && !keep(x, y, z)) continue;
    positions[3 * atom] = place(x);
    positions[3 * atom + 1] = place(y);
    positions[3 * atom + 2] = place(z);
    atom++;
  }
  return { count, positions, elements: new Uint8Array(count).fill(COPPER), radius: COPPER_RADIUS };
}

/** A cube of FCC copper with thermal noise. */
export function crystal(count: number): AtomScene {
  return lattice(count, Math.round(Math.cbrt(count / 4)));
}

/** The crystal with small spheres, so that rays travel far into it. */
export function openLattice(count: number): AtomScene {
  return { ...crystal(count), radius: 0.5 };
}

/** Random atoms that fill 2% of a cube. */
export function gas(count: number): AtomScene {
  const random = randomLcg(2);
  const side = Math.cbrt((count * (4 / 3) * Math.PI * COPPER_RADIUS ** 3) / 0.02);
  const positions = new Float32Array(3 * count).map(() => random() * side);
  return { count, positions, elements: new Uint8Array(count).fill(COPPER), radius: COPPER_RADIUS };
}

/** A slab an eighth as thick as it is wide, under a vacuum in which one atom in 5,000 floats. */
export function slab(count: number): AtomScene {
  const side = Math.round(Math.cbrt(2 * count));
  const scene = lattice(count, side);
  const random = randomLcg(3);
  const width = side * LATTICE_CONSTANT;
  for (let atom = count - Math.ceil(count / 5000); atom < count; atom++) {
    const height = 0.15 + 0.6 * random();
    scene.positions.set([random() * width, random() * width, height * width], 3 * atom);
  }
  return scene;
}

/** A copper gyroid: 40% solid, with pores that run right through. */
export function porous(count: number): AtomScene {
  const side = Math.round(Math.cbrt(count / 4 / 0.4));
  const wave = (2 * Math.PI * 3.5) / side;
  const term = (a: number, b: number): number => Math.sin(a * wave) * Math.cos(b * wave);
  return lattice(count, side, (x, y, z) => term(x, y) + term(y, z) + term(z, x) > 0.3);
}

/** A powder: balls of copper of many sizes, which fill a seventh of a cube. */
export function powder(count: number): AtomScene {
  const side = Math.round(Math.cbrt(count / 4 / 0.14));
  const pitch = side / 5;
  const random = randomLcg(8);
  const balls = Array.from({ length: 5 ** 3 }, () => {
    const radius = 0.18 + 0.26 * random();
    return { radius, centre: [0, 1, 2].map(() => radius + (1 - 2 * radius) * random()) };
  });
  return lattice(count, side, (...site) => {
    const [x, y, z] = site.map((cells) => cells / pitch);
    const { radius, centre } = balls[((x | 0) + 5 * (y | 0) + 25 * (z | 0)) % balls.length];
    return Math.hypot((x % 1) - centre[0], (y % 1) - centre[1], (z % 1) - centre[2]) < radius;
  });
}
