import { ELEMENT_SYMBOLS } from '../atoms/elements.ts';
import { concatBytes } from '../io/growable.ts';
import type { AtomFrame } from '../types.ts';
import { chosenRows } from './chosen.ts';
import { MOST_BYTES, writeAscii, writeFixed, writeNumber } from './decimal.ts';

const [SPACE, LINE_FEED] = [0x20, 0x0a];
/** Lines are written in blocks, since their length is not known ahead. */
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

  const header = `${rows.length}\n${comment.filter(Boolean).join(' ')}\n`;
  const blocks = [new TextEncoder().encode(header)];
  const bytes = new Uint8Array(
    Math.min(rows.length, BLOCK_ROWS) * (4 + extras.length) * MOST_BYTES,
  );
  const writeBlock = (block: Uint32Array): number => {
    let at = 0;
    for (let n = 0; n < block.length; n++) {
      const row = block[n];
      at = writeAscii(bytes, at, elements?.[row] ? ELEMENT_SYMBOLS[elements[row]] : 'X');
      for (let axis = 0; axis < 3; axis++) {
        bytes[at] = SPACE;
        at = writeFixed(bytes, at + 1, origin[axis] + positions[3 * row + axis]);
      }
      for (let k = 0; k < extras.length; k++) {
        bytes[at] = SPACE;
        at = writeNumber(bytes, at + 1, extras[k].values[row]);
      }
      bytes[at++] = LINE_FEED;
    }
    return at;
  };
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    blocks.push(bytes.slice(0, writeBlock(rows.subarray(start, start + BLOCK_ROWS))));
  }
  return concatBytes(blocks) as Uint8Array<ArrayBuffer>;
}
