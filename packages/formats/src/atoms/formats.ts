import { hasMagic, type BuiltInFormat, type Head, type Match } from '../io/format.ts';

/** It cannot end among its digits, or a pattern that fails would try every place in each. */
const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[ed][-+]?\d+)?(?![\d.])`;
/** Blanks within a line, and a line's end with any blank lines after it. */
const GAP = String.raw`[^\S\n]+`;
const NEXT = String.raw`[^\n]*\n\s*`;
const TRIPLE = `${NUMBER}${GAP}${NUMBER}${GAP}${NUMBER}`;
const OPTIONAL_TITLE = String.raw`(?:\S${NEXT})?`;

function pattern(source: string, flags = 'i'): RegExp {
  return new RegExp(source, flags);
}

/** A signature from a pattern that proves the format and one that only fits it. */
function text(proof: RegExp, hint?: RegExp): (head: Head) => Match {
  return (head) => (proof.test(head.text) ? 'yes' : hint?.test(head.text) ? 'maybe' : 'no');
}

const EXTENDED_XYZ = /^\s*\d+[^\S\n]*\n\s*(?:\S[^\n]*?)?\b(?:Lattice|Properties)\s*=/i;
const XYZ = pattern(
  String.raw`^\s*\d+(?:${GAP}[a-z][^\n]*|[^\S\n]*)\n\s*${OPTIONAL_TITLE}[a-z]\S*${GAP}${TRIPLE}\s`,
);
const NUMBERED_XYZ = pattern(String.raw`^\s*\d+[^\S\n]*\n\s*${OPTIONAL_TITLE}\d+${GAP}${TRIPLE}\s`);
const CIF = /^[^\S\n]*data_[^]*?^[^\S\n]*(?:_\w|loop_)/im;
const MACROMOLECULAR =
  /^[^\S\n]*_(?:entry\.id|entity\.|struct\.|pdbx_|atom_site\.(?:cartn|group))/im;
/** A scale, three vectors, perhaps symbols, and counts. */
const VASP = String.raw`^\s*${OPTIONAL_TITLE}${NUMBER}${NEXT}(?:${TRIPLE}${NEXT}){3}(?:[a-z]${NEXT}){0,6}(?:\d+(?:${GAP}\d+)*[^\S\n]*(?:[!#][^\n]*)?\n\s*){1,6}`;
const XDATCAR = pattern(String.raw`${VASP}\w+${GAP}configuration`);
const POSCAR = pattern(`${VASP}[sdck]`);
const MOLFILE = /^[ \d]{6}[^\n]*V[23]000[^\S\n]*$/im;

export interface BuiltInAtomFormat extends BuiltInFormat {
  /** Set where the file holds only positions, and another must name the atoms. */
  needsTopology?: boolean;
}

export const ATOM_FORMATS: readonly BuiltInAtomFormat[] = (
  [
    {
      name: 'xyz',
      extensions: ['xyz'],
      signature: (head) => (EXTENDED_XYZ.test(head.text) ? 'no' : text(XYZ, NUMBERED_XYZ)(head)),
    },
    { name: 'extxyz', extensions: ['extxyz', 'xyz', 'exyz'], signature: text(EXTENDED_XYZ) },
    {
      name: 'mmcif',
      extensions: ['cif', 'mmcif', 'pdbx'],
      signature: (head) => (MACROMOLECULAR.test(head.text) && CIF.test(head.text) ? 'yes' : 'no'),
    },
    { name: 'cif', extensions: ['cif'], signature: text(CIF, /^(?:#[^\n]*\n\s*){8}|^#\\#CIF/) },
    {
      name: 'bcif',
      extensions: ['bcif'],
      signature(head) {
        const isMap = head.bytes[0] >> 4 === 8 || head.bytes[0] === 0xde;
        return isMap && head.text.includes('dataBlocks') ? 'yes' : 'no';
      },
    },
    {
      name: 'pdb',
      extensions: ['pdb', 'ent'],
      fileNames: /\.pdb\d+$/i,
      signature: text(
        /^[^\S\n]*(?:ATOM[ \d]{2}|HETATM).{24}[ \d-]{4}\.\d{3}|^HEADER {4}.*\n(?:[^]*\n)?(?:TITLE|COMPND|REMARK) /m,
        /^[^\S\n]*(?:ATOM|HETATM|HEADER|REMARK|CRYST1|MODEL)\b/m,
      ),
    },
    {
      name: 'gro',
      extensions: ['gro'],
      signature: text(
        pattern(
          String.raw`^\s*${OPTIONAL_TITLE}\d+[^\S\n]*\n\s*\d{1,5}.{10}[ \d]{4}\d(?:[ \d-]{4}\.\d+){2}`,
        ),
      ),
    },
    {
      name: 'lammps-dump',
      extensions: ['dump', 'lammpstrj', 'lammpsdump'],
      fileNames: /(^|[/\\])dump\.[^/\\]*$/i,
      signature: text(/^\s*ITEM: /),
    },
    {
      name: 'lammps-data',
      extensions: ['data', 'lmp', 'lammps', 'lmpdat'],
      signature(head) {
        if (!/^[^\S\n]*\d+[^\S\n]+atoms\b/m.test(head.text)) return 'no';
        return /\s(?:xlo\s+xhi|avec|atom\s+types)\b/.test(head.text) ? 'yes' : 'no';
      },
    },
    { name: 'xdatcar', extensions: ['xdatcar'], fileNames: /XDATCAR/i, signature: text(XDATCAR) },
    {
      name: 'poscar',
      extensions: ['poscar', 'contcar', 'vasp'],
      fileNames: /POSCAR|CONTCAR/i,
      signature: (head) => (POSCAR.test(head.text) && !XDATCAR.test(head.text) ? 'yes' : 'no'),
    },
    { name: 'sdf', extensions: ['sdf', 'sd'], signature: text(MOLFILE, /^(?:M {2}END|\$\$\$\$)/m) },
    { name: 'mol', extensions: ['mol', 'mdl'], signature: text(MOLFILE, /^M {2}END/m) },
    {
      name: 'dcd',
      extensions: ['dcd'],
      needsTopology: true,
      signature: (head) => (hasMagic(head, 'CORD', 4) || hasMagic(head, 'CORD', 8) ? 'yes' : 'no'),
    },
    {
      name: 'xtc',
      extensions: ['xtc'],
      needsTopology: true,
      signature(head) {
        const magic = hasMagic(head, '\0\0\x07\xcb') || hasMagic(head, '\0\0\x07\xe7');
        return magic ? 'yes' : 'no';
      },
    },
    { name: 'psf', extensions: ['psf'], signature: text(/^\s*PSF\b[^]*!NTITLE/) },
  ] satisfies Omit<BuiltInAtomFormat, 'family'>[]
).map((format) => ({ ...format, family: 'atoms' }));
