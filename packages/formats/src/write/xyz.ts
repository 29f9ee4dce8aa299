import { ELEMENT_SYMBOLS } from '../atoms/elements.ts';
import { concatBytes } from '../io/growable.ts';
import type { AtomFrame } from '../types.ts';
import { chosenRows } from './chosen.ts';

/** Lines are encoded in blocks, since the whole may be longer than a string can be. */
const BLOCK_ROWS = 8192;

/** An extended XYZ of the chosen atoms, or all, with the cell and any `id`, `type` and `label`. */
export function writeXyz(
  frame: Pick<AtomFrame, 'positions'> & Partial<AtomFrame>,
  { atoms }: { atoms?: Iterable<number> } = {},
): Uint8Array<ArrayBuffer> {
  const { positions, origin = [0, 0, 0], elements, cell, columns = {} } = frame;
  const rows = chosenRows(atoms, frame.count ?? positions.length / 3, 'atom');
  const extras = ['id', 'type', 'label'].flatMap((name) => {
    const values = columns[name];
    return values && !('codes' in values) ? [{ name, values }] : [];
  });
  const comment = [
    cell && `Lattice="${cell.vectors.flat().join(' ')}"`,
    cell?.origin.some(Boolean) && `Origin="${cell.origin.join(' ')}"`,
    cell?.periodic && `pbc="${cell.periodic.map((repeats) => (repeats ? 'T' : 'F')).join(' ')}"`,
    `Properties=species:S:1:pos:R:3${extras.map(({ name }) => `:${name}:I:1`).join('')}`,
  ];

  const encoder = new TextEncoder();
  const blocks = [encoder.encode(`${rows.length}\n${comment.filter(Boolean).join(' ')}\n`)];
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    let text = '';
    for (const row of rows.subarray(start, start + BLOCK_ROWS)) {
      text += elements?.[row] ? ELEMENT_SYMBOLS[elements[row]] : 'X';
      for (let axis = 0; axis < 3; axis++)
        text += ` ${(origin[axis] + positions[3 * row + axis]).toFixed(6)}`;
      for (const { values } of extras) text += ` ${values[row]}`;
      text += '\n';
    }
    blocks.push(encoder.encode(text));
  }
  return concatBytes(blocks) as Uint8Array<ArrayBuffer>;
}
