export { ReadError, type ReadErrorCode, type ReadPlace } from './read-error.ts';
export type * from './types.ts';
export { readMesh, type ReadMeshOptions } from './read-mesh.ts';
export type { MeshFormat } from './mesh/own-format.ts';
export { analyzeMesh, type MeshAnalysis } from './analysis/analyze-mesh.ts';
export { writePly } from './write/ply.ts';
export { writeStl } from './write/stl.ts';
export { writeXyz } from './write/xyz.ts';
