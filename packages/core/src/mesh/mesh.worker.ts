import type { MeshData } from '@facetry/formats';
import type { MeshParcel } from '../loading/parcel.ts';
import { receiveMesh } from '../loading/receive-mesh.ts';
import { move } from '../workers/move.ts';
import { serveSessions } from '../workers/serve-sessions.ts';
import { checkIndices, checkSize } from './build/check-mesh.ts';
import {
  MeshBuild,
  type BuildOptions,
  type BuildResult,
  type Chunk,
  type Layout,
} from './build/mesh-build.ts';

/** A session builds one mesh: `read` or `take`, `plan`, `chunks` until all are made, and `finish`. */
export interface MeshWorker {
  /** Returns a file without faces, which leaves nothing to build. */
  read(parcel: MeshParcel, name: string): Promise<MeshData | undefined>;
  take(mesh: MeshData): void;
  plan(options: BuildOptions): Layout;
  chunks(from: number, to: number): Chunk[];
  finish(): BuildResult & { mesh: MeshData };
}

serveSessions((signal): MeshWorker => {
  let mesh: MeshData;
  let build: MeshBuild;
  return {
    async read(parcel, name) {
      mesh = await receiveMesh(parcel, signal);
      checkSize(mesh.indices.length / 3, name);
      return mesh.indices.length === 0 ? move(mesh) : undefined;
    },
    take: (given) => checkIndices((mesh = given)),
    plan: (options) => (build = new MeshBuild(mesh, options)).layout,
    chunks: (from, to) => move(Array.from({ length: to - from }, (_, i) => build.chunk(from + i))),
    finish: () => move({ ...build.finish(), mesh }),
  };
});
