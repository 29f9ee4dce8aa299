import type { AtomWorker } from '../atoms/atoms.worker.ts';
import type { MeshWorker } from '../mesh/serve-meshes.ts';
import { WorkerPool } from '../workers/worker-pool.ts';
import type { FamilyWorker } from './read-parcel.ts';

// These stand apart from the engines, so that a worker can start while its engine downloads.

export const atomPool = new WorkerPool<AtomWorker>({
  name: 'atoms',
  load: () => import('../atoms/atoms.worker.ts?worker&inline'),
});

/** For the formats that are read in one worker and then indexed in another. */
export const familyPools: Record<string, WorkerPool<FamilyWorker> | undefined> = {
  gltf: new WorkerPool({ name: 'gltf', load: () => import('./gltf.worker.ts?worker&inline') }),
  '3mf': new WorkerPool({ name: '3mf', load: () => import('./3mf.worker.ts?worker&inline') }),
};

/** It reads only STL, which keeps the commonest download small. */
const leanPool = new WorkerPool<MeshWorker>({
  name: 'mesh',
  load: () => import('../mesh/mesh.worker.ts?worker&inline'),
});

const FULL_POOL_FORMATS = ['ply', 'ply2', 'off', 'obj'];
const fullPool = new WorkerPool<MeshWorker>({
  name: 'mesh-formats',
  load: () => import('../mesh/mesh-formats.worker.ts?worker&inline'),
});

/** The workers that index and build a mesh that came in this format. */
export function meshPool(format: string): WorkerPool<MeshWorker> {
  return FULL_POOL_FORMATS.includes(format) ? fullPool : leanPool;
}
