import { detectFormat } from './detect.ts';
import { openBytes, type OpenOptions } from './io/byte-source.ts';
import type { BuiltInFormat } from './io/format.ts';
import { openInput, type Input, type InputOptions } from './io/input.ts';
import { sideFileResolver, type SideFileOptions } from './io/side-files.ts';
import { readOwnFormat, type MeshFormat } from './mesh/own-format.ts';
import type { FamilyOptions } from './mesh/reader.ts';
import { ReadError } from './read-error.ts';
import type { MeshData, Source } from './types.ts';

export interface ReadMeshOptions extends OpenOptions, InputOptions, Omit<SideFileOptions, 'url'> {
  /** A format's name or extension. Default: told from content and name. */
  format?: string;
  /** Formats of your own. They are tried first. */
  formats?: readonly MeshFormat[];
}

type FamilyReader = (input: Input, options: FamilyOptions) => Promise<MeshData>;

const FAMILIES: Record<string, () => Promise<FamilyReader>> = {
  mesh: async () => (await import('./mesh/read-plain.ts')).readPlainMesh,
  gltf: async () => (await import('./gltf/read-gltf.ts')).readGltf,
  '3mf': async () => (await import('./3mf/read-3mf.ts')).read3mf,
};
const loaded = new Map<string, FamilyReader>();

/** Reads a mesh or point cloud, on the caller's thread. */
export async function readMesh(source: Source, options: ReadMeshOptions = {}): Promise<MeshData> {
  const input = await openInput(await openBytes(source, options), options);
  try {
    const { format, warning } = detectFormat(input, options);
    const resolve = sideFileResolver({ ...options, url: input.url });
    let mesh: MeshData;
    if ('load' in format) mesh = await readOwnFormat(format, input, resolve);
    else {
      const read = await loadFamily(format, input);
      mesh = await read(input, { format: format.name, resolve });
    }
    options.signal?.throwIfAborted();
    if (warning) mesh.warnings.unshift(warning);
    return mesh;
  } catch (error) {
    // An abort may surface as the failure of whatever it interrupted.
    options.signal?.throwIfAborted();
    throw error;
  } finally {
    input.close();
  }
}

async function loadFamily({ name, family }: BuiltInFormat, input: Input): Promise<FamilyReader> {
  if (!(family in FAMILIES)) {
    const reason = `this is ${name}, which holds atoms; use readAtoms or <AtomCloud>`;
    throw new ReadError('unsupported', reason, { file: input.name });
  }
  // Kept, because even a settled import costs more than reading a small file.
  const reader = loaded.get(family) ?? (await FAMILIES[family]());
  loaded.set(family, reader);
  return reader;
}
