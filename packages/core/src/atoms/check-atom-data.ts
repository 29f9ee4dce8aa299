import type { AtomData } from './atom-settings.ts';
import { checkAtomCount } from './limits.ts';

/** Refuses arrays that do not fit together, and leaves out whatever else the object carries. */
export function checkAtomData(data: AtomData): AtomData {
  const { positions, origin, radii, colors, elements, columns, vectors, cell, bonds } = data;
  if (!(positions instanceof Float32Array) || positions.length % 3 !== 0) {
    throw new TypeError('data.positions must be a Float32Array with three numbers an atom.');
  }
  const count = positions.length / 3;
  checkAtomCount(count, 'data');
  const check = (name: string, array: ArrayLike<number> | undefined, each = 1): void => {
    if (array === undefined) return;
    if (!ArrayBuffer.isView(array)) throw new TypeError(`data.${name} must be a typed array.`);
    if (array.length === each * count) return;
    const found = `data.${name} has ${array.length} values`;
    throw new RangeError(`${found}, but ${count} atoms need ${each * count}.`);
  };
  if (colors && colors.BYTES_PER_ELEMENT !== 1) {
    throw new TypeError('data.colors must be a Uint8Array of sRGB triples from 0 to 255.');
  }
  check('radii', radii);
  check('colors', colors, 3);
  check('elements', elements);
  for (const [name, column] of Object.entries(columns ?? {})) {
    check(`columns.${name}`, 'labels' in column ? column.codes : column);
  }
  if (bonds && (bonds.pairs.length % 2 !== 0 || bonds.pairs.some((row) => !(row < count)))) {
    throw new RangeError(`data.bonds.pairs must hold two rows below ${count} for each bond.`);
  }
  return { positions, origin, radii, colors, elements, columns, vectors, cell, bonds };
}
