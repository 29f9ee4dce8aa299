import type { AtomFrame, Bonds } from '../../types.ts';
import { AROMATIC, BondList } from '../bond-list.ts';
import type { AtomContext } from '../reader.ts';
import { isText } from '../table/columns.ts';
import { cifNumber, type CifBlock } from './cif-block.ts';

/** In Å. It covers lengths and coordinates that were rounded to two decimals and three. */
const TOLERANCE = 0.03;
/** Bounds the work on a file that lists far more than any crystal has. */
const MOST_PAIRS = 200_000_000;
const ORDERS = new Map([
  ['D', 2],
  ['T', 3],
  ['A', AROMATIC],
]);

/**
 * The `geom_bond` list, repeated by symmetry: each pair of images of its two sites that lie at the
 * stated length. A bond through a face of the cell has only one end in the frame.
 */
export function crystalBonds(
  block: CifBlock,
  { positions, columns }: AtomFrame,
  context: AtomContext,
): Bonds | undefined {
  const [firsts, seconds, lengths] = ['atom_site_label_1', 'atom_site_label_2', 'distance'].map(
    (key) => block.values(`geom_bond_${key}`),
  );
  const types = block.values('ccdc_geom_bond_type');
  const { name } = columns;
  if (firsts.length === 0 || !isText(name)) return undefined;
  const images = new Map(name.labels.map((label): [string, number[]] => [label, []]));
  name.codes.forEach((code, row) => images.get(name.labels[code])!.push(row));

  const bonds = new BondList();
  const joined = new Set<number>();
  let pairs = 0;
  firsts.forEach((first, at) => {
    const [from = [], to = []] = [images.get(first), images.get(seconds[at])];
    const length = cifNumber(lengths[at] ?? '');
    pairs += from.length * to.length;
    if (from.length * to.length === 0 || !(length > TOLERANCE) || pairs > MOST_PAIRS) {
      return context.warn(
        'Some listed bonds were left out; their sites or lengths may be missing.',
      );
    }
    for (const a of from) {
      for (const b of to) {
        if (Math.abs(distance(positions, a, b) - length) > TOLERANCE) continue;
        const key = Math.min(a, b) * name.codes.length + Math.max(a, b);
        if (!joined.has(key)) bonds.add(a, b, ORDERS.get(types[at]));
        joined.add(key);
      }
    }
  });
  return bonds.finish(false);
}

function distance(positions: Float32Array, a: number, b: number): number {
  let sum = 0;
  for (let axis = 0; axis < 3; axis++)
    sum += (positions[3 * a + axis] - positions[3 * b + axis]) ** 2;
  return Math.sqrt(sum);
}
