import type { Input } from '../io/input.ts';
import { ReadError } from '../read-error.ts';
import type { AtomFile, AtomFrame } from '../types.ts';
import type { AtomContext, AtomFrames, AtomReader, AtomSettings } from './reader.ts';

/**
 * Runs a reader and reads the first frame, so that a bad file fails here and not later. The file
 * owns the input from now on.
 */
export async function runAtomReader(
  input: Input,
  reader: AtomReader,
  { format, typeElements, atomStyle }: AtomSettings & { format: string },
): Promise<AtomFile> {
  const warnings: string[] = [];
  const kinds = new Set<string>();
  let closed = false;
  let first: AtomFrame | undefined;
  let frames: AtomFrames | undefined;

  const context: AtomContext = {
    typeElements,
    atomStyle,
    warn(sentence) {
      const kind = sentence.replace(/"[^"]*"|\d+/g, '');
      if (!kinds.has(kind)) warnings.push(sentence);
      kinds.add(kind);
    },
    assertOpen() {
      if (closed) throw new DOMException(`${input.name} was closed.`, 'AbortError');
    },
  };

  function opened(): AtomFrames {
    context.assertOpen();
    return frames!;
  }

  function close(): void {
    closed = true;
    first = frames = undefined;
    input.close();
  }

  try {
    frames = await reader(input, context);
    first = await frames.read(0);
    if (!first) throw new ReadError('empty', 'the file holds no atoms', { file: input.name });
  } catch (error) {
    close();
    throw error;
  }

  return {
    format,
    warnings,
    close,
    frameCount: async () => opened().count(),
    async frame(index) {
      if (!Number.isInteger(index) || index < 0) {
        throw new RangeError(`A frame index is a whole number from 0, not ${index}.`);
      }
      const kept = index === 0 ? first : undefined;
      first = undefined;
      const frame = kept ?? (await opened().read(index));
      context.assertOpen();
      if (frame) return frame;
      const last = (await opened().count()) - 1;
      throw new RangeError(`${input.name} has no frame ${index}; its last is ${last}.`);
    },
  };
}
