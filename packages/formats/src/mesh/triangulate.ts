import earcut from 'earcut';
import { gather, gatherColumns } from '../io/gather.ts';
import { checkLimit, LIMITS } from '../io/limits.ts';
import type { MeshData } from '../types.ts';
import { faceNormal } from './face-normal.ts';
import type { MeshDraft, ReadContext } from './reader.ts';

export interface Faces {
  corners: Uint32Array;
  /** Corners in each polygon. Absent where all are triangles. */
  sizes?: Uint32Array;
}

/**
 * Sets the mesh's triangles; a polygon of n corners always gives n - 2. On the way in, its face
 * colours, values, materials and parts count polygons. On the way out they count triangles.
 */
export function triangulate(
  mesh: MeshDraft,
  { corners, sizes }: Faces,
  file: string,
  context: ReadContext,
): MeshDraft {
  const count = sizes?.reduce((sum, size) => sum + Math.max(size - 2, 0), 0) ?? corners.length / 3;
  checkLimit(count, LIMITS.triangles, 'triangles', { file });
  if (!sizes) return { ...mesh, indices: corners };

  const indices = new Uint32Array(3 * count);
  const polygons = new Uint32Array(count);
  const firstTriangles = new Uint32Array(sizes.length + 1);
  if (fillTriangles(mesh.positions, corners, sizes, { indices, polygons, firstTriangles }, file)) {
    context.warn('Faces with fewer than three corners were skipped.');
  }
  return {
    ...mesh,
    indices,
    polygons,
    faceColors: mesh.faceColors && gather(mesh.faceColors, 3, polygons),
    faceMaterials: mesh.faceMaterials && gather(mesh.faceMaterials, 1, polygons),
    faceValues: gatherColumns(mesh.faceValues, polygons),
    parts: mesh.parts
      ?.map(({ name, start, count: length }) => ({
        name,
        start: firstTriangles[start],
        count: firstTriangles[start + length] - firstTriangles[start],
      }))
      .filter((part) => part.count > 0),
  };
}

/** Gives whether any polygon had too few corners. */
function fillTriangles(
  positions: Float32Array,
  corners: Uint32Array,
  sizes: Uint32Array,
  out: Record<'indices' | 'polygons' | 'firstTriangles', Uint32Array>,
  file: string,
): boolean {
  const { indices, polygons, firstTriangles } = out;
  const triangles = { positions, indices };
  let skipped = false;
  let triangle = 0;
  for (let polygon = 0, start = 0; polygon < sizes.length; start += sizes[polygon++]) {
    const size = sizes[polygon];
    const first = triangle;
    skipped ||= size < 3;
    for (let i = 2; i < size; i++, triangle++) {
      indices[3 * triangle] = corners[start];
      indices[3 * triangle + 1] = corners[start + i - 1];
      indices[3 * triangle + 2] = corners[start + i];
      polygons[triangle] = polygon;
    }
    firstTriangles[polygon + 1] = triangle;
    if (size > 3 && fanFolds(triangles, first, triangle)) {
      checkLimit(size, LIMITS.concaveCorners, 'corners in one concave polygon', { file });
      indices.set(clipEars(positions, corners.subarray(start, start + size)), 3 * first);
    }
  }
  return skipped;
}

/** The polygon's normal, left here by `fanFolds`. */
const normal = new Float64Array(3);

/** Whether some triangle of a fan faces against the whole, so that the fan leaves the polygon. */
function fanFolds(
  triangles: Pick<MeshData, 'positions' | 'indices'>,
  first: number,
  end: number,
): boolean {
  let nx = 0;
  let ny = 0;
  let nz = 0;
  for (let pass = 0; pass < 2; pass++) {
    for (let face = first; face < end; face++) {
      faceNormal(triangles, face, normal);
      const x = normal[0];
      const y = normal[1];
      const z = normal[2];
      if (pass === 0) {
        nx += x;
        ny += y;
        nz += z;
      } else if (x * nx + y * ny + z * nz < 0) {
        normal.set([nx, ny, nz]);
        return true;
      }
    }
  }
  return false;
}

function clipEars(positions: Float32Array, corners: Uint32Array): number[] {
  const lengths = normal.map(Math.abs);
  const axis = lengths.indexOf(Math.max(...lengths));
  const flat: number[] = [];
  for (const vertex of corners) {
    // Mirrored where needed, so that the outline always runs anticlockwise, as earcut's output does.
    const u = positions[3 * vertex + ((axis + 1) % 3)];
    flat.push(normal[axis] < 0 ? -u : u, positions[3 * vertex + ((axis + 2) % 3)]);
  }
  const ears = earcut(flat);

  // Earcut drops corners on a straight side. Slivers put them back, so neighbours stay joined.
  const size = corners.length;
  const used = new Set(ears);
  const start = ears[0] ?? 0;
  for (let step = 1, last = start; step < size; step++) {
    const corner = (start + step) % size;
    if (used.has(corner)) last = corner;
    else ears.push(last, corner, (corner + 1) % size);
  }
  return Array.from({ length: 3 * (size - 2) }, (_, i) => corners[ears[i] ?? 0]);
}
