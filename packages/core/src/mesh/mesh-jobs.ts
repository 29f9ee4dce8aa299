import type { MeshData } from '@facetry/formats';
import { ReadError } from '@facetry/formats/read-error.ts';
import type { Input } from '../loading/open-input.ts';
import { meshPool } from '../loading/pools.ts';
import { sendMesh } from '../loading/send-mesh.ts';
import type { EngineHost } from '../model/engine.ts';
import { move } from '../workers/move.ts';
import type { Session } from '../workers/worker-pool.ts';
import { afterNextFrame } from './after-next-frame.ts';
import type { BuildOptions, Chunk } from './build/chunk-build.ts';
import type { MeshIndex } from './build/mesh-index.ts';
import { DRAFT_FROM } from './build/regions.ts';
import type { CallerMesh } from './caller-mesh.ts';
import { PLAIN_COLOR } from './draw/batch-look.ts';
import { DetailTree } from './draw/detail-tree.ts';
import { Uploader } from './draw/uploader.ts';
import type { MeshWorker } from './serve-meshes.ts';
import { copyArrays } from './sliced-work.ts';

/** Chunks that come over, and are uploaded, in one task: about 4 MB. */
const BATCH = 4;

export type MeshSession = Session<MeshWorker>;

export interface IndexedMesh extends MeshIndex {
  mesh: CallerMesh;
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

export function openSession(source: Input | MeshData, signal: AbortSignal): MeshSession {
  const size =
    'size' in source ? source.size : source.positions.byteLength + source.indices.byteLength;
  const format = 'size' in source ? source.model.format.name : source.format;
  return meshPool(format).open({ size, signal });
}

/** What building reads of a mesh, in arrays that can move to the worker. */
async function copyMesh(
  mesh: MeshData,
  withNormals: boolean,
  signal: AbortSignal,
): Promise<MeshData> {
  const { positions, indices, uvs, colors, faceColors, faceMaterials, parts, origin, format } =
    mesh;
  const normals = withNormals ? mesh.normals : undefined;
  const names = Object.keys(mesh.vertexValues ?? {});
  return {
    ...(await copyArrays(
      { positions, indices, normals, uvs, colors, faceColors, faceMaterials },
      signal,
    )),
    ...structuredClone({ parts, origin, format, materials: mesh.materials, warnings: [] }),
    // Building asks only whether there are any.
    vertexValues: Object.fromEntries(names.map((name) => [name, new Uint8Array()])),
  };
}

/** A file without faces gets no index. */
export async function readFile(
  input: Input,
  { calls }: MeshSession,
): Promise<{ mesh: MeshData; index?: MeshIndex }> {
  try {
    return await calls.read(await sendMesh(input), input.name, PLAIN_COLOR);
  } finally {
    input.close();
  }
}

export async function indexData(
  mesh: CallerMesh,
  { calls, signal }: MeshSession,
): Promise<{ mesh: CallerMesh; index: MeshIndex }> {
  return { mesh, index: await calls.index(move(await copyMesh(mesh, false, signal)), PLAIN_COLOR) };
}

/** Makes and uploads the true faces. The session closes when its work is done. */
export async function buildDetails(
  { mesh, tree, layout }: IndexedMesh,
  options: BuildOptions,
  host: EngineHost,
  { calls, signal, close }: MeshSession,
): Promise<DetailTree> {
  const details = new DetailTree(layout);
  const count = details.chunks.length;
  const uploader = new Uploader(host);
  const ask = (from: number): Promise<Chunk[]> => {
    const answer = calls.chunks(Math.min(from, count), Math.min(from + BATCH, count));
    // An earlier failure may leave it unawaited.
    answer.catch(() => {});
    return answer;
  };
  try {
    const copy = await copyMesh(mesh, options.fileNormals, signal);
    const { faces } = await copyArrays({ faces: tree.faces }, signal);
    await calls.start(move({ mesh: copy, faces }), layout, options);
    // The worker stays two batches ahead; further would only pile up memory.
    const asked = [ask(0), ask(BATCH)];
    for (let from = 0; from < count; from += BATCH) {
      const chunks = await asked.shift()!;
      asked.push(ask(from + 2 * BATCH));
      const pieces = chunks.map((chunk, i) => details.setChunk(from + i, chunk));
      details.uploadedTo ??= host.renderer.properties;
      // A smaller mesh goes up quickly enough in its first frame.
      if (details.faceCount > DRAFT_FROM) uploader.upload(pieces);
    }
    details.finish(await calls.finish());
    uploader.checkMemory();
  } catch (error) {
    details.dispose();
    close();
    throw error;
  } finally {
    uploader.dispose();
  }
  // This only speeds up moving frames, so the first picture need not wait, and a failure is no loss.
  const winding = afterNextFrame(host).then(async () => (details.outside = await calls.outside()));
  host.track(winding.then(close, close));
  return details;
}
