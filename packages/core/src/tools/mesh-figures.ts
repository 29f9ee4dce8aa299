import type { MeshAnalysis } from '@facetry/formats';
import type { Engine } from '../model/engine.ts';
import { IndexSet } from '../selection/index-set.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import { loadedModel } from './targets.ts';
import { Workbench, workbenchOf } from './workbench.ts';

const analyses = new WeakMap<Engine, Promise<MeshAnalysis>>();
/** The last set whose area was asked for, and the area in each of its blocks. */
const areas = new WeakMap<Engine, { faces: IndexSet; byBlock: number[] }>();

function meshBench(store: ViewerStore, id: string): Workbench {
  const bench = workbenchOf(loadedModel(store, id));
  if (!bench.isMesh) throw new Error(`"${id}" holds atoms or points, and this needs a mesh.`);
  return bench;
}

/** Once for each mesh, in a session of its own, so that it holds up no selection tool. */
export async function analyzeModel(store: ViewerStore, id: string): Promise<MeshAnalysis> {
  const { engine, model } = meshBench(store, id);
  if (!analyses.has(engine)) {
    const bench = new Workbench(model);
    const analysis = bench.run((calls) => bench.holdGeometry().then(() => calls.analyze()));
    analyses.set(engine, analysis);
    void analysis.catch(() => analyses.delete(engine)).finally(() => bench.close());
  }
  return analyses.get(engine)!;
}

/** In the model's own units. Only the blocks that changed since the last call are summed again. */
export async function selectionArea(store: ViewerStore, id: string): Promise<number> {
  const bench = meshBench(store, id);
  const faces = bench.model.selection.below(bench.model.entry.count);
  if (faces.size === 0) return 0;
  return bench.run(async (calls) => {
    const last = areas.get(bench.engine) ?? { faces: IndexSet.empty, byBlock: [] };
    const changed = faces.blocks.map((block, b) =>
      block === last.faces.blocks[b] ? undefined : block,
    );
    await bench.holdGeometry();
    const fresh = await calls.areas(changed);
    const byBlock = faces.blocks.map((block, b) =>
      block ? (changed[b] ? fresh : last.byBlock)[b] : 0,
    );
    areas.set(bench.engine, { faces, byBlock });
    return byBlock.reduce((sum, area) => sum + area, 0);
  });
}
