import type { MeshData } from '@facetry/formats';
import type { Input as FileInput } from '@facetry/formats/io/input.ts';
import type { FamilyOptions } from '@facetry/formats/mesh/reader.ts';
import { move } from '../workers/move.ts';
import { serveSessions } from '../workers/serve-sessions.ts';
import { borrow } from './borrow.ts';
import type { Parcel } from './parcel.ts';

type FamilyReader = (input: FileInput, options: FamilyOptions) => Promise<MeshData>;

export interface FamilyWorker {
  read(parcel: Parcel): Promise<MeshData>;
}

export async function readParcel(
  read: FamilyReader,
  parcel: Parcel,
  signal: AbortSignal,
): Promise<MeshData> {
  const { model, resolve, close } = await borrow(parcel, signal);
  const mesh = await read(model, { format: parcel.format, resolve }).finally(close);
  mesh.warnings.unshift(...parcel.warnings);
  return mesh;
}

/** Makes this worker one that only reads, for a family too heavy to put in the renderer's worker. */
export function serveFamily(read: FamilyReader): void {
  serveSessions((signal): FamilyWorker => ({
    read: async (parcel) => move(await readParcel(read, parcel, signal)),
  }));
}
