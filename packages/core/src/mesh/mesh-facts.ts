import type { MeshData, Vec3 } from '@facetry/formats';
import type { HandOver } from '../model/engine.ts';
import { fingerprint } from '../model/fingerprint.ts';
import type { ModelFacts } from '../store/object-entry.ts';
import type { Box } from './build/triangles.ts';
import { columnNames } from './mesh-elements.ts';

function fileFacts({
  warnings,
  format,
  unit,
  upAxis,
}: MeshData): Pick<ModelFacts, 'warnings'> & Partial<ModelFacts> {
  return { warnings, format, fileUnit: unit, upAxis };
}

/** Without a box, the mesh is empty. */
export function meshFacts(mesh: MeshData, box?: Box): ModelFacts {
  const { positions, indices, origin, parts } = mesh;
  const corner = (sides: number[]): Vec3 => origin.map((start, k) => start + sides[k]) as Vec3;
  return {
    ...fileFacts(mesh),
    count: indices.length / 3,
    vertexCount: positions.length / 3,
    bounds: box && { min: corner(box), max: corner(box.slice(3)) },
    columns: columnNames(mesh),
    parts,
    hasNormals: !!mesh.normals,
    hasUvs: !!mesh.uvs,
    fingerprint: fingerprint(indices.length / 3, positions, indices),
  };
}

export function asPointCloud(mesh: MeshData): HandOver {
  const { positions, origin, colors, vertexValues: columns } = mesh;
  return {
    points: { positions, origin, colors, columns },
    facts: { ...fileFacts(mesh), pointCloud: true },
  };
}
