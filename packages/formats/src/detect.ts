import { ATOM_FORMATS } from './atoms/formats.ts';
import { chooseFormat, type BuiltInFormat, type Detection, type Format } from './io/format.ts';
import type { Input } from './io/input.ts';
import { MESH_FORMATS } from './mesh/formats.ts';

export interface DetectOptions<Own extends Format> {
  /** A format's name or extension, which settles the matter. */
  format?: string;
  /** The caller's own formats. They are tried first. */
  formats?: readonly Own[];
}

/** Tells an opened file's format among all that there are, without loading any reader. */
export function detectFormat<Own extends Format = never>(
  input: Pick<Input, 'name' | 'size' | 'head'>,
  { format, formats = [] }: DetectOptions<Own> = {},
): Detection<BuiltInFormat | Own> {
  return chooseFormat(input, [...formats, ...MESH_FORMATS, ...ATOM_FORMATS], format);
}
