import { ReadError } from '../../read-error.ts';
import type { AtomFrame, Column, Vec3 } from '../../types.ts';
import { atomicNumber } from '../elements.ts';
import { guessElement, GUESSED_ELEMENTS } from '../guess-element.ts';
import type { AtomContext } from '../reader.ts';
import { dropBlankColumns } from '../table/columns.ts';
import { cifNumber, type CifBlock } from './cif-block.ts';

/** A place, and the row of the file's loop that describes what is there. */
export interface Site {
  row: number;
  at: Vec3;
}

const LARGEST = 1e30;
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
): Site[] {
  const axes = keys.map((key) => block.items.get(key)?.values ?? []);
  const place = { file, line: block.items.get(keys[0])?.line };
  return axes[0].flatMap((_, row) => {
    const words = axes.map((values) => values[row]);
    // Databases list hydrogens that were never located in this way.
    if (words.every((word) => word === '')) {
      context.warn('Sites without coordinates were left out.');
      return [];
    }
    const at = words.map((word) => cifNumber(word ?? '')) as Vec3;
    const bad = at.findIndex((value) => !(Math.abs(value) < LARGEST));
    if (bad < 0) return [{ row, at }];
    const found = words[bad] ? JSON.stringify(words[bad].slice(0, 40)) : 'nothing';
    const reason = `expected a number for ${keys[bad]} in row ${row + 1} of this loop but found ${found}`;
    throw new ReadError('malformed', reason, place);
  });
}

/** A frame of Cartesian sites, with the other columns of the category that starts with `prefix`. */
export function siteFrame(
  block: CifBlock,
  prefix: string,
  sites: Site[],
  context: AtomContext,
): AtomFrame {
  const rows = Uint32Array.from(sites, ({ row }) => row);
  const positions = new Float32Array(3 * sites.length);
  sites.forEach(({ at }, atom) => positions.set(at, 3 * atom));
  const labels = block.values(`${prefix}label`, `${prefix}atom_id`, `${prefix}label_atom_id`);
  const symbols = block.values(`${prefix}type_symbol`);
  const listed = Math.max(labels.length, symbols.length);
  const elements = Array.from({ length: listed }, (_, row) =>
    elementOf(symbols[row], labels[row], context),
  );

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
    if (name === 'type_symbol' && values.every((symbol) => atomicNumber(symbol))) continue;
    const shared = SHARED_NAMES.get(name);
    columns.push([
      shared ?? tag.slice(prefix.length),
      columnOf(values, rows, shared !== undefined),
    ]);
  }
  const frame: AtomFrame = {
    count: sites.length,
    positions,
    origin: [0, 0, 0],
    elements: new Uint8Array(rows.length).map((_, atom) => elements[rows[atom]]),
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
  if (!isText && values.every((value) => !value || /^[-+.\d]/.test(value))) {
    const numbers = values.map(cifNumber);
    if (numbers.every((number, row) => !Number.isNaN(number) || !values[row])) {
      return new Float32Array(rows.length).map((_, atom) => numbers[rows[atom]]);
    }
  }
  const codes = new Map<string, number>();
  const codeOf = (row: number): number => {
    const text = values[row] ?? '';
    return codes.get(text) ?? codes.set(text, codes.size).size - 1;
  };
  return { codes: rows.map(codeOf), labels: [...codes.keys()] };
}
