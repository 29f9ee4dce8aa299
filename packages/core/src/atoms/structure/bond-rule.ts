import { COVALENT_RADII, ELEMENT_SYMBOLS } from '@facetry/formats/atoms/elements.ts';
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
    const covalent = (kind: number): number => COVALENT_RADII[kinds[kind].element] ?? 0;
    const cutoffOf = (a: number, b: number): number => {
      if (typeof cutoff === 'number') return cutoff;
      if (!cutoff)
        return structure.elements ? covalent(a) + covalent(b) + TOLERANCE : 1.2 * spacing();
      const keys = names[a].flatMap((p) => names[b].flatMap((q) => [`${p}-${q}`, `${q}-${p}`]));
      return byPair.get(keys.find((key) => byPair.has(key)) ?? '') ?? 0;
    };
    const count = (this.#kindCount = kinds.length);
    this.#codes = codes;
    this.#squares = new Float64Array(count * count).map(
      (_, at) => checkLength(cutoffOf(Math.floor(at / count), at % count), 'A bond cutoff') ** 2,
    );
    this.longest = Math.sqrt(this.#squares.reduce((a, b) => Math.max(a, b), 0));
    this.#least = cutoff === undefined && structure.elements ? SHORTEST ** 2 : 0;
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
