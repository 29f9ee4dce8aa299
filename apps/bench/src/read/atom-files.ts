import { gzipSync } from 'node:zlib';
import { randomLcg } from 'd3-random';
import { COPPER, type AtomScene } from '../scenes/atom-scenes.ts';

export type Writer = (scene: AtomScene) => Uint8Array | Promise<Uint8Array>;

/** An atom with everything that a format may ask for. */
interface Atom {
  serial: number;
  at: number[];
  symbol: string;
  type: number;
  name: string;
  residue: string;
  residueNumber: number;
  chain: string;
  /** Between -1 and 1. */
  noise(): number;
}

const SYMBOLS: Record<number, string> = { 1: 'H', 6: 'C', 7: 'N', 8: 'O', 16: 'S', [COPPER]: 'Cu' };
const TYPES = Object.keys(SYMBOLS).map(Number);
const RESIDUES = 'ALA ARG ASN ASP CYS GLN GLU GLY HIS ILE LEU LYS MET PHE PRO SER THR VAL'.split(
  ' ',
);
const PLACES = ['', 'A', 'B', 'G', 'G1', 'G2', 'D', 'D1', 'D2', 'E', 'E1', 'Z'];
/** Large enough for every scene. */
export const BOX = 400;

function rows({ count, positions, elements }: AtomScene, row: (atom: Atom) => string): string[] {
  const random = randomLcg(7);
  const noise = (): number => 2 * random() - 1;
  return Array.from({ length: count }, (_, index) => {
    const residueNumber = Math.floor(index / PLACES.length) + 1;
    const symbol = SYMBOLS[elements[index]];
    return row({
      serial: index + 1,
      at: [positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]],
      symbol,
      type: TYPES.indexOf(elements[index]) + 1,
      name: symbol + PLACES[index % PLACES.length],
      residue: RESIDUES[(residueNumber ** 2 % 101) % RESIDUES.length],
      residueNumber,
      chain: String.fromCharCode(65 + (Math.floor(residueNumber / 2000) % 26)),
      noise,
    });
  });
}

function file(...blocks: (string | string[])[]): Uint8Array {
  return new Uint8Array(Buffer.from(`${blocks.flat().join('\n')}\n`));
}

const right = (value: string | number, width: number): string => String(value).padStart(width);
const fixed = (values: number[], width: number, decimals: number): string =>
  values.map((value) => right(value.toFixed(decimals), width)).join('');
/** As C's %g, which LAMMPS uses. */
const general = (values: number[]): string =>
  values.map((value) => +value.toPrecision(6)).join(' ');
const noises = (atom: Atom): number[] => [atom.noise(), atom.noise(), atom.noise()];
const fractions = (atom: Atom): number[] => atom.at.map((value) => value / BOX);

export const xyz: Writer = (scene) =>
  file(
    `${scene.count}`,
    'generated',
    rows(scene, (atom) => `${atom.symbol} ${atom.at.map((value) => value.toFixed(5)).join(' ')}`),
  );

/** Padded to ten decimals as CP2K writes it, and saved on Windows. */
export const paddedXyz: Writer = (scene) =>
  file(
    [`${scene.count}\r`, ' i = 0\r'],
    rows(scene, (atom) => `${right(atom.symbol, 3)}${fixed(atom.at, 20, 10)}\r`),
  );

export const extendedXyz: Writer = (scene) =>
  file(
    `${scene.count}`,
    `Lattice="${BOX} 0 0 0 ${BOX} 0 0 0 ${BOX}" Properties=species:S:1:pos:R:3:forces:R:3 pbc="T T T"`,
    rows(scene, (atom) => atom.symbol.padEnd(2) + fixed([...atom.at, ...noises(atom)], 17, 8)),
  );

function pdbOf(scene: AtomScene, columns: number): Uint8Array {
  return file(
    `CRYST1${fixed([BOX, BOX, BOX], 9, 3)}${fixed([90, 90, 90], 7, 2)} P 1           1`,
    rows(scene, (atom) =>
      [
        `ATOM  ${right(atom.serial % 1e5, 5)}  ${atom.name.padEnd(4)}${atom.residue} ${atom.chain}`,
        `${right(atom.residueNumber % 1e4, 4)}    ${fixed(atom.at, 8, 3)}`,
        `${fixed([1, 40 + 30 * atom.noise()], 6, 2)}${right(atom.symbol, 12)}  `,
      ]
        .join('')
        .slice(0, columns),
    ),
    'END',
  );
}

