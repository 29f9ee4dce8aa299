import type { Format } from '../io/format.ts';
import type { Input } from '../io/input.ts';
import { ReadError } from '../read-error.ts';
import type { AtomFile, AtomFrame } from '../types.ts';
import { runAtomReader } from './atom-file.ts';
import type { AtomContext, AtomReader, AtomSettings } from './reader.ts';
import { rowsOf } from './table/columns.ts';

type OwnFrame = Pick<AtomFrame, 'positions'> & Partial<AtomFrame>;

/** All the frames at once, or, for long files, one at a time in new arrays. */
type OwnFrames =
  OwnFrame[] | { count(): Promise<number>; read(index: number): Promise<OwnFrame | undefined> };

type OwnReader = (input: Input, context: AtomContext) => OwnFrames | Promise<OwnFrames>;

/** An atom format of the caller's own. */
export interface AtomFormat extends Format {
  /** Called only when a file of this format is met, so it may import the reader. */
  load(): OwnReader | Promise<OwnReader>;
}

/** Runs a caller's reader, and checks what renderers rely on. The file owns the input. */
export function openOwnAtoms(
  format: AtomFormat,
  input: Input,
  settings: AtomSettings = {},
): Promise<AtomFile> {
  const reader: AtomReader = async (_, context) => {
    const frames = await (await format.load())(input, context);
    return {
      count: async () => (Array.isArray(frames) ? frames.length : frames.count()),
      async read(index) {
        const own = Array.isArray(frames)
          ? structuredClone(frames[index])
          : await frames.read(index);
        const frame = own && completed(own);
        if (!frame || isSound(frame)) return frame;
        const reason = `the ${format.name} reader must give finite triples, and one row an atom`;
        throw new ReadError('malformed', reason, { file: input.name });
      },
    };
  };
  return runAtomReader(input, reader, { ...settings, format: format.name });
}

function completed(frame: OwnFrame): AtomFrame {
  const count = Math.floor(frame.positions.length / 3);
  const { origin = [0, 0, 0], elements = new Uint8Array(count), columns = {} } = frame;
  return { ...frame, count, origin, elements, columns };
}

function isSound({ count, positions, elements, columns, bonds }: AtomFrame): boolean {
  return (
    positions.length === 3 * count &&
    positions.every(Number.isFinite) &&
    [elements, ...Object.values(columns).map(rowsOf)].every(({ length }) => length === count) &&
    (bonds?.pairs.every((row) => row < count) ?? true)
  );
}
