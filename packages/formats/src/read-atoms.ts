import type { openAtomFile } from './atoms/open-atoms.ts';
import type { AtomFormat } from './atoms/own-format.ts';
import type { AtomSettings } from './atoms/reader.ts';
import { detectFormat } from './detect.ts';
import { openBytes, type OpenOptions } from './io/byte-source.ts';
import { openInput, type Input, type InputOptions } from './io/input.ts';
import { ReadError } from './read-error.ts';
import type { AtomFile, Source } from './types.ts';

export interface ReadAtomsOptions extends OpenOptions, InputOptions, AtomSettings {
  /** A format's name or extension. Default: told from content and name. */
  format?: string;
  /** Formats of your own. They are tried first. */
  formats?: readonly AtomFormat[];
  /** The file that names the atoms of a DCD, XTC or other trajectory. */
  topology?: Source;
}

/** Kept, because even a settled import costs more than reading a small file. */
let openBuiltIn: typeof openAtomFile | undefined;

/**
 * Opens a file of atoms and reads its first frame, on the caller's thread. Other frames are read
 * when they are asked for, so close the file when you are done with it.
 */
export async function readAtoms(source: Source, options: ReadAtomsOptions = {}): Promise<AtomFile> {
  const input = await openInput(await openBytes(source, options), options);
  let topology: Input | undefined;
  try {
    const { format, warning } = detectFormat(input, options);
    let file: AtomFile;
    if ('load' in format) {
      file = await (await import('./atoms/own-format.ts')).openOwnAtoms(format, input, options);
    } else if (format.family === 'atoms') {
      openBuiltIn ??= (await import('./atoms/open-atoms.ts')).openAtomFile;
      const side = { ...options, name: undefined, onProgress: undefined };
      if (options.topology)
        topology = await openInput(await openBytes(options.topology, side), side);
      file = await openBuiltIn(input, { ...options, format: format.name, topology });
    } else {
      const reason = `this is ${format.name}, which holds a mesh; use readMesh or <PickableMesh>`;
      throw new ReadError('unsupported', reason, { file: input.name });
    }
    options.signal?.throwIfAborted();
    if (warning) file.warnings.unshift(warning);
    return file;
  } catch (error) {
    input.close();
    topology?.close();
    throw error;
  }
}
