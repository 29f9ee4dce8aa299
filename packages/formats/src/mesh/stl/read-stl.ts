import type { Input } from '../../io/input.ts';
import { binaryStlSize, isText } from '../formats.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { readBinaryStl } from './binary-stl.ts';
import { readTextStl } from './text-stl.ts';

/** Length and content tell the two kinds apart, since binary headers often start with "solid". */
export async function readStl(input: Input, context: ReadContext): Promise<MeshDraft> {
  const binary = binaryStlSize(input.head) === input.size || !isText({ bytes: input.head });
  const mesh = await (binary ? readBinaryStl(input, context) : readTextStl(input, context));
  return { ...mesh, upAxis: 'z' };
}
