import type { Format } from '../io/format.ts';
import type { Input } from '../io/input.ts';
import type { ReadSideFile } from '../io/side-files.ts';
import { ReadError } from '../read-error.ts';
import type { MeshData } from '../types.ts';
import { runReader, type MeshReader } from './reader.ts';

/** A mesh format of the caller's own. */
export interface MeshFormat extends Format {
  /** Called only when a file of this format is met, so it may import the reader. */
  load(): MeshReader | Promise<MeshReader>;
}

/** Runs a caller's reader, and checks what renderers rely on. */
export async function readOwnFormat(
  format: MeshFormat,
  input: Input,
  resolve?: ReadSideFile,
): Promise<MeshData> {
  const read = await format.load();
  const mesh = await runReader(async (...args) => read(...args), input, {
    format: format.name,
    resolve,
  });
  const { positions, indices } = mesh;
  const whole = positions.length % 3 === 0 && indices.length % 3 === 0;
  if (whole && positions.every(Number.isFinite) && indices.every((i) => 3 * i < positions.length)) {
    return mesh;
  }
  const reason = `the ${format.name} reader must give finite triples, and indices that are in range`;
  throw new ReadError('malformed', reason, { file: input.name });
}
