import type * as Formats from 'facetry/formats';
import { options } from './options.ts';

const BUILT = new URL('../../../../dist/formats.js', import.meta.url).href;

/** `facetry/formats` as it is published, or from source under `--source`. */
export function loadFormats(): Promise<typeof Formats> {
  return options.source ? import('facetry/formats') : import(BUILT);
}
