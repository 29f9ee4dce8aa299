import type { Scanner } from '../../io/scanner.ts';
import type { AtomContext } from '../reader.ts';
import { isNumeric } from '../table/lines.ts';

/** The columns after the id, as the manual of `read_data` lists them. */
const STYLES = new Map(
  Object.entries({
    atomic: 'type x y z',
    full: 'mol type q x y z',
    molecular: 'mol type x y z',
    charge: 'type q x y z',
    sphere: 'type diameter density x y z',
    dipole: 'type q x y z mux muy muz',
    amoeba: 'mol type q x y z',
    angle: 'mol type x y z',
    body: 'type bodyflag mass x y z',
    bond: 'mol type x y z',
    'bpm/sphere': 'mol type diameter density x y z',
    dielectric: 'type q x y z mux muy muz area ed em epsilon curvature',
    dpd: 'type theta x y z',
    edpd: 'type edpd_temp edpd_cv x y z',
    electron: 'type q espin eradius x y z',
    ellipsoid: 'type ellipsoidflag density x y z',
    granular: 'type diameter density x y z',
    hybrid: 'type x y z',
    line: 'mol type lineflag density x y z',
    mdpd: 'type rho x y z',
    peri: 'type volume density x y z',
    smd: 'type mol volume mass kradius cradius x0 y0 z0 x y z',
    sph: 'type rho esph cv x y z',
    spin: 'type x y z spx spy spz sp',
    tdpd: 'type x y z',
    template: 'type mol template_index template_atom x y z',
    tri: 'mol type triangleflag density x y z',
    wavepacket: 'type q espin eradius etag cs_re cs_im x y z',
  }).map(([style, names]) => [style, ['id', ...names.split(' ')]]),
);
/** Those that a file without a style may have, the likeliest first. */
const COMMON = [...STYLES.keys()].slice(0, 6);
/** Those whose rows go on with columns that the file does not name. */
const OPEN_ENDED = ['hybrid', 'tdpd'];
const IMAGE_FLAGS = ['ix', 'iy', 'iz'];

export interface StyleClues {
  /** The comment after "Atoms". */
  hint: string;
  /** The words of the first rows. */
  rows: string[][];
  types: number;
}

/** The names of the columns of an Atoms section. */
export function columnsOf(clues: StyleClues, scanner: Scanner, context: AtomContext): string[] {
  const { atomStyle } = context;
  const width = clues.rows[0]?.length ?? 0;
  const named = (atomStyle ?? clues.hint).split(/\s/, 1)[0].replace(/\/(kk.*|omp|gpu)$/, '');
  if (atomStyle !== undefined && !STYLES.has(named)) {
    throw new TypeError(`atomStyle must be one of ${[...STYLES.keys()].join(', ')}.`);
  }
  if (OPEN_ENDED.includes(named)) {
    const names = STYLES.get(named)!;
    return Array.from({ length: Math.max(width, 5) }, (_, at) => names[at] ?? `column${at + 1}`);
  }
  const stated = sized(named, width);
  if (stated) return stated;
  if (atomStyle !== undefined) scanner.fail(`${width} values are no row of atom style ${named}`);

  const fitting = COMMON.filter((style) => fits(sized(style, width), clues));
  if (fitting.length === 0) {
    scanner.fail('the atom style cannot be told from the rows; give the atomStyle option');
  }
  const [style] = fitting;
  if (width > 5 || STYLES.has(named)) {
    context.warn(
      `The atom style was taken to be ${style}; if it is not, set the atomStyle option.`,
    );
  }
  return sized(style, width)!;
}

function sized(style: string, width: number): string[] | undefined {
  const names = STYLES.get(style);
  if (names?.length === width - 3) return [...names, ...IMAGE_FLAGS];
  return names?.length === width ? names : undefined;
}

function fits(names: string[] | undefined, { rows, types }: StyleClues): boolean {
  const suits = (word: string, at: number): boolean => {
    const name = names![at];
    if (name !== 'type') return !/^(id|mol|i[xyz])$/.test(name) || /^[-+]?\d+$/.test(word);
    return !isNumeric(word) || (/^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= types);
  };
  return names !== undefined && rows.every((words) => words.every(suits));
}
