import type { LengthUnit, MeshData, Vec3 } from '../types.ts';
import { edgeRings, nextCorner, weldIndices } from './adjacency.ts';
import { boundsOf, integrate, type Integrals } from './integrate.ts';
import { findDefects, floodShells, groupHoles } from './topology.ts';

export type MeshLike = Pick<MeshData, 'positions'> & Partial<MeshData>;

/** Lengths are in the mesh's `unit`, and points in file coordinates. */
export interface MeshAnalysis {
  triangles: number;
  unit?: LengthUnit;
  min: Vec3;
  max: Vec3;
  size: Vec3;
  area: number;
  /** Never negative. Holes are capped and stray faces turned over for it. */
  volume: number;
  /** True unless the mesh is watertight and its faces agree in winding. */
  volumeIsEstimate: boolean;
  /** Of the solid; for a mesh that encloses none, of the surface or the points. */
  centroid: Vec3;
  /** Sets of faces that are joined by edges. */
  shells: number;
  /** Every edge joins exactly two faces. */
  watertight: boolean;
  /** Edges with one face. */
  openEdges: number;
  /** Edges with more than two faces. */
  nonManifoldEdges: number;
  /** Edges whose two faces disagree in winding. */
  flippedEdges: number;
  /** Faces with two corners at one position. They take no part in the counts above. */
  collapsedFaces: number;
  /** The faulty edges themselves, as two indices into `positions` each. */
  edges: Record<'open' | 'nonManifold' | 'flipped', Uint32Array>;
}

/** Holes up to this share of the area still leave a solid worth taking the centre of. */
const SMALL_HOLES = 0.1;

/** A mesh's own indices, or those that take its vertices three at a time. */
export function indicesOf({ positions, indices }: MeshLike): Uint32Array {
  return indices ?? new Uint32Array(3 * Math.floor(positions.length / 9)).map((_, i) => i);
}

/** Measures a mesh and finds its defects, in linear time. Vertices are welded by position first. */
export function analyzeMesh(mesh: MeshLike): MeshAnalysis {
  const { positions, origin = [0, 0, 0] } = mesh;
  const indices = indicesOf(mesh);
  if (positions.length % 3 !== 0 || indices.length % 3 !== 0) {
    throw new RangeError('The lengths of positions and indices must be multiples of 3.');
  }
  const { min, max, mean } = boundsOf(positions, indices);
  const { corners, count } = weldIndices(
    indices.length > 0 ? positions : new Float32Array(0),
    indices,
  );
  const rings = edgeRings(corners, count);
  const { open, nonManifold, flipped, collapsedFaces } = findDefects(corners, rings);
  const { shells, signs } = floodShells(corners, rings);

  const surface = integrate(positions, indices, signs, mean);
  const caps = integrateCaps(
    { positions, indices, signs, open },
    groupHoles(corners, open, count),
    mean,
  );
  const volume = surface.volume + caps.volume;
  const solid =
    caps.area <= SMALL_HOLES * surface.area && Math.abs(volume) > 1e-9 * surface.area ** 1.5;
  const centroid = mean.map((reference, axis) => {
    if (solid) return reference + (surface.volumeMoment[axis] + caps.volumeMoment[axis]) / volume;
    return reference + (surface.area > 0 ? surface.areaMoment[axis] / surface.area : 0);
  });

  const inFile = (point: number[]): Vec3 => point.map((value, i) => origin[i] + value) as Vec3;
  const ends = (edges: Uint32Array): Uint32Array =>
    new Uint32Array(2 * edges.length).map(
      (_, i) => indices[i & 1 ? nextCorner(edges[i >> 1]) : edges[i >> 1]],
    );
  const watertight = shells > 0 && open.length === 0 && nonManifold.length === 0;
  return {
    triangles: signs.length,
    unit: mesh.unit,
    min: inFile(min),
    max: inFile(max),
    size: max.map((value, axis) => value - min[axis]) as Vec3,
    area: surface.area,
    volume: Math.abs(volume),
    volumeIsEstimate: !watertight || flipped.length > 0,
    centroid: inFile(centroid),
    shells,
    watertight,
    openEdges: open.length,
    nonManifoldEdges: nonManifold.length,
    flippedEdges: flipped.length,
    collapsedFaces,
    edges: { open: ends(open), nonManifold: ends(nonManifold), flipped: ends(flipped) },
  };
}

interface Rim {
  positions: Float32Array;
  indices: Uint32Array;
  signs: Int8Array;
  open: Uint32Array;
}

/** Closes each hole with a fan from its centre, so that the estimate does not depend on the origin. */
function integrateCaps(
  { positions, indices, signs, open }: Rim,
  holes: Uint32Array,
  reference: Vec3,
): Integrals {
  const holeCount = holes.reduce((most, hole) => Math.max(most, hole + 1), 0);
  const lengths = new Uint32Array(holeCount);
  for (const hole of holes) lengths[hole]++;
  // The holes' centres come first, then both ends of each edge.
  const points = new Float64Array(3 * (holeCount + 2 * open.length));
  const fans = new Uint32Array(3 * open.length);
  const fanSigns = new Int8Array(open.length);
  for (let i = 0; i < open.length; i++) {
    const at = holeCount + 2 * i;
    for (let axis = 0; axis < 3; axis++) {
      const from = (points[3 * at + axis] = positions[3 * indices[open[i]] + axis]);
      const to = (points[3 * at + 3 + axis] = positions[3 * indices[nextCorner(open[i])] + axis]);
      points[3 * holes[i] + axis] += (from + to) / 2 / lengths[holes[i]];
    }
    fans[3 * i] = at + 1;
    fans[3 * i + 1] = at;
    fans[3 * i + 2] = holes[i];
    fanSigns[i] = signs[Math.floor(open[i] / 3)];
  }
  return integrate(new Float32Array(points), fans, fanSigns, reference);
}
