import type * as Formats from 'facetry/formats';
import { options } from './options.ts';

const BUILT = '../../../../dist/formats.js';
const SOURCE = '../../../../packages/formats/src/index.ts';

/** `facetry/formats` as it is published, or from source under `--source`. */
export function loadFormats(): Promise<typeof Formats> {
  return import(options.source ? SOURCE : BUILT);
}
