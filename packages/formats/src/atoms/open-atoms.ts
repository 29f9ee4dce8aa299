import { chooseFormat } from '../io/format.ts';
import type { Input } from '../io/input.ts';
import type { AtomFile } from '../types.ts';
import { runAtomReader } from './atom-file.ts';
import { readBinaryCif } from './cif/read-binary-cif.ts';
import { readCif } from './cif/read-cif.ts';
import { readDcd } from './dcd/read-dcd.ts';
import { ATOM_FORMATS } from './formats.ts';
import { readGro } from './gro/read-gro.ts';
import { readLammpsData } from './lammps/read-data.ts';
import { readLammpsDump } from './lammps/read-dump.ts';
import { readPdb } from './pdb/read-pdb.ts';
import { readPsf, refusePsf } from './psf/read-psf.ts';
import type { AtomContext, AtomReader, AtomSettings } from './reader.ts';
import { readSdf } from './sdf/read-sdf.ts';
import { withTopology, type Topology } from './topology.ts';
import { readPoscar, readXdatcar } from './vasp/read-vasp.ts';
import { readXtc } from './xtc/read-xtc.ts';
import { readXyz } from './xyz/read-xyz.ts';

export interface OpenAtomsOptions extends AtomSettings {
  /** The name of one of `ATOM_FORMATS`. */
  format: string;
  /** The file that names the atoms. Its format is detected here. */
  topology?: Input;
}

const READERS: Record<string, AtomReader> = {
  xyz: readXyz,
  extxyz: readXyz,
  pdb: readPdb,
  mmcif: readCif,
  cif: readCif,
  bcif: readBinaryCif,
  gro: readGro,
  'lammps-dump': readLammpsDump,
  'lammps-data': readLammpsData,
  poscar: readPoscar,
  xdatcar: readXdatcar,
  sdf: readSdf,
  mol: readSdf,
  dcd: readDcd,
  xtc: readXtc,
  psf: refusePsf,
};

/**
 * Opens a file of any built-in atom format. The result owns both inputs. This is the entry for a
 * worker to bundle.
 */
export async function openAtomFile(input: Input, options: OpenAtomsOptions): Promise<AtomFile> {
  const { format, topology } = options;
  const reader: AtomReader = async (_, context) => {
    if (topology) {
      const atoms = await readTopology(topology, context);
      const frames = await READERS[format](input, { ...context, hasTopology: true });
      return withTopology(frames, atoms, input.name);
    }
    if (ATOM_FORMATS.some(({ name, needsTopology }) => name === format && needsTopology)) {
      context.warn('The file holds only positions; give a topology to name its atoms.');
    }
    return READERS[format](input, context);
  };
  return runAtomReader(input, reader, options);
}

async function readTopology(input: Input, context: AtomContext): Promise<Topology> {
  try {
    const { name } = chooseFormat(input, ATOM_FORMATS).format;
    const reader = name === 'psf' ? readPsf : READERS[name];
    const file = await runAtomReader(input, reader, { ...context, format: name });
    const { count, elements, columns, bonds } = await file.frame(0);
    for (const warning of file.warnings) context.warn(`${input.name}: ${warning}`);
    return { file: input.name, count, elements, columns, bonds };
  } finally {
    input.close();
  }
}
