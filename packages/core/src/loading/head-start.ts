import type { Format } from '@facetry/formats/io/format.ts';
import type { Engine, EngineHost } from '../model/engine.ts';
import type { ModelKind, ModelSource } from '../model/model-loader.ts';
import { kindOf } from './open-file.ts';
import { formatByName } from './pick-files.ts';
import { atomPool, familyPools, meshPool } from './pools.ts';

export async function importEngine(kind: ModelKind): Promise<(host: EngineHost) => Engine> {
  return kind === 'mesh'
    ? (await import('../mesh/mesh-engine.ts')).createMeshEngine
    : (await import('../atoms/atom-engine.ts')).createAtomEngine;
}

/**
 * Downloads an engine and starts its workers side by side. The workers wait for a job until
 * `signal` aborts. What fails here fails again, and is reported, when it is needed.
 */
export function getReady(
  kind: ModelKind,
  format: (Format & { family?: string }) | undefined,
  signal: AbortSignal,
): void {
  (kind === 'atoms' ? atomPool : meshPool(format?.name ?? '')).prepare(signal);
  familyPools[format?.family ?? '']?.prepare(signal);
  importEngine(kind).catch(() => {});
}

/** `getReady` for what a source probably holds, before a byte of it has been read. */
export function headStart(source: ModelSource, signal: AbortSignal): void {
  if ('atoms' in source) return getReady('atoms', undefined, signal);
  if (!('src' in source)) {
    import('../mesh/caller-mesh.ts').catch(() => {});
    return getReady('mesh', undefined, signal);
  }
  const { src, options = {}, expects } = source;
  const format = formatByName([src].flat(), options);
  if (format) getReady(expects ?? kindOf(format, options), format, signal);
  else if (expects) importEngine(expects).catch(() => {});
}
