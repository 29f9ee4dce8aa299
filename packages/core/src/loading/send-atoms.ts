import type { AtomFile } from '@facetry/formats';
import type { AtomFormat } from '@facetry/formats/atoms/own-format.ts';
import { move } from '../workers/move.ts';
import { lend, openPort } from './lend.ts';
import { type Input, readOnPage } from './open-input.ts';
import type { AtomLender, AtomParcel } from './parcel.ts';

/**
 * Readies an atom input for the worker that calls `receiveAtoms`. Pass the result as an argument,
 * and keep the input open for as long as frames are wanted.
 */
export function sendAtoms(input: Input): AtomParcel {
  const { model, format, warnings, settings } = input;
  if ('load' in model.format) {
    return move({
      port: openPort(input, readOwn(input, model.format as AtomFormat)),
      format,
      warnings,
    });
  }
  const { typeElements, atomStyle } = settings;
  return move({ ...lend(input), settings: { typeElements, atomStyle } });
}

// Frames are copied, not moved: the reader may have given arrays that its author still holds.
function readOwn(input: Input, format: AtomFormat): AtomLender {
  let file: AtomFile;
  return {
    async open() {
      const { openOwnAtoms } = await import('@facetry/formats/atoms/own-format.ts');
      file = await openOwnAtoms(format, await readOnPage(input), input.settings);
      if (input.signal.aborted) file.close();
      input.signal.addEventListener('abort', () => file.close());
      return { value: undefined, warnings: file.warnings };
    },
    frameCount: async () => ({ value: await file.frameCount(), warnings: file.warnings }),
    frame: async (index) => ({ value: await file.frame(index), warnings: file.warnings }),
  };
}
