import type { AtomFrame, MeshData } from '@facetry/formats';
import type { Model } from '../model/model.ts';
import { IndexSet, type Block } from '../selection/index-set.ts';
import { labelNamed } from '../store/label-actions.ts';
import type { Selection } from '../store/viewer-state.ts';
import type { HeldModel } from './held-model.ts';
import { workbenchOf } from './workbench.ts';
import type { ExportFormat, WriteJob } from './write-marks.ts';

export interface ExportOptions {
  /** `'json'` lists indices. `'stl'` and `'ply'` are for meshes, and `'xyz'` for atoms and points. */
  format: ExportFormat;
  /** Default `'selection'`. `'labels'` writes the whole model, each element with its label. */
  of?: 'selection' | 'labels' | { label: string };
}

function extrasOf(data: MeshData | AtomFrame): HeldModel['extras'] {
  if ('indices' in data) return { colors: data.colors, faceColors: data.faceColors };
  const { positions, origin, elements, cell, columns } = data;
  const kept = Object.entries(columns).filter(([name]) => name === 'id' || name === 'type');
  return { positions, origin, elements, cell, columns: Object.fromEntries(kept) };
}

export function exportModel(
  model: Model,
  { format, of = 'selection' }: ExportOptions,
): Promise<Blob> {
  const bench = workbenchOf(model);
  const formats = bench.isMesh ? ['json', 'ply', 'stl'] : ['json', 'xyz'];
  if (!formats.includes(format)) {
    throw new Error(`"${model.objectId}" exports as ${formats.join(' or ')}, not as ${format}.`);
  }
  if (format === 'stl' && of === 'labels') {
    throw new Error('STL has no place for labels. Export as PLY, or one label at a time.');
  }
  return bench.run(async (calls) => {
    const data = format === 'json' ? undefined : await bench.engine.data();
    // Right after the data, so that both count the rows of one frame while a trajectory plays.
    const { selection, labels } = model.store.getState();
    const { count } = model.entry;
    const rowsOf = (sets: Selection): readonly Block[] =>
      (sets[model.objectId] ?? IndexSet.empty).below(count).blocks;
    const marks =
      of === 'labels'
        ? { labels: labels.map(({ name, members }) => ({ name, rows: rowsOf(members) })) }
        : { rows: rowsOf(of === 'selection' ? selection : labelNamed(labels, of.label).members) };
    if (data && bench.isMesh) await bench.holdGeometry();
    if (data) await bench.hold('extras', bench.isMesh ? [] : [Symbol()], () => extrasOf(data));
    return calls.write({ format, count, ...marks } satisfies WriteJob);
  });
}
