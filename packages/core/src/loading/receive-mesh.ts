import type { MeshData } from '@facetry/formats';
import type { MeshParcel } from './parcel.ts';
import { readParcel } from './read-parcel.ts';

export type ReadMesh = Parameters<typeof readParcel>[0];

/** In a worker: the mesh that `sendMesh` sent. Its arrays are the worker's own. */
export async function receiveMesh(
  reader: ReadMesh,
  parcel: MeshParcel,
  signal: AbortSignal,
): Promise<MeshData> {
  return 'mesh' in parcel ? parcel.mesh : readParcel(reader, parcel, signal);
}
