import type { MeshData } from '@facetry/formats';
import type { ColorValue } from '../shading/color.ts';

/**
 * A mesh held in memory. Without `indices`, every three vertices are a triangle; with empty ones,
 * the vertices are a point cloud.
 */
export type MeshInput = Pick<MeshData, 'positions'> & Partial<MeshData>;

export const DEFAULT_CREASE_ANGLE = 35;

export interface MeshSettings {
  /**
   * Default `'crease'`: smooth except across edges sharper than `creaseAngle`. `'file'` falls back
   * on that where the file has no normals.
   */
  normals?: 'crease' | 'flat' | 'smooth' | 'file';
  /** In degrees, for `normals` and `featureEdges`. Default 35. */
  creaseAngle?: number;
  /** `true` draws every edge over the surface, and `'only'` in place of it. */
  wireframe?: boolean | 'only';
  /** Draws open edges and those sharper than `creaseAngle`. */
  featureEdges?: boolean;
  /** Of the wireframe and the feature edges. */
  edgeColor?: ColorValue;
  /** Draws open edges red, non-manifold ones yellow and flipped ones blue. */
  showDefects?: boolean;
  /** The faces that are neither drawn nor picked. Default `'none'`. */
  cull?: 'none' | 'back' | 'front' | 'both';
  /** How a front face's corners run on screen. Default `'ccw'`, counter-clockwise. */
  winding?: 'ccw' | 'cw';
  /** Tints back faces. */
  backColor?: ColorValue;
  /** Whether cuts by clip planes are filled. Default: where the mesh or the part is closed. */
  caps?: boolean;
  /** Default: the colour of the surface that was cut. */
  capColor?: ColorValue;
  /** Places in `parts` of those that are neither drawn nor picked. */
  hiddenParts?: readonly number[];
  /** Unless absent or empty, only these parts show, whatever `hiddenParts` holds. */
  isolatedParts?: readonly number[];
}

/** What loading tells about a mesh. */
export interface MeshFacts {
  /** It has no faces: `count` counts points, which take the settings of atoms. */
  pointCloud?: boolean;
  vertexCount?: number;
  /** Named runs of faces, in file order. */
  parts?: MeshData['parts'];
  /** Whether the file has normals of its own. */
  hasNormals?: boolean;
  /** Whether it has texture coordinates, without which maps do nothing. */
  hasUvs?: boolean;
}

/** A byte for each of `count` parts: 1 where the settings hide it. */
export function hiddenPartFlags(
  { hiddenParts, isolatedParts }: MeshSettings,
  count: number,
): Uint8Array {
  const isolating = !!isolatedParts?.length;
  const flags = new Uint8Array(count).fill(+isolating);
  for (const part of (isolating ? isolatedParts : hiddenParts) ?? []) flags[part] = +!isolating;
  return flags;
}
