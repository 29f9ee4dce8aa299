import { randomLcg } from 'd3-random';
import { Vector3 } from 'three';
import { dumpFrame } from './lammps-dump.ts';

/** Half of copper's lattice constant, in Å. */
const STEP = 1.8075;
/** A Morse bond between neighbours: its depth in eV, stiffness in 1/Å and length in Å. */
const [DEPTH, STIFFNESS, LENGTH] = [0.59, 1.36, STEP * Math.SQRT2];

const vectors = (...rows: number[][]): Vector3[] => rows.map((row) => new Vector3(...row));

/** One of each opposite pair of a site's twelve neighbours. */
const NEIGHBOURS = vectors([1, 1, 0], [1, -1, 0], [1, 0, 1], [1, 0, -1], [0, 1, 1], [0, 1, -1]);
const TETRAHEDRON = vectors([1, -1, 1], [1, 1, -1], [-1, 1, 1], [-1, -1, -1]);
/** Centres, as shares of the box. */
const FAULTS = vectors([0.68, 0.38, 0.36], [0.26, 0.7, 0.74]);
const VOIDS = vectors([0.12, 0.55, 0.36], [0.78, 0.78, 0.8], [0.25, 0.22, 0.14], [0.11, 0.14, 0.7]);
const PRECIPITATE = new Vector3(0.4, 0.2, 0.66);
const SLIP = new Vector3(0.55, -0.55, 0.55);

interface Atom {
  site: Vector3;
  /** From the site, in Å. */
  shift: Vector3;
  cobalt: boolean;
}

/** By site, x fastest. Face-centred cubic fills those where x + y + z is even. */
function placeAtoms(side: number): (Atom | undefined)[] {
  const random = randomLcg(5);
  const noise = (): number => 0.1 * (random() - 0.5);
  return Array.from({ length: side ** 3 }, (_, n) => {
    const site = new Vector3(n % side, Math.floor(n / side) % side, Math.floor(n / side ** 2));
    if ((site.x + site.y + site.z) % 2) return undefined;
    const place = site.clone().divideScalar(side);
    const inVoid = VOIDS.some((centre) => place.distanceTo(centre) < 0.085);
    if (inVoid || random() < 0.0004) return undefined;
    const shift = new Vector3(noise(), noise(), noise());
    const slipped = FAULTS.some((centre, fault) =>
      TETRAHEDRON.every((face) => face.dot(place) - face.dot(centre) < 0.22 - 0.08 * fault),
    );
    const cobalt = place.distanceTo(PRECIPITATE) < 0.12 || random() < 0.004;
    return { site, shift: slipped ? shift.add(SLIP) : shift, cobalt };
  });
}

/** Energy, centrosymmetry (Kelchner, Plimpton and Hamilton 1998), neighbour count and force. */
function measure({ site, shift }: Atom, atomAt: (site: Vector3) => Atom | undefined): number[] {
  const [force, pair, bond] = vectors([], [], []);
  let [energy, centrosymmetry, neighbours] = [0, 0, 0];
  for (const way of NEIGHBOURS) {
    pair.setScalar(0);
    for (const sign of [1, -1]) {
      const other = atomAt(bond.copy(site).addScaledVector(way, sign));
      if (!other) continue;
      pair.add(bond.subVectors(other.shift, shift).addScaledVector(way, sign * STEP));
      const decay = Math.exp(STIFFNESS * (LENGTH - Math.max(bond.length(), 0.85 * LENGTH)));
      energy += (DEPTH * decay * (decay - 2) * (other.cobalt ? 1.15 : 1)) / 2;
      force.add(bond.setLength(2 * DEPTH * STIFFNESS * decay * (1 - decay)));
      neighbours++;
    }
    centrosymmetry += pair.lengthSq();
  }
  return [energy, centrosymmetry, neighbours, ...force];
}

/**
 * A LAMMPS dump of irradiated copper, about 4 × `cells`³ atoms: voids, vacancies, two stacking-fault
 * tetrahedra and a cobalt precipitate (type 2). `c_csp > 2` leaves only the damage.
 */
export function defectsFile(cells = 24): File {
  const side = 2 * cells;
  const sites = placeAtoms(side);
  const wrap = (at: number): number => (at + side) % side;
  const atomAt = ({ x, y, z }: Vector3): Atom | undefined =>
    sites[wrap(x) + side * (wrap(y) + side * wrap(z))];
  const rows = sites
    .filter((atom) => !!atom)
    .map((atom, row) => [
      row + 1,
      ...(atom.cobalt ? [2, 'Co'] : [1, 'Cu']),
      ...atom.shift.clone().addScaledVector(atom.site, STEP),
      ...measure(atom, atomAt),
    ]);
  const span: [number, number] = [-STEP / 2, (side - 0.5) * STEP];
  const columns = 'id type element x y z c_pe c_csp c_coord fx fy fz';
  return new File([dumpFrame({ step: 0, box: [span, span, span], columns, rows })], 'defects.dump');
}
