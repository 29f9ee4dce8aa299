import type { MeshData, Vec3 } from '@facetry/formats';
import type { MeshParcel } from '../loading/parcel.ts';
import { receiveMesh, type ReadMesh } from '../loading/receive-mesh.ts';
import { move } from '../workers/move.ts';
import { serveSessions } from '../workers/serve-sessions.ts';
import { checkIndices, checkSize } from './build/check-mesh.ts';
import {
  ChunkBuild,
  type BuildOptions,
  type BuildResult,
  type Chunk,
} from './build/chunk-build.ts';
import { indexMesh, type Layout, type MeshIndex } from './build/mesh-index.ts';
import type { Winding } from './build/orientation.ts';

export interface MeshWorker {
  /** A file without faces gets no index. */
  read(
    parcel: MeshParcel,
    name: string,
    plainColor: Vec3,
  ): Promise<{ mesh: MeshData; index?: MeshIndex }>;
  index(mesh: MeshData, plainColor: Vec3): MeshIndex;
  /** Followed by `chunks` until all are made, and then `finish`. */
  start(
    arrays: { mesh: MeshData; faces: Uint32Array },
    layout: Layout,
    options: BuildOptions,
  ): void;
  chunks(from: number, to: number): Chunk[];
  finish(): BuildResult;
  outside(): Winding | undefined;
}

/** The body of a worker that reads files with `reader`, and indexes and builds meshes. */
export function serveMeshes(reader: ReadMesh): void {
  serveSessions((signal): MeshWorker => {
    let build: ChunkBuild;
    return {
      async read(parcel, name, plainColor) {
        const mesh = await receiveMesh(reader, parcel, signal);
        checkSize(mesh.indices.length / 3, name);
        return move({
          mesh,
          index: mesh.indices.length > 0 ? indexMesh(mesh, plainColor) : undefined,
        });
      },
      index(mesh, plainColor) {
        checkIndices(mesh);
        return move(indexMesh(mesh, plainColor));
      },
      start({ mesh, faces }, layout, options) {
        build = new ChunkBuild(mesh, faces, layout, options);
      },
      chunks: (from, to) =>
        move(Array.from({ length: to - from }, (_, i) => build.chunk(from + i))),
      finish: () => move(build.finish()),
      outside: () => build.outside(),
    };
  });
}
