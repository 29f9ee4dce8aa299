import type { EngineHost } from '../model/engine.ts';
import type { BuildOptions } from './build/chunk-build.ts';
import { PLAIN_COLOR } from './draw/batch-look.ts';
import { DEFAULT_CREASE_ANGLE, type MeshSettings } from './mesh-settings.ts';

export function creaseAngleOf({ creaseAngle = DEFAULT_CREASE_ANGLE }: MeshSettings): number {
  return Math.max(0, Math.min(180, creaseAngle)) || 0;
}

/** What our shaders do as they draw, such as flat shading and hiding, is built in for a caller's material. */
export function buildOptions(
  { settings, ownMaterial }: EngineHost,
  extras?: BuildOptions['extras'],
  hiddenParts?: Uint8Array,
): BuildOptions {
  const { normals = ownMaterial ? 'file' : 'crease' } = settings;
  let creaseAngle = normals === 'smooth' ? 180 : creaseAngleOf(settings);
  if (normals === 'flat' && ownMaterial) creaseAngle = 0;
  const common = { creaseAngle, fileNormals: normals === 'file', plainColor: PLAIN_COLOR };
  return ownMaterial ? { ...common, extras, omitted: hiddenParts } : common;
}

/** A list that changes exactly when the mesh has to be built again. */
export function needsOf({ creaseAngle, fileNormals, extras, omitted }: BuildOptions): unknown[] {
  return [creaseAngle, fileNormals, extras, omitted];
}
