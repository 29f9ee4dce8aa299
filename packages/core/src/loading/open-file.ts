import type { Source } from '@facetry/formats';
import { detectFormat } from '@facetry/formats/detect.ts';
import { type ByteSource, openBytes } from '@facetry/formats/io/byte-source.ts';
import type { BuiltInFormat } from '@facetry/formats/io/format.ts';
import { openInput as peek } from '@facetry/formats/io/input.ts';
import { type OwnFormat, ownFormats, type ReadSettings } from './read-settings.ts';

/** Aborting `signal` closes whatever was opened with it. */
export type OpenSettings = ReadSettings & { signal: AbortSignal };

/** A source that has been requested and recognised, and of which only the start has been read. */
export interface OpenFile {
  source: Source;
  stored: ByteSource;
  format: BuiltInFormat | OwnFormat;
  kind: 'mesh' | 'atoms';
  warning?: string;
  /** About how many bytes reading it goes through; `Infinity` if unknown. */
  size: number;
}

/** About what deflate gains on text and geometry. */
const INFLATION = 5;

export async function openFile(source: Source, options: OpenSettings): Promise<OpenFile> {
  const stored = await openBytes(source, options);
  options.signal.addEventListener('abort', () => stored.close());
  const start = await peek(stored, { signal: options.signal });
  const { format, warning } = detectFormat(start, { ...options, formats: ownFormats(options) });
  const size = start.size ?? INFLATION * (stored.size ?? stored.sizeHint ?? Infinity);
  return { source, stored, format, warning, size, kind: kindOf(format, options) };
}

export function kindOf(format: OpenFile['format'], settings: ReadSettings): OpenFile['kind'] {
  const holdsAtoms =
    'load' in format
      ? settings.atomFormats?.some((own) => own === format)
      : format.family === 'atoms';
  return holdsAtoms ? 'atoms' : 'mesh';
}
