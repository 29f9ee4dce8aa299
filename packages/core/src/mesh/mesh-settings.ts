import type { MeshData } from '@facetry/formats';

/** A mesh held in memory. Without `indices`, every three vertices are a triangle. */
export type MeshInput = Pick<MeshData, 'positions'> & Partial<MeshData>;

export interface MeshSettings {
  /** Default `'crease'`: smooth except across edges sharper than `creaseAngle`. */
  normals?: 'crease' | 'flat' | 'smooth' | 'file';
  /** In degrees. */
  creaseAngle?: number;
}

/** What loading tells about a mesh. */
export interface MeshFacts {
  vertexCount?: number;
}
