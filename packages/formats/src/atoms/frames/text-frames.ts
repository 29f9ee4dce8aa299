import type { Input } from '../../io/input.ts';
import { Scanner } from '../../io/scanner.ts';
import type { AtomContext, AtomFrames } from '../reader.ts';
import { IndexedFrames, type Walker } from './indexed-frames.ts';

const TAIL_BYTES = 1024;
const COMPARED_LINES = 4;

/** The frames of a text file. A format with one frame gives no `skip`. */
export function textFrames(
  input: Input,
  context: AtomContext,
  { read, skip }: Pick<Walker<Scanner>, 'read'> & Partial<Pick<Walker<Scanner>, 'skip'>>,
): AtomFrames {
  return new IndexedFrames<Scanner>(
    {
      open: (mark) => new Scanner(input, mark),
      skip: skip ?? (async () => false),
      async read(scanner, index) {
        if (index > 0 && !skip) return undefined;
        const frame = await read(scanner, index);
        if (frame && scanner.unterminated && !scanner.more && (await endsShort(scanner))) {
          context.warn('The last number is shorter than those above it; the file may be cut off.');
        }
        return frame;
      },
    },
    context,
  );
}

/** A cut inside the very last number leaves a valid file. Only its missing decimals betray it. */
async function endsShort({ input, offset }: Scanner): Promise<boolean> {
  const tail = await input.bytes(Math.max(0, offset - TAIL_BYTES), offset);
  const lines = new TextDecoder().decode(tail).split(/\s*[\r\n]\s*/);
  const rows = lines.slice(-COMPARED_LINES - 1).map((line) => line.split(/\s+/));
  const decimals = rows.map((words) => /^-?\d+\.?(\d*)$/.exec(words.at(-1)!)?.[1].length ?? NaN);
  const last = decimals.pop()!;
  const alike = rows.length > COMPARED_LINES && rows.every((row) => row.length === rows[0].length);
  return alike && decimals.every((count) => count === decimals[0] && count > last);
}
