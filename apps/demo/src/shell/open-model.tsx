import {
  AnyModel,
  AtomCloud,
  PickableMesh,
  useViewerStore,
  type ObjectEntry,
  type ObjectSettings,
} from 'facetry';
import type { ReactNode } from 'react';
import type { SceneModel } from '../scene/scene.ts';

const MOST_ATOMS_TO_SEE_INTO = 1000;

/**
 * Van der Waals spheres hide the inside of a small structure. A molecule gets its bonds; a metal or
 * a mineral, whose bonds would be a thicket, gets smaller spheres.
 */
function openingLook(entry: ObjectEntry): ObjectSettings {
  const { count, legend, representation, radiusScale } = entry;
  if (count > MOST_ATOMS_TO_SEE_INTO || (representation ?? radiusScale)) return {};
  if (legend?.kind !== 'categories' || legend.column !== 'element') return {};
  const molecular = !entry.cell || legend.entries.some(({ label }) => /^[CH]$/.test(label));
  return molecular ? { representation: 'ball-and-stick' } : { radiusScale: 0.4 };
}

export function OpenModel({ model }: { model: SceneModel }): ReactNode {
  const { getViewer, setObject } = useViewerStore().getState();
  const { id } = model;
  if ('mesh' in model) return <PickableMesh id={id} data={model.mesh} />;
  if ('atoms' in model) return <AtomCloud id={id} data={model.atoms} />;
  const onLoad = (entry: ObjectEntry): void => {
    setObject(id, openingLook(entry));
    if (model.added) getViewer()?.fit();
  };
  return <AnyModel id={id} src={model.src} onLoad={onLoad} />;
}
