import { ReadError } from '../read-error.ts';
import type { AtomFrame, Column } from '../types.ts';
import type { AtomFrames } from './reader.ts';
import { mapRows } from './table/columns.ts';

/** What stays true of the atoms from frame to frame. */
export interface Topology extends Pick<AtomFrame, 'count' | 'elements' | 'columns' | 'bonds'> {
  file: string;
}

/** Velocities and image flags belong to the topology's own moment. */
const MOMENTARY = /^[vi][xyz]$/;

/** Gives each frame the elements, columns and bonds that it lacks, row for row. */
export function withTopology(frames: AtomFrames, topology: Topology, file: string): AtomFrames {
  const lasting = Object.entries(topology.columns).filter(([name]) => !MOMENTARY.test(name));
  return {
    count: () => frames.count(),
    async read(index) {
      const frame = await frames.read(index);
      if (!frame) return undefined;
      if (frame.count !== topology.count) {
        const reason = `it has ${frame.count} atoms, but its topology ${topology.file} has ${topology.count}`;
        throw new ReadError('malformed', reason, { file });
      }
      const copies = lasting
        .filter(([name]) => !Object.hasOwn(frame.columns, name))
        .map(([name, column]): [string, Column] => [name, mapRows(column, (rows) => rows.slice())]);
      frame.columns = { ...Object.fromEntries(copies), ...frame.columns };
      frame.bonds ??= topology.bonds && structuredClone(topology.bonds);
      fillElements(frame.elements, topology.elements);
      return frame;
    },
  };
}

function fillElements(elements: Uint8Array, known: Uint8Array): void {
  for (let row = 0; row < elements.length; row++) elements[row] ||= known[row];
}
