import type { Input } from '../../io/input.ts';
import { isTextStl } from '../formats.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { readBinaryStl } from './binary-stl.ts';
import { readTextStl } from './text-stl.ts';

export async function readStl(input: Input, context: ReadContext): Promise<MeshDraft> {
  const read = isTextStl({ bytes: input.head, size: input.size }) ? readTextStl : readBinaryStl;
  const mesh = await read(input, context);
  return { ...mesh, upAxis: 'z' };
}
