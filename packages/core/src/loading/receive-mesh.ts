import type { MeshData } from '@facetry/formats';
import { readPlainMesh } from '@facetry/formats/mesh/read-plain.ts';
import type { MeshParcel } from './parcel.ts';
import { readParcel } from './read-parcel.ts';

/** In a worker: the mesh that `sendMesh` sent. Its arrays are the worker's own. */
export async function receiveMesh(parcel: MeshParcel, signal: AbortSignal): Promise<MeshData> {
  return 'mesh' in parcel ? parcel.mesh : readParcel(readPlainMesh, parcel, signal);
}
