import type { MeshData, NumberColumn, Vec3 } from '@facetry/formats';
import { Vector3 } from 'three';
import type { EngineHit } from '../model/engine.ts';
import { faceNormal, partOf } from './build/triangles.ts';
import type { RayHit } from './pick/ray-cast.ts';

const AXES = ['x', 'y', 'z'];

/** Where the values of a name that `colorBy` takes are. */
export type MeshColumn =
  { of: 'vertex' | 'face'; values: NumberColumn } | { of: 'axis'; axis: number };

export function columnNames({ vertexValues = {}, faceValues = {} }: MeshData): string[] {
  return [...new Set([...Object.keys(vertexValues), ...Object.keys(faceValues), ...AXES])];
}

export function findColumn(
  { vertexValues = {}, faceValues = {} }: MeshData,
  name: string,
): MeshColumn | undefined {
  if (Object.hasOwn(vertexValues, name)) return { of: 'vertex', values: vertexValues[name] };
  if (Object.hasOwn(faceValues, name)) return { of: 'face', values: faceValues[name] };
  return AXES.includes(name) ? { of: 'axis', axis: AXES.indexOf(name) } : undefined;
}

export function hasFace({ indices }: MeshData, face: number): boolean {
  return Number.isInteger(face) && face >= 0 && 3 * face < indices.length;
}

/** In file coordinates. */
export function cornersOf(
  { positions, indices, origin }: MeshData,
  face: number,
): [Vec3, Vec3, Vec3] {
  const corner = (k: number): Vec3 =>
    origin.map((start, axis) => start + positions[3 * indices[3 * face + k] + axis]) as Vec3;
  return [corner(0), corner(1), corner(2)];
}

function valueAt(mesh: MeshData, column: MeshColumn, face: number, weights: Vec3): number {
  if (column.of === 'face') return column.values[face];
  const atCorner = (k: number): number =>
    column.of === 'axis'
      ? cornersOf(mesh, face)[k][column.axis]
      : column.values[mesh.indices[3 * face + k]];
  // Written so that three equal values give exactly that value.
  return (
    atCorner(0) +
    weights[1] * (atCorner(1) - atCorner(0)) +
    weights[2] * (atCorner(2) - atCorner(0))
  );
}

/** Which of the file's parts and polygons a face belongs to. */
export function ownersOf(
  { parts, polygons }: MeshData,
  face: number,
): Pick<EngineHit, 'part' | 'polygon'> {
  return {
    ...(parts?.length && { part: partOf(parts, face) }),
    ...(polygons && { polygon: polygons[face] }),
  };
}

export function describeHit(
  mesh: MeshData,
  { face, weights }: RayHit,
  colorBy: string | undefined,
  clockwise: boolean,
): EngineHit {
  const cross = new Float64Array(3);
  faceNormal(mesh, face, cross);
  const normal = new Vector3()
    .fromArray(cross)
    .multiplyScalar(clockwise ? -1 : 1)
    .normalize()
    .toArray();
  const point = [0, 1, 2].map((axis) => valueAt(mesh, { of: 'axis', axis }, face, weights)) as Vec3;
  const column = colorBy === undefined ? undefined : findColumn(mesh, colorBy);
  const value = column && { value: valueAt(mesh, column, face, weights) };
  return { kind: 'face', index: face, point, normal, ...ownersOf(mesh, face), ...value };
}

/** Vertex values and coordinates are those at the face's middle. */
export function describeFace(mesh: MeshData, face: number): Record<string, number | string> {
  if (!hasFace(mesh, face)) throw new RangeError(`The mesh has no face ${face}.`);
  const cross = new Float64Array(3);
  faceNormal(mesh, face, cross);
  const { part, polygon } = ownersOf(mesh, face);
  const material = mesh.materials?.[mesh.faceMaterials?.[face] ?? 0];
  const values = columnNames(mesh).map((name) => [
    name,
    valueAt(mesh, findColumn(mesh, name)!, face, [1 / 3, 1 / 3, 1 / 3]),
  ]);
  return {
    vertices: mesh.indices.subarray(3 * face, 3 * face + 3).join(', '),
    area: Math.hypot(...cross) / 2,
    ...(part !== undefined && { part: mesh.parts![part].name }),
    ...(polygon !== undefined && { polygon }),
    ...(material?.name && { material: material.name }),
    ...(Object.fromEntries(values) as Record<string, number>),
  };
}
