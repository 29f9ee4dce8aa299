import type { AtomFrame, Column, MeshData, NumberColumn } from '@facetry/formats';
import type { Model } from '../model/model.ts';
import { IndexSet } from '../selection/index-set.ts';
import type { Group } from '../store/tool-state.ts';
import { hiddenFaces } from './hidden-faces.ts';
import { workbenchOf, type ToolCalls, type Workbench } from './workbench.ts';

/** The columns that stay the same throughout a group of atoms. */
const ATOM_GROUPS: Partial<Record<Group, string[]>> = {
  residue: ['residueNumber', 'insertionCode', 'residue', 'chain'],
  chain: ['chain'],
  molecule: ['mol'],
};

function numbersOf(column: Column): NumberColumn {
  return 'codes' in column ? column.codes : column;
}

/** The elements that are not hidden, filtered or clipped away. */
export async function shownOf(model: Model): Promise<IndexSet> {
  const { entry, store } = model;
  const bench = workbenchOf(model);
  const clipped = store.getState().clipPlanes.length > 0;
  if (!clipped && (bench.isMesh || !(entry.filter || entry.hidden))) {
    return IndexSet.all(entry.count).difference(hiddenFaces(entry));
  }
  return bench.run(async (calls) => {
    if (!clipped) return IndexSet.all(entry.count).difference((await bench.holdGeometry()).hidden);
    await bench.holdDrawn();
    return IndexSet.fromBlocks(await calls.shown());
  });
}

async function holdBonds(bench: Workbench): Promise<void> {
  await bench.holdGeometry();
  await bench.hold('bonds', [bench.version, bench.model.entry.bonds], async () => ({
    pairs: await bench.engine.bonds!(),
  }));
}

/** The faces that share a vertex with the seeds, or the atoms bonded to them. */
export function neighboursOf(model: Model, seeds: IndexSet): Promise<IndexSet> {
  if (seeds.size === 0 || model.entry.count === 0) return Promise.resolve(IndexSet.empty);
  const bench = workbenchOf(model);
  return bench.run(async (calls) => {
    await (bench.isMesh ? bench.holdGeometry() : holdBonds(bench));
    return IndexSet.fromBlocks(await calls.neighbours(seeds.blocks));
  });
}

async function faceGroup(
  bench: Workbench,
  calls: ToolCalls,
  { seeds, shown, group }: { seeds: IndexSet; shown: IndexSet; group: Group },
): Promise<IndexSet['blocks']> {
  const { entry, store } = bench.model;
  if (group === 'fill' || group === 'part') {
    await bench.holdGeometry();
    if (group === 'part') return calls.connected(seeds.blocks);
    const barred = IndexSet.all(entry.count).difference(shown);
    return calls.flood(seeds.blocks, store.getState().tool.fillAngle, barred.blocks);
  }
  const { polygons } = (await bench.engine.data()) as MeshData;
  if (group !== 'polygon' || !polygons) return seeds.blocks;
  await bench.hold('groups', [group], () => ({ polygons }));
  return calls.group(seeds.blocks, 'runs');
}

async function atomGroup(
  bench: Workbench,
  calls: ToolCalls,
  { seeds, group }: { seeds: IndexSet; group: Group },
): Promise<IndexSet['blocks']> {
  const names = ATOM_GROUPS[group]?.filter((name) => bench.model.entry.columns.includes(name));
  if (names?.some((name) => name !== 'chain' || group === 'chain')) {
    await bench.holdGeometry();
    await bench.hold('groups', [bench.version, group], async () => {
      const { columns } = (await bench.engine.data()) as AtomFrame;
      return Object.fromEntries(names.map((name) => [name, numbersOf(columns[name])]));
    });
    return calls.group(seeds.blocks, group === 'residue' ? 'runs' : 'values');
  }
  if (group !== 'molecule' && group !== 'part') return seeds.blocks;
  await holdBonds(bench);
  return calls.connected(seeds.blocks);
}

/** What shows of the seeds' groups. Where a model has no such groups, each element is its own. */
export async function groupOf(model: Model, seeds: IndexSet, group: Group): Promise<IndexSet> {
  if (seeds.size === 0) return seeds;
  const bench = workbenchOf(model);
  const shown = await shownOf(model);
  const job = { seeds: seeds.below(model.entry.count), shown, group };
  const blocks = await bench.run((calls) =>
    (bench.isMesh ? faceGroup : atomGroup)(bench, calls, job),
  );
  return IndexSet.fromBlocks(blocks).intersection(shown);
}
