// Short cuts through V3000 entries that have no options, where atoms are numbered from 1.
import { rowPattern, shortCut, type ShortCut } from '../../io/row-blocks.ts';
import type { Scanner } from '../../io/scanner.ts';
import { AROMATIC } from '../bond-list.ts';
import { ELEMENT_SYMBOLS } from '../elements.ts';
import { LARGEST } from '../table/position-store.ts';
import type { Molecule } from './molecule.ts';

/** After `M  V30`: a number, a symbol, x, y, z and a mapping. */
const ATOM = rowPattern(8, [['M'], ['V30'], [], ELEMENT_SYMBOLS.with(0, '')]);
/** After `M  V30`: a number, a type and two atoms. */
const BOND = rowPattern(6, [['M'], ['V30']]);

export function usualAtoms(scanner: Scanner, molecule: Molecule): ShortCut {
  return shortCut(scanner, ATOM, (values, rows) => {
    molecule.reserveAtoms(rows);
    const taken = copyAtoms(values, rows, molecule.positions, molecule.elements, molecule.atoms);
    if (taken) molecule.atoms += rows;
    return taken;
  });
}

export function usualBonds(scanner: Scanner, molecule: Molecule): ShortCut {
  return shortCut(scanner, BOND, (values, rows) => {
    molecule.reserveBonds(rows);
    const { pairs, orders, bonds, atoms } = molecule;
    const taken = copyBonds(values, rows, pairs, orders, bonds, atoms);
    if (taken) molecule.bonds += rows;
    return taken;
  });
}

function copyAtoms(
  values: Float64Array,
  rows: number,
  positions: Float32Array,
  elements: Uint8Array,
  first: number,
): boolean {
  for (let row = first, at = 0; row < first + rows; row++, at += 8) {
    const x = (positions[3 * row] = values[at + 4]);
    const y = (positions[3 * row + 1] = values[at + 5]);
    const z = (positions[3 * row + 2] = values[at + 6]);
    if (values[at + 2] !== row + 1 || Math.abs(x) + Math.abs(y) + Math.abs(z) > LARGEST)
      return false;
    elements[row] = values[at + 3];
  }
  return true;
}

function copyBonds(
  values: Float64Array,
  rows: number,
  pairs: Uint32Array,
  orders: Uint8Array,
  first: number,
  atoms: number,
): boolean {
  for (let bond = first, at = 0; bond < first + rows; bond++, at += 6) {
    const type = values[at + 3];
    const a = values[at + 4] | 0;
    const b = values[at + 5] | 0;
    if (a !== values[at + 4] || b !== values[at + 5]) return false;
    if (a < 1 || b < 1 || a > atoms || b > atoms) return false;
    pairs[2 * bond] = a - 1;
    pairs[2 * bond + 1] = b - 1;
    orders[bond] = type >= 1 && type <= AROMATIC ? type : 1;
  }
  return true;
}