export const pdb: Writer = (scene) => pdbOf(scene, 80);

/** As Amber writes it, so that elements must be guessed. */
export const shortPdb: Writer = (scene) => pdbOf(scene, 66);

const SITE_COLUMNS = `group_PDB id type_symbol label_atom_id label_alt_id label_comp_id label_asym_id
  label_entity_id label_seq_id pdbx_PDB_ins_code Cartn_x Cartn_y Cartn_z occupancy B_iso_or_equiv
  pdbx_formal_charge auth_seq_id auth_comp_id auth_asym_id auth_atom_id pdbx_PDB_model_num`;

/** Laid out as the Protein Data Bank does, in padded columns. */
export const mmcif: Writer = (scene) =>
  file(
    ['data_GEN', '_entry.id GEN', '#', 'loop_'],
    SITE_COLUMNS.split(/\s+/).map((name) => `_atom_site.${name} `),
    rows(scene, (atom) => {
      const { serial, symbol, residue, chain } = atom;
      const [name, number] = [atom.name.padEnd(4), `${atom.residueNumber}`.padEnd(5)];
      const at = atom.at.map((value) => value.toFixed(3).padEnd(7)).join(' ');
      const b = (40 + 30 * atom.noise()).toFixed(2);
      const labels = `${symbol} ${name} . ${residue} ${chain} 1 ${number}`;
      return `ATOM   ${`${serial}`.padEnd(7)} ${labels} ? ${at} 1.00 ${b} ? ${number} ${residue} ${chain} ${name} 1 `;
    }),
    '#',
  );

export const gzippedMmcif: Writer = async (scene) => new Uint8Array(gzipSync(await mmcif(scene)));

/** The scene is the asymmetric unit of P 1 21/c 1. */
export const crystalCif: Writer = (scene) =>
  file(
    'data_gen',
    ['a', 'b', 'c'].map((axis) => `_cell_length_${axis} ${BOX}`),
    ['alpha', 'beta', 'gamma'].map((angle) => `_cell_angle_${angle} 90`),
    ["_symmetry_space_group_name_H-M 'P 1 21/c 1'", 'loop_', '_symmetry_equiv_pos_as_xyz'],
    ['x,y,z', '-x,y+1/2,-z+1/2', '-x,-y,-z', 'x,-y+1/2,z+1/2', 'loop_'],
    ['label', 'type_symbol', 'fract_x', 'fract_y', 'fract_z', 'U_iso_or_equiv', 'occupancy'].map(
      (name) => `_atom_site_${name}`,
    ),
    rows(scene, (atom) => {
      const at = fractions(atom).map((value) => `${(value + 0.1).toFixed(5)}(3)`);
      return `${atom.symbol}${atom.serial} ${atom.symbol} ${at.join(' ')} 0.0214(5) 1`;
    }),
  );

export const gro: Writer = (scene) =>
  file(
    'generated',
    `${scene.count}`,
    rows(scene, (atom) => {
      const labels = `${right(atom.residueNumber % 1e5, 5)}${atom.residue.padEnd(5)}${right(atom.name, 5)}`;
      const at = fixed(
        atom.at.map((value) => value / 10),
        8,
        3,
      );
      return `${labels}${right(atom.serial % 1e5, 5)}${at}${fixed(noises(atom), 8, 4)}`;
    }),
    fixed([BOX / 10, BOX / 10, BOX / 10], 10, 5),
  );

function dumpOf(scene: AtomScene, lines: string[], more = ''): Uint8Array {
  return file(
    ['ITEM: TIMESTEP', '0', 'ITEM: NUMBER OF ATOMS', `${scene.count}`, 'ITEM: BOX BOUNDS pp pp pp'],
    Array(3).fill(`0 ${BOX}`),
    `ITEM: ATOMS id type x y z${more}`,
    lines,
  );
}

const dumpRow = (atom: Atom): string => `${atom.serial} ${atom.type} ${general(atom.at)}`;

export const dump: Writer = (scene) => dumpOf(scene, rows(scene, dumpRow));

