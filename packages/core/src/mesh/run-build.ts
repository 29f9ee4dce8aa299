import type { MeshData } from '@facetry/formats';
import { ReadError } from '@facetry/formats/read-error.ts';
import type { Input } from '../loading/open-input.ts';
import type { EngineHost } from '../model/engine.ts';
import type { Calls } from '../workers/calls.ts';
import { move } from '../workers/move.ts';
import { WorkerPool } from '../workers/worker-pool.ts';
import type { BuildOptions, BuildResult } from './build/mesh-build.ts';
import type { CallerMesh } from './caller-mesh.ts';
import { DetailTree } from './draw/detail-tree.ts';
import { Uploader } from './draw/uploader.ts';
import type { MeshWorker } from './mesh.worker.ts';
import { copyArrays } from './sliced-work.ts';

const pool = new WorkerPool<MeshWorker>({
  name: 'mesh',
  load: () => import('./mesh.worker.ts?worker&inline'),
});

/** Chunks that come over, and are uploaded, in one task: about 4 MB. */
const BATCH = 4;

export interface Built extends Omit<BuildResult, 'drafts'> {
  mesh: CallerMesh;
  details: DetailTree;
}

export interface BuildJob {
  host: EngineHost;
  options: BuildOptions;
  signal: AbortSignal;
}

/** The browser's own words for it name neither the model nor the remedy. */
export function explainMemory(error: unknown, name: string): unknown {
  const exhausted =
    error instanceof Error &&
    /allocation failed|out of memory|invalid (typed )?array (buffer )?length/i.test(error.message);
  if (!exhausted || error instanceof ReadError) return error;
  const reason = 'there is not enough memory to show it; close other tabs or use a smaller mesh';
  return new ReadError('too-large', reason, { file: name });
}

async function collect(
  calls: Calls<MeshWorker>,
  { host, options, signal }: BuildJob,
): Promise<Built> {
  const details = new DetailTree(await calls.plan(options));
  const uploader = new Uploader(host);
  try {
    const count = details.chunks.length;
    // The worker stays a batch or two ahead; further would only pile up memory.
    const ask = (from: number): ReturnType<typeof calls.chunks> =>
      calls.chunks(Math.min(from, count), Math.min(from + BATCH, count));
    const asked = [ask(0), ask(BATCH)];
    for (let from = 0; from < count; from += BATCH) {
      for (const waiting of asked) waiting.catch(() => {});
      const chunks = await asked.shift()!;
      signal.throwIfAborted();
      asked.push(ask(from + 2 * BATCH));
      const pieces = chunks.map((chunk, i) => details.setChunk(from + i, chunk));
      if (count > BATCH) details.uploadedTo ??= host.renderer.properties;
      if (count > BATCH) uploader.upload(pieces);
    }
    const [{ drafts, ...result }] = await Promise.all([calls.finish(), ...asked]);
    details.finish(drafts);
    uploader.checkMemory();
    return { ...result, details };
  } catch (error) {
    details.dispose();
    throw error;
  } finally {
    uploader.dispose();
  }
}

/** Gives the bare mesh if the file has no faces. */
export async function buildFromFile(input: Input, job: BuildJob): Promise<Built | MeshData> {
  const { sendMesh } = await import('../loading/send-mesh.ts');
  const parcel = await sendMesh(input);
  const { calls, close } = pool.open({ size: parcel.size, signal: job.signal });
  try {
    return (await calls.read(parcel, input.name)) ?? (await collect(calls, job));
  } finally {
    close();
    input.close();
  }
}

/** Builds from a copy, and leaves `mesh` as it is. */
export async function buildFromMesh(mesh: CallerMesh, job: BuildJob): Promise<Built> {
  const { signal } = job;
  const { positions, indices, uvs, colors, faceColors, faceMaterials, parts, origin, format } =
    mesh;
  const { calls, close } = pool.open({ size: positions.byteLength + indices.byteLength, signal });
  try {
    const normals = job.options.fileNormals ? mesh.normals : undefined;
    const arrays = { positions, indices, normals, uvs, colors, faceColors, faceMaterials };
    const names = Object.keys(mesh.vertexValues ?? {});
    const copy: MeshData = {
      ...(await copyArrays(arrays, signal)),
      ...structuredClone({ parts, origin, format, materials: mesh.materials, warnings: [] }),
      // The build asks only whether there are any.
      vertexValues: Object.fromEntries(names.map((name) => [name, new Uint8Array()])),
    };
    await calls.take(move(copy));
    return { ...(await collect(calls, job)), mesh };
  } finally {
    close();
  }
}
