import type { AtomFrame, TextColumn } from '../types.ts';
import { atomicNumber } from './elements.ts';
import type { AtomContext } from './reader.ts';
import { isText } from './table/columns.ts';
import { cached, PairCache } from './table/pair-cache.ts';

export const GUESSED_ELEMENTS = 'Elements were guessed from atom names.';

/** Residues of only H, C, N, O, P and S, where CA is a carbon and HG a hydrogen. */
const ORGANIC_RESIDUE = new RegExp(
  '^([NC]?(ALA|ARG|AS[NPH]|CY[SXM2]|GL[NUYH]|HI[SDEP]|HS[DEP]|ILE|LEU|LY[SN]|MET|PHE|PRO|SER|THR|' +
    'TRP|TYR|VAL)[A-Z]?|HYP|SEP|TPO|PTR|MSE|ACE|NME|NMA|NH2|[DR]?[ACGTUI][35N]?|ADE|CYT|GUA|THY|URA|' +
    '[ACGU][MDT]P|NA[DGP]|NDP|FAD|FMN|HE[MC]|COA|HOH|WAT|SOL|H2O|DOD|TIP.*|T[345]P|SPC.?|' +
    '(PO|D[OPMSL])P[CEGSA]?|CHL1|CHOL)$',
);
/** Force fields' names for ions. */
const IONS: Record<string, number | undefined> = {
  SOD: 11,
  POT: 19,
  CLA: 17,
  CAL: 20,
  CES: 55,
  LIT: 3,
  RUB: 37,
  BAR: 56,
  CAD: 48,
};
/** CHARMM's fourth site of water, and the beads of Martini. Other such names start with no symbol. */
const NO_ATOM = /^(OM|BB|SC)$/;
const ORGANIC = /^[HCNOPS]/;

function lettersOf(text: string): string {
  return /[a-z]+/i.exec(text)?.[0] ?? '';
}

/**
 * An atom's element from its name and residue, or 0. With `aligned`, the name has the padding of its
 * four PDB columns, where only two-letter symbols and four-letter names start in the first.
 */
export function guessElement(name: string, residue = '', aligned = false): number {
  const written = lettersOf(name);
  const letters = written.toUpperCase();
  const group = residue.trim().toUpperCase();
  // Only a bare T is tritium, and DU starts the names of dummies.
  const one = /^(T.|DU)/.test(letters) ? 0 : atomicNumber(letters.slice(0, 1));
  const two = atomicNumber(letters.slice(0, 2));
  const ion = lettersOf(group);
  if (ORGANIC_RESIDUE.test(group)) {
    if (/^(SE|FE|MG)$/.test(letters)) return two;
    return NO_ATOM.test(letters) ? 0 : one;
  }
  if (letters === ion || ion === 'ION') return IONS[letters] ?? (atomicNumber(letters) || one);
  if (/^[A-Z][a-z]/.test(written) && two) return two;
  if (/^(CL|BR)$/.test(letters)) return two;
  if (aligned && name.trim().length < 4) return /^[a-z]/i.test(name) ? two || one : one || two;
  if (/^S[IE]$/.test(letters)) return two;
  return ORGANIC.test(letters) ? one : two || one;
}

/** The elements of labels such as Fe, FE, C12, O2- or, where others show them to be names, CA. */
export function elementsOfLabels(labels: string[], context: Pick<AtomContext, 'warn'>): number[] {
  const stated = labels.map((label) => atomicNumber(/^[a-z]*/i.exec(label)![0]));
  if (stated.every(Boolean)) return stated;
  const guessed = labels.map((label) => guessElement(label));
  const areNames = guessed.some((element, at) => element && !stated[at]);
  const elements = areNames ? guessed : stated;
  if (areNames) context.warn(GUESSED_ELEMENTS);
  const unknown = labels.find((_, at) => !elements[at]);
  if (unknown !== undefined) context.warn(`The label "${unknown.slice(0, 20)}" names no element.`);
  return elements;
}

/** Fills in the unknown elements of a frame from its `name` and `residue` columns. */
export function guessElements(frame: AtomFrame, context: AtomContext): void {
  const { name, residue } = frame.columns;
  const { elements } = frame;
  if (!isText(name) || !elements.includes(0)) return;
  const group = isText(residue) ? residue : { codes: new Uint8Array(frame.count), labels: [''] };
  // All organic residues guess alike, so the first stands for them.
  const organic = group.labels.map((label) => ORGANIC_RESIDUE.test(label.toUpperCase()));
  const first = organic.indexOf(true);
  const kinds = Int32Array.from(organic, (is, code) => (is ? first : code));
  const cache = new PairCache((a, b) => guessElement(name.labels[a], group.labels[b]));
  for (
    let row = 0;
    (row = fillKnown(elements, row, name.codes, group.codes, kinds, cache.slots)) >= 0;
  ) {
    cache.get(name.codes[row], kinds[group.codes[row]]);
  }
  context.warn(GUESSED_ELEMENTS);
}

/** Gives the first row from `start` on whose guess is yet to be made, or -1. */
function fillKnown(
  elements: Uint8Array,
  start: number,
  names: TextColumn['codes'],
  residues: TextColumn['codes'],
  kinds: Int32Array,
  guesses: Int32Array,
): number {
  for (let row = start; row < elements.length; row++) {
    const element = elements[row] || cached(guesses, names[row], kinds[residues[row]]);
    if (element < 0) return row;
    elements[row] = element;
  }
  return -1;
}
