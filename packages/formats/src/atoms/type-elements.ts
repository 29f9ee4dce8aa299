import type { AtomFrame, Column, NumberColumn } from '../types.ts';
import { atomicNumber, ELEMENT_MASSES, ELEMENT_SYMBOLS } from './elements.ts';
import type { AtomContext, TypeElements } from './reader.ts';
import { isText, numbersOf, rowsOf } from './table/columns.ts';

/** What a file says about its numbered types, by type. */
export interface TypeFacts {
  masses?: Map<string, number>;
  labels?: Map<string, string>;
}

const CARBON = 6;
/** More types than this are no chemistry, and get no elements. */
const MOST_TYPES = 2 ** 16;
const HEAVIEST_IN_USE = 96;

/** The element that weighs this much, or 0. It is strict enough to tell CH₂ from N. */
export function elementOfMass(mass: number): number {
  let best = 0;
  let gap = 0.001 * mass + 0.004;
  for (let element = 1; element <= HEAVIEST_IN_USE; element++) {
    const off = Math.abs(ELEMENT_MASSES[element] - mass);
    if (off < gap) [best, gap] = [element, off];
  }
  return best;
}

/** A mass of exactly 1 is hydrogen only among other elements; else it means reduced units. */
function elementsOfMasses(masses: number[]): number[] {
  const elements = masses.map((mass) => (mass === 1 ? 1 : elementOfMass(mass)));
  const real = elements.every(Boolean) && elements.some((element) => element >= CARBON);
  return masses.includes(1) && !real ? masses.map(() => 0) : elements;
}

function mapped(mapping: TypeElements | undefined, type: string | undefined): number | undefined {
  if (!mapping || type === undefined) return undefined;
  const key = Array.isArray(mapping) ? String(Number(type) - 1) : type;
  if (!Object.hasOwn(mapping, key)) return undefined;
  const given = (mapping as Record<string, string | number>)[key];
  const element = typeof given === 'string' ? atomicNumber(given) : given;
  if (element > 0 && ELEMENT_SYMBOLS[element]) return element;
  throw new TypeError(`typeElements gives "${given}" for type ${type}, which is no element.`);
}

interface Kinds {
  /** Each row's code. */
  codes: NumberColumn;
  /** The values in use, each with its code and first row. */
  kinds: { name: string; code: number; row: number }[];
}

function kindsOf(column: Column): Kinds {
  const values = rowsOf(column);
  if (isText(column) || values instanceof Uint8Array) {
    const firsts = new Int32Array(isText(column) ? column.labels.length : 256);
    findFirstRows(values, firsts);
    const used = [...firsts.keys()].filter((code) => firsts[code] > 0);
    const nameOf = (code: number): string => (isText(column) ? column.labels[code] : `${code}`);
    return {
      codes: values,
      kinds: used.map((code) => ({ name: nameOf(code), code, row: firsts[code] - 1 })),
    };
  }
  const codes = new Uint32Array(values.length);
  const kinds: Kinds['kinds'] = [];
  const places = new Map<number, number>();
  for (let row = 0; row < values.length; row++) {
    if (!places.has(values[row])) {
      if (kinds.length === MOST_TYPES) return { codes, kinds: [] };
      places.set(values[row], kinds.length);
      kinds.push({ name: `${values[row]}`, code: kinds.length, row });
    }
    codes[row] = places.get(values[row])!;
  }
  return { codes, kinds };
}

/** Rows count from 1 here, so that 0 is a code without any. */
function findFirstRows(codes: NumberColumn, firsts: Int32Array): void {
  for (let row = codes.length; row > 0; row--) firsts[codes[row - 1]] = row;
}

/**
 * Sets elements from the `type` column: by the caller's mapping, else as the frame has them, else
 * by mass, else by a label that is a symbol. A type's number is never taken for an atomic number.
 */
export function applyTypes(frame: AtomFrame, context: AtomContext, facts: TypeFacts = {}): void {
  const { elements, columns } = frame;
  const { typeElements } = context;
  const types = columns.type ?? columns.mass;
  if (!types || (!typeElements && !elements.includes(0))) return;
  const { codes, kinds } = kindsOf(types);
  const rowMasses = numbersOf(columns.mass);
  const byMass = elementsOfMasses(
    kinds.map(({ name, row }) => facts.masses?.get(name) ?? rowMasses?.[row] ?? NaN),
  );

  const chosen = new Uint8Array(kinds.reduce((most, { code }) => Math.max(most, code + 1), 0));
  kinds.forEach(({ name, code, row }, at) => {
    const label = facts.labels?.get(name) ?? name;
    const given = mapped(typeElements, name) ?? mapped(typeElements, label);
    chosen[code] = given ?? 0;
    if (given || elements[row] || context.hasTopology) return;
    chosen[code] = byMass[at] || Math.max(0, ELEMENT_SYMBOLS.indexOf(label));
    context.warn(
      chosen[code]
        ? 'Elements were guessed from the masses or labels of the atom types.'
        : `Atom type "${name.slice(0, 20)}" has no element; give one with the typeElements option.`,
    );
  });
  if (!chosen.some(Boolean)) return;
  for (let row = 0; row < elements.length; row++) {
    elements[row] = chosen[codes[row]] || elements[row];
  }
}
