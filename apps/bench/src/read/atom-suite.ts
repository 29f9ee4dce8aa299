import type { Measure, Row, Suite } from '../runner/row.ts';
import { loadFormats } from '../runner/subject.ts';
import { timeRuns } from '../runner/time-runs.ts';
import { proteinInWater } from '../scenes/protein-in-water.ts';
import { binaryCif, dcd, xtc } from './atom-binary-files.ts';
import * as write from './atom-files.ts';
import { gunzipping, molstar, ngl, threeDmol, type Peer } from './atom-peers.ts';

interface Case {
  name: string;
  file: string;
  write: write.Writer;
  peers: Record<string, Peer>;
  /** Atoms in the large input, and in the small one if there is one. */
  sizes?: [number, number] | [number];
  /** Set for the formats that must be read four times as fast as by any peer. */
  headline?: boolean;
}

const SIZES = [200_000, 3000];
const HEADLINE_SIZES = [500_000, 3000];
/** 3Dmol, the only peer, counts a species in 16 bits. */
const VASP_SIZES: Case['sizes'] = [30_000, 3000];
const VARIANT_SIZES: Case['sizes'] = [150_000];
const peersOf = (mol: Peer | undefined, dmol?: string, nglFormat?: string): Case['peers'] => ({
  ...(mol && { 'Mol*': mol }),
  ...(dmol && { '3Dmol': threeDmol(dmol) }),
  ...(nglFormat && { NGL: ngl(nglFormat) }),
});

const CASES: Case[] = [
  {
    name: 'XYZ',
    file: 'a.xyz',
    write: write.xyz,
    peers: peersOf(molstar.xyz, 'xyz'),
    headline: true,
  },
  {
    name: 'extended XYZ',
    file: 'a.extxyz',
    write: write.extendedXyz,
    peers: peersOf(molstar.xyz, 'xyz'),
  },
  {
    name: 'PDB',
    file: 'a.pdb',
    write: write.pdb,
    peers: peersOf(molstar.pdb, 'pdb', 'pdb'),
    headline: true,
  },
  {
    name: 'mmCIF',
    file: 'a.cif',
    write: write.mmcif,
    peers: peersOf(molstar.cif, 'cif'),
    headline: true,
  },
  { name: 'BinaryCIF', file: 'a.bcif', write: binaryCif, peers: peersOf(molstar.bcif) },
  {
    name: 'crystal CIF',
    file: 'b.cif',
    write: write.crystalCif,
    peers: peersOf(undefined, 'cif'),
    sizes: [5000, 100],
  },
  {
    name: 'GRO',
    file: 'a.gro',
    write: write.gro,
    peers: peersOf(molstar.gro, 'gro', 'gro'),
    headline: true,
  },
  {
    name: 'LAMMPS dump',
    file: 'a.dump',
    write: write.dump,
    peers: peersOf(molstar.dump, 'lammpstrj'),
    headline: true,
  },
  {
    name: 'LAMMPS dump, unsorted',
    file: 'b.dump',
    write: write.unsortedDump,
    peers: peersOf(molstar.dump, 'lammpstrj'),
  },
  { name: 'LAMMPS data', file: 'a.data', write: write.lammpsData, peers: peersOf(molstar.data) },
  {
    name: 'POSCAR',
    file: 'POSCAR',
    write: write.poscar,
    peers: peersOf(undefined, 'vasp'),
    sizes: VASP_SIZES,
  },
  {
    name: 'XDATCAR',
    file: 'XDATCAR',
    write: write.xdatcar,
    peers: peersOf(undefined, 'vasp'),
    sizes: VASP_SIZES,
  },
  {
    name: 'SDF',
    file: 'a.sdf',
    write: write.sdf,
    peers: peersOf(molstar.sdf, 'sdf', 'sdf'),
    sizes: [100_000, 3000],
  },
  {
    name: 'MOL V3000',
    file: 'b.sdf',
    write: write.molV3000,
    peers: peersOf(molstar.sdf, 'sdf'),
    sizes: [100_000, 3000],
  },
  {
    name: 'DCD, ten frames',
    file: 'a.dcd',
    write: dcd,
    peers: peersOf(molstar.dcd, undefined, 'dcd'),
  },
  {
    name: 'XTC, ten frames',
    file: 'a.xtc',
    write: xtc,
    peers: peersOf(molstar.xtc, undefined, 'xtc'),
  },
  {
    name: 'XYZ, padded, CRLF',
    file: 'b.xyz',
    write: write.paddedXyz,
    peers: peersOf(molstar.xyz, 'xyz'),
    sizes: VARIANT_SIZES,
  },
  {
    name: 'PDB, no elements',
    file: 'b.pdb',
    write: write.shortPdb,
    peers: peersOf(molstar.pdb, 'pdb', 'pdb'),
    sizes: VARIANT_SIZES,
  },
  {
    name: 'mmCIF, gzip',
    file: 'a.cif.gz',
    write: write.gzippedMmcif,
    peers: peersOf(gunzipping(molstar.cif)),
    sizes: VARIANT_SIZES,
  },
  {
    name: 'LAMMPS dump, 11 columns',
    file: 'c.dump',
    write: write.wideDump,
    peers: peersOf(molstar.dump, 'lammpstrj'),
    sizes: VARIANT_SIZES,
  },
];

/** Reads every frame, as the peers do. */
function ours(name: string): Peer {
  return async () => {
    const { readAtoms } = await loadFormats();
    return async (bytes) => {
      const file = await readAtoms(bytes, { name });
      let atoms = (await file.frame(0)).count;
      const frames = await file.frameCount();
      for (let index = 1; index < frames; index++) atoms += (await file.frame(index)).count;
      file.close();
      return atoms;
    };
  };
}

/** A sample is at least this many atoms, so that a small file is read many times in it. */
const SAMPLE_ATOMS = 100_000;
/** Milliseconds for one contender in one row. */
const BUDGET = 1200;
let latest: { key: string; bytes: Uint8Array } | undefined;

function rowOf(format: Case, atoms: number, isLarge: boolean): Row {
  const name = `${format.name}, ${atoms.toLocaleString('en-US')} atoms`;
  const repeats = Math.min(100, Math.ceil(SAMPLE_ATOMS / atoms));
  const measure =
    (peer: Peer): Measure =>
    async () => {
      if (latest?.key !== name)
        latest = { key: name, bytes: await format.write(proteinInWater(atoms)) };
      const { bytes } = latest;
      const read = await peer();
      const samples = await timeRuns(
        async () => {
          for (let repeat = 0; repeat < repeats; repeat++) {
            const found = await read(bytes);
            if (!(found >= atoms)) throw new Error(`it read ${found} of ${atoms} atoms`);
          }
        },
        { budget: BUDGET },
      );
      return samples.map((sample) => sample / repeats);
    };
  const peers = Object.entries(format.peers).map(([peer, load]) => [peer, measure(load)]);
  const targets =
    format.headline && isLarge ? { must: 4, goal: 10 } : { must: isLarge ? 2 : 1, goal: 4 };
  return { name, ours: measure(ours(format.file)), peers: Object.fromEntries(peers), ...targets };
}

export const suite: Suite = {
  name: 'Reading atoms',
  rows: CASES.flatMap((format) =>
    (format.sizes ?? (format.headline ? HEADLINE_SIZES : SIZES)).map((atoms, at) =>
      rowOf(format, atoms, at === 0),
    ),
  ),
};
