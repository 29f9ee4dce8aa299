import { move } from '../../workers/move.ts';
import { WorkerPool } from '../../workers/worker-pool.ts';
import { CHUNK_FACES } from '../build/regions.ts';
import type { DetailNode, DetailTree } from '../draw/detail-tree.ts';
import { createPiece } from '../draw/piece.ts';
import type { LevelsWorker } from './mesh-levels.worker.ts';
import type { Level } from './simplify-region.ts';

const pool = new WorkerPool<LevelsWorker>({
  name: 'mesh-levels',
  load: () => import('./mesh-levels.worker.ts?worker&inline'),
});

/** In a large mesh the first steps are long, because their levels take the most time and memory. */
const CHUNK_RATIOS = { small: [0.6, 0.6, 0.6, 0.6], large: [0.22, 0.6, 0.6] };
const LARGE_FROM = 250_000;
const REGION_RATIOS = [0.65, 0.65, 0.65];
const FURTHER_RATIOS = Array<number>(10).fill(0.6);
/** Children that stayed larger than this together cannot be simplified, and are left alone. */
const MOST_INDICES = 3 * 4 * CHUNK_FACES;

type Coarsest = Omit<Level, 'grain'>;

/** Fills in the tree's levels from the chunks up. Each can be drawn as soon as it arrives. */
export async function makeLevels(tree: DetailTree): Promise<void> {
  const { faceCount: faces, signal } = tree;
  const workers = Math.min(4, navigator.hardwareConcurrency >> 1, Math.ceil(faces / 1e6)) || 1;
  const sessions = Array.from({ length: workers }, () => pool.open({ size: 24 * faces, signal }));
  let jobs = 0;
  const simplify = async (node: DetailNode): Promise<Coarsest[]> => {
    const { patch, first, last } = node;
    node.patch = undefined;
    const inputs = patch
      ? [{ patch, error: 0 }]
      : (await Promise.all(node.children.map(simplify))).flat();
    if (inputs.reduce((sum, input) => sum + input.patch.indices.length, 0) > MOST_INDICES)
      return inputs;
    const job = {
      patches: inputs.map((input) => input.patch),
      error: Math.max(...inputs.map((input) => input.error)),
      first,
      last,
      ratios: [
        ...(patch ? CHUNK_RATIOS[faces < LARGE_FROM ? 'small' : 'large'] : REGION_RATIOS),
        ...(tree.roots.includes(node) ? FURTHER_RATIOS : []),
      ],
    };
    // A child's level is copied, since it is also drawn.
    const { levels, coarsest } = await sessions[jobs++ % workers].calls.simplify(
      patch ? move(job) : job,
    );
    node.levels = levels.map(({ error, grain, patch: made }) => ({
      ...createPiece(made, node.batch, node.box),
      error,
      grain,
    }));
    return [coarsest];
  };
  try {
    await Promise.all(tree.roots.map(simplify));
    tree.hasLevels = true;
  } finally {
    for (const { close } of sessions) close();
  }
}
