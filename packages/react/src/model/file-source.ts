import type { ModelSource } from '@facetry/core';
import type { ModelProps } from './model-props.ts';

/** What `src` asks to load. An empty list, as a file chooser starts with, asks for nothing. */
export function fileSource(
  { src, readOptions }: Pick<ModelProps, 'src' | 'readOptions'>,
  expects?: 'mesh' | 'atoms',
): ModelSource | null {
  if (!src || (Array.isArray(src) && src.length === 0)) return null;
  return { src, options: readOptions, expects };
}
