import type { MeshData } from '@facetry/formats';
import type { MeshFormat } from '@facetry/formats/mesh/own-format.ts';
import { move } from '../workers/move.ts';
import { lend } from './lend.ts';
import { type Input, readOnPage } from './open-input.ts';
import type { MeshParcel } from './parcel.ts';
import { familyPools } from './pools.ts';

/** Readies a mesh input for the worker that calls `receiveMesh`. Pass the result as an argument. */
export async function sendMesh(input: Input): Promise<MeshParcel> {
  const { format } = input.model;
  // Not moved: the reader may have given arrays that its author still holds.
  if ('load' in format) return parcelOf(await readOwn(input, format as MeshFormat));
  const pool = familyPools[format.family];
  if (!pool) return move({ ...lend(input), size: input.size });
  const session = pool.open(input);
  const mesh = await session.calls.read(move(lend(input))).finally(session.close);
  return move(parcelOf(mesh));
}

function parcelOf(mesh: MeshData): MeshParcel {
  return { mesh, size: mesh.positions.byteLength + mesh.indices.byteLength };
}

async function readOwn(input: Input, format: MeshFormat): Promise<MeshData> {
  const { readOwnFormat } = await import('@facetry/formats/mesh/own-format.ts');
  const mesh = await readOwnFormat(format, await readOnPage(input), input.sideFile);
  input.signal.throwIfAborted();
  return { ...mesh, warnings: [...input.warnings, ...mesh.warnings] };
}
