import { gather } from '../../io/gather.ts';
import { ReadError } from '../../read-error.ts';
import type { AtomFrame, Column } from '../../types.ts';
import { toVectors } from '../cell.ts';
import { atomicNumber } from '../elements.ts';
import { guessElement, GUESSED_ELEMENTS } from '../guess-element.ts';
import type { AtomContext } from '../reader.ts';
import { dropBlankColumns } from '../table/columns.ts';
import { LARGEST } from '../table/position-store.ts';
import { cifNumber, type CifBlock } from './cif-block.ts';

/** Places, each with the row of the file's loop that describes what is there. */
export interface Sites {
  rows: Uint32Array;
  coordinates: Float64Array;
}

const UNIT_VECTORS = toVectors([1, 0, 0, 0, 1, 0, 0, 0, 1]);
const COORDINATE = /^(fract|(pdbx_)?(model_)?cartn)_[xyz](_ideal)?$|^[xyz]$/;
const SHARED_NAMES = new Map([
  ['label', 'name'],
  ['atom_id', 'name'],
  ['label_atom_id', 'name'],
  ['comp_id', 'residue'],
  ['label_comp_id', 'residue'],
  ['disorder_group', 'altLoc'],
  ['id', 'serial'],
]);

/** The sites whose three coordinates stand under `keys`. */
export function siteCoordinates(
  block: CifBlock,
  keys: string[],
  file: string,
  context: AtomContext,
): Sites {
  const axes = keys.map((key) => block.items.get(key)?.values ?? []);
  const place = { file, line: block.items.get(keys[0])?.line };
  const flags = block.values('atom_site_calc_flag');
  const rows = new Uint32Array(axes[0].length);
  const coordinates = new Float64Array(3 * rows.length);
  let count = 0;
  for (let row = 0; row < rows.length; row++) {
    // Databases list hydrogens that were never located in these two ways.
    const blank = axes[0][row] === '' && axes[1][row] === '' && axes[2][row] === '';
    if (blank || (flags.length > 0 && flags[row] === 'dum' && isNowhere(axes, row))) {
      context.warn('Sites without coordinates were left out.');
      continue;
    }
    for (let axis = 0; axis < 3; axis++) {
      const word = axes[axis][row] ?? '';
      if (Math.abs((coordinates[3 * count + axis] = cifNumber(word))) < LARGEST) continue;
      const found = word ? JSON.stringify(word.slice(0, 40)) : 'nothing';
      const reason = `expected a number for ${keys[axis]} in row ${row + 1} of this loop but found ${found}`;
      throw new ReadError('malformed', reason, place);
    }
    rows[count++] = row;
  }
  return { rows: rows.subarray(0, count), coordinates };
}

function isNowhere(axes: string[][], row: number): boolean {
  return axes.every((values) => cifNumber(values[row] ?? '') === -1);
}

/** A frame of sites that count `basis`, with the other columns of the category that starts with `prefix`. */
export function siteFrame(
  block: CifBlock,
  prefix: string,
  { rows, coordinates: at }: Sites,
  context: AtomContext,
  basis = UNIT_VECTORS,
): AtomFrame {
  const positions = new Float32Array(3 * rows.length);
  for (let axis = 0; axis < 3; axis++) {
    const [a, b, c] = basis.map((vector) => vector[axis]);
    for (let i = 0; i < positions.length; i += 3)
      positions[i + axis] = at[i] * a + at[i + 1] * b + at[i + 2] * c;
  }
  const labels = block.values(`${prefix}label`, `${prefix}atom_id`, `${prefix}label_atom_id`);
  const symbols = block.values(`${prefix}type_symbol`);
  const stated = new Map([...new Set(symbols)].map((symbol) => [symbol, atomicNumber(symbol)]));
  const elements = new Uint8Array(Math.max(labels.length, symbols.length));
  for (let row = 0; row < elements.length; row++) {
    elements[row] = stated.get(symbols[row]) || elementOf(symbols[row], labels[row], context);
  }

  const columns: [string, Column][] = [];
  for (const [key, { tag, values }] of block.items) {
    const name = key.slice(prefix.length);
    // Other loops, such as that of magnetic moments, share the prefix.
    if (
      !key.startsWith(prefix) ||
      COORDINATE.test(name) ||
      /^(moment|fourier|displace|occ_)/.test(name)
    )
      continue;
    if (name === 'type_symbol' && [...stated.values()].every(Boolean)) continue;
    const shared = SHARED_NAMES.get(name);
    columns.push([
      shared ?? tag.slice(prefix.length),
      columnOf(values, rows, shared !== undefined),
    ]);
  }
  const frame: AtomFrame = {
    count: rows.length,
    positions,
    origin: [0, 0, 0],
    elements: gather(elements, 1, rows),
    columns: Object.fromEntries(columns),
    properties: block.properties,
  };
  dropBlankColumns(frame);
  return frame;
}

/** From a symbol such as Fe3+, else from a label such as Fe1, C12A, OH2 or Wat. */
function elementOf(symbol: string | undefined, label = '', context: AtomContext): number {
  const stated = atomicNumber(/^[a-z]*/i.exec(symbol ?? '')![0]);
  if (stated) return stated;
  const text = symbol || label;
  const whole = atomicNumber(/^[a-z]*/i.exec(text)![0]);
  // Ho and Co are metals, but HO1 is a hydroxyl's hydrogen.
  const element = /^wat/i.test(text) ? 8 : /^H[OE]/.test(text) ? 1 : whole || guessElement(text);
  context.warn(element ? GUESSED_ELEMENTS : `The label "${text.slice(0, 20)}" names no element.`);
  return element;
}

function columnOf(values: string[], rows: Uint32Array, isText: boolean): Column {
  const numbers = isText ? undefined : numbersOf(values);
  if (numbers) return gather(numbers, 1, rows);
  const known = new Map<string, number>();
  const codes = new Uint32Array(rows.length);
  // The images of a site follow each other.
  for (let atom = 0, row = -1, code = 0; atom < rows.length; atom++) {
    if (rows[atom] !== row) {
      const text = values[(row = rows[atom])] ?? '';
      code = known.get(text) ?? known.set(text, known.size).size - 1;
    }
    codes[atom] = code;
  }
  return { codes, labels: [...known.keys()] };
}

/** Nothing unless every value is a number or missing. */
function numbersOf(values: string[]): Float32Array | undefined {
  const numbers = new Float32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    numbers[row] = values[row] ? cifNumber(values[row]) : NaN;
    if (values[row] && Number.isNaN(numbers[row])) return undefined;
  }
  return numbers;
}
