import { atomicNumber, COVALENT_RADII, ELEMENT_SYMBOLS } from '@facetry/formats/atoms/elements.ts';
import type { TextColumn } from '@facetry/formats';
import type { BondSettings } from '../atom-settings.ts';
import { kindsOf } from './kinds.ts';
import { checkLength } from './radii.ts';
import type { Structure } from './structure.ts';

/** Added to the two covalent radii, in Å. */
const TOLERANCE = 0.4;
/** Atoms closer than this, in Å, are two places of one atom. */
const SHORTEST = 0.4;
const MOST_KINDS = 2048;

const elementsOf = (symbols: string): number[] => symbols.split(' ').map(atomicNumber);
const ANIONS = elementsOf('N O F S Cl Se Br I');
/** What a metal binds even among anions. */
const LIGANDS = [...ANIONS, ...elementsOf('H C Te')];
const NON_METALS = [...LIGANDS, ...elementsOf('B Si P As')];

/** Whether a third of the atoms are anions, as in an oxide or a salt. */
function isIonic(elements: Uint8Array): boolean {
  const anion = Uint8Array.from({ length: 256 }, (_, element) => +ANIONS.includes(element));
  let anions = 0;
  for (let row = 0; row < elements.length; row++) anions += anion[elements[row]];
  return 3 * anions >= elements.length;
}

/** Cations have large covalent radii, which would join them to each other past the anions. */
function usualCutoff(a: number, b: number, ionic: boolean): number {
  const repels = (p: number, q: number): boolean => !NON_METALS.includes(p) && !LIGANDS.includes(q);
  if (ionic && (repels(a, b) || repels(b, a))) return 0;
  return (COVALENT_RADII[a] ?? 0) + (COVALENT_RADII[b] ?? 0) + TOLERANCE;
}

/** Which pairs of atoms are bonded, by their kinds and their distance. */
export class BondRule {
  /** The greatest cutoff. */
  readonly longest: number;
  readonly #codes: TextColumn['codes'];
  readonly #kindCount: number;
  readonly #squares: Float64Array;
  readonly #least: number;
  /** Alternate locations, and the code of an atom that has only one. */
  readonly #locations?: TextColumn['codes'];
  readonly #unplaced: number = -1;

  /** `spacing` gives the distance between neighbours, for atoms of no known element. */
  constructor(structure: Structure, cutoff: BondSettings['cutoff'], spacing: () => number) {
    // Only cutoffs by pair can tell types apart.
    const { codes, kinds } = kindsOf(
      typeof cutoff === 'object' ? structure : { ...structure, columns: {} },
    );
    if (kinds.length > MOST_KINDS) {
      throw new Error(`Cutoffs by pair serve at most ${MOST_KINDS} types, not ${kinds.length}.`);
    }
    const names = kinds.map(({ element, type }) => [type, ELEMENT_SYMBOLS[element]]);
    const byPair = new Map(typeof cutoff === 'object' ? Object.entries(cutoff) : []);
    const { elements } = structure;
    const ionic = cutoff === undefined && !!elements && isIonic(elements);
    const cutoffOf = (a: number, b: number): number => {
      if (typeof cutoff === 'number') return cutoff;
      if (!cutoff && !elements) return 1.2 * spacing();
      if (!cutoff) return usualCutoff(kinds[a].element, kinds[b].element, ionic);
      const keys = names[a].flatMap((p) => names[b].flatMap((q) => [`${p}-${q}`, `${q}-${p}`]));
      return byPair.get(keys.find((key) => byPair.has(key)) ?? '') ?? 0;
    };
    const count = (this.#kindCount = kinds.length);
    this.#codes = codes;
    this.#squares = new Float64Array(count * count).map(
      (_, at) => checkLength(cutoffOf(Math.floor(at / count), at % count), 'A bond cutoff') ** 2,
    );
    this.longest = Math.sqrt(this.#squares.reduce((a, b) => Math.max(a, b), 0));
    this.#least = cutoff === undefined && elements ? SHORTEST ** 2 : 0;
    const { altLoc } = structure.columns;
    if (altLoc && 'labels' in altLoc) {
      this.#locations = altLoc.codes;
      this.#unplaced = altLoc.labels.indexOf('');
    }
  }

  /** `square` is the square of their distance. */
  joins(a: number, b: number, square: number): boolean {
    const most = this.#squares[this.#codes[a] * this.#kindCount + this.#codes[b]];
    if (square > most || square <= this.#least) return false;
    const locations = this.#locations;
    if (!locations || locations[a] === locations[b]) return true;
    return locations[a] === this.#unplaced || locations[b] === this.#unplaced;
  }
}