/** With velocities and forces, of which the small ones have exponents. */
export const wideDump: Writer = (scene) => {
  const lines = rows(scene, (atom) => {
    const forces = noises(atom).map((value) =>
      (value * 1e-5).toExponential(5).replace(/e-(?=\d$)/, 'e-0'),
    );
    return `${dumpRow(atom)} ${general(noises(atom))} ${forces.join(' ')} `;
  });
  return dumpOf(scene, lines, ' vx vy vz fx fy fz');
};

/** Ids come in short runs from all over, as a parallel run writes them. We sort; the peers do not. */
export const unsortedDump: Writer = (scene) => {
  const random = randomLcg(8);
  const lines = rows(scene, dumpRow);
  const runs = Array.from({ length: Math.ceil(lines.length / 8) }, (_, run) => [random(), 8 * run]);
  return dumpOf(
    scene,
    runs.sort(([a], [b]) => a - b).flatMap(([, at]) => lines.slice(at, at + 8)),
  );
};

export const lammpsData: Writer = (scene) =>
  file(
    ['generated', '', `${scene.count} atoms`, `${TYPES.length} atom types`],
    [`${scene.count - 1} bonds`, '1 bond types', ''],
    ['x', 'y', 'z'].map((axis) => `0 ${BOX} ${axis}lo ${axis}hi`),
    ['', 'Atoms # full', ''],
    rows(
      scene,
      (atom) =>
        `${atom.serial} ${atom.residueNumber} ${atom.type} ${general([atom.noise(), ...atom.at])}`,
    ),
    ['', 'Bonds', ''],
    rows(scene, ({ serial }) => `${serial} 1 ${serial} ${serial + 1}`).slice(0, -1),
  );

function vaspHeader({ count }: AtomScene): string[] {
  const vectors = [0, 1, 2].map((row) =>
    fixed(
      [0, 1, 2].map((axis) => (axis === row ? BOX : 0)),
      22,
      16,
    ),
  );
  return ['generated', '1.0', ...vectors, 'Cu', `${count}`];
}

export const poscar: Writer = (scene) =>
  file(
    vaspHeader(scene),
    'Direct',
    rows(scene, (atom) => fixed(fractions(atom), 20, 16)),
  );

export const xdatcar: Writer = (scene) =>
  file(
    vaspHeader(scene),
    'Direct configuration=     1',
    rows(scene, (atom) => fixed(fractions(atom), 12, 8)),
  );

const MOLECULE_ATOMS = 50;

/** A library of chain molecules. */
export const sdf: Writer = (scene) => {
  const atoms = rows(
    scene,
    (atom) => `${fixed(atom.at, 10, 4)} ${atom.symbol.padEnd(3)} 0${'  0'.repeat(11)}`,
  );
  const bonds = Array.from(
    { length: MOLECULE_ATOMS - 1 },
    (_, at) => `${right(at + 1, 3)}${right(at + 2, 3)}  1  0`,
  );
  return file(
    Array.from({ length: Math.floor(scene.count / MOLECULE_ATOMS) }, (_, index) => [
      `molecule ${index}\n  generated\n`,
      `${right(MOLECULE_ATOMS, 3)}${right(bonds.length, 3)}${'  0'.repeat(8)}999 V2000`,
      ...atoms.slice(index * MOLECULE_ATOMS, (index + 1) * MOLECULE_ATOMS),
      ...bonds,
      `M  END\n> <ID>\n${index}\n\n$$$$`,
    ]).flat(),
  );
};

export const molV3000: Writer = (scene) =>
  file(
    ['generated', '', '', `${'  0'.repeat(10)}999 V3000`, 'M  V30 BEGIN CTAB'],
    [`M  V30 COUNTS ${scene.count} ${scene.count - 1} 0 0 0`, 'M  V30 BEGIN ATOM'],
    rows(scene, (atom) => `M  V30 ${atom.serial} ${atom.symbol} ${general(atom.at)} 0`),
    ['M  V30 END ATOM', 'M  V30 BEGIN BOND'],
    rows(scene, ({ serial }) => `M  V30 ${serial} 1 ${serial} ${serial + 1}`).slice(0, -1),
    ['M  V30 END BOND', 'M  V30 END CTAB', 'M  END', '$$$$'],
  );
