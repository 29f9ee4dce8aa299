import type { Suite } from './runner/row.ts';

/** Each module exports a `suite`. Importing one must be quick: inputs are made when a row runs. */
export const suites: (() => Promise<{ suite: Suite }>)[] = [
  // One line a suite.
  () => import('./browser/atom-suite.ts'),
  () => import('./browser/atom-change-suite.ts'),
  () => import('./browser/mesh-suite.ts'),
  () => import('./browser/download-suite.ts'),
  () => import('./read/mesh-suite.ts'),
  () => import('./read/atom-suite.ts'),
  () => import('./browser/tool-suite.ts'),
];
