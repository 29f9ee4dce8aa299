import type * as figures from './mesh-figures.ts';

/** They bring the tool worker along, which a page should download only once it asks for one. */
export function loadMeshFigures(): Promise<typeof figures> {
  return import('./mesh-figures.ts');
}
