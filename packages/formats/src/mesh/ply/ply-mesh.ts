import { weldRows } from '../../analysis/weld.ts';
import { gather } from '../../io/gather.ts';
import { checkLimit, LIMITS } from '../../io/limits.ts';
import { ReadError } from '../../read-error.ts';
import type { NumberColumn } from '../../types.ts';
import { toColorBytes } from '../colors.ts';
import { placeAxes } from '../origin.ts';
import { describeBadCorner, Polygons } from '../polygons.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { splitVertices } from '../split-vertices.ts';
import { preferTextures } from '../textures.ts';
import { triangulate } from '../triangulate.ts';
import type { PlyColumn, PlyTable } from './ply-table.ts';

const COLOR_NAMES = ['red green blue', 'r g b', 'diffuse_red diffuse_green diffuse_blue'];
const NORMAL_NAMES = ['nx ny nz', 'normal_x normal_y normal_z'];
const UV_NAMES = ['s t', 'u v', 'texture_u texture_v', 'texture_s texture_t'];

/** Gives the tables their usual meanings. Scalars that have none become values. */
export async function plyMesh(
  tables: PlyTable[],
  textures: string[],
  file: string,
  context: ReadContext,
): Promise<MeshDraft> {
  const [vertex, face, strips] = ['vertex', 'face', 'tristrips'].map((name) =>
    tables.find((table) => table.name === name && table.count > 0),
  );
  if (!vertex) return { positions: new Float32Array(0) };
  const [x, y, z] = take(vertex, ['x y z', 'x y']) ?? [];
  if (!x) throw new ReadError('malformed', 'the vertices have no x, y and z', { file });
  const { count } = vertex;
  const colors = interleave(take(vertex, COLOR_NAMES));
  const mesh: MeshDraft = {
    ...placeAxes([x, y, z ?? new Float32Array(count)], 1, count, file),
    normals: interleave(take(vertex, NORMAL_NAMES), Float32Array),
    uvs: interleave(take(vertex, UV_NAMES), Float32Array),
    colors: colors && toColorBytes(colors),
    vertexValues: takeValues(vertex),
  };

  const polygons = face
    ? takeList(face, (column) => !!column.polygons)?.polygons
    : unstrip(strips, file);
  if (face && !polygons)
    throw new ReadError('malformed', 'the header gives faces no "property list" of vertices', {
      file,
    });
  const faces = polygons && { corners: polygons.corners.finish(), sizes: polygons.sizes.finish() };
  if (face && faces) {
    const faceColors = interleave(take(face, COLOR_NAMES));
    mesh.faceColors = faceColors && toColorBytes(faceColors);
    const uvs = takeCornerUvs(face, faces.corners.length, faces.sizes);
    if (uvs)
      mesh.uvs = gather(uvs, 2, splitVertices(mesh, faces.corners, weldRows(uvs, 2, count).remap));
    if (textures.length > 1) {
      const [numbers] = take(face, ['texnumber']) ?? [];
      mesh.faceMaterials = numbers && Uint16Array.from(numbers, (n) => (textures[n] ? n : 0));
    }
    mesh.faceValues = takeValues(face);
  }
  if (mesh.uvs && textures.length > 0) {
    checkLimit(textures.length, LIMITS.materials, 'textures', { file });
    mesh.materials = await Promise.all(
      textures.map(async (name) => ({ name, diffuseMap: await context.image(name) })),
    );
  } else mesh.faceMaterials = undefined;

  for (const { name, count: rows, columns } of tables) {
    const skipped = columns.map((column) => column.name).join(', ');
    if (rows > 0 && skipped)
      context.warn(`These properties of "${name}" were skipped: ${skipped}.`);
  }
  return faces ? triangulate(preferTextures(mesh, context), faces, file, context) : mesh;
}

/** Removes and gives the first of the sets of scalars that the table has in full. */
function take(table: PlyTable, sets: string[]): NumberColumn[] | undefined {
  for (const names of sets) {
    const found = names
      .split(' ')
      .map((name) => table.columns.find((c) => !c.countType && c.name.toLowerCase() === name));
    if (!found.every((column) => column !== undefined)) continue;
    table.columns = table.columns.filter((column) => !found.includes(column));
    return found.map((column) => column.values.finish());
  }
  return undefined;
}

function takeList(table: PlyTable, fits: (column: PlyColumn) => boolean): PlyColumn | undefined {
  const index = table.columns.findIndex((column) => column.countType && fits(column));
  return index < 0 ? undefined : table.columns.splice(index, 1)[0];
}

function takeValues(table: PlyTable): Record<string, NumberColumn> | undefined {
  const values = new Map<string, NumberColumn>();
  table.columns = table.columns.filter(
    (column) =>
      column.countType ||
      values.has(column.name) ||
      !values.set(column.name, column.values.finish()),
  );
  return values.size > 0 ? Object.fromEntries(values) : undefined;
}

function interleave<T extends NumberColumn = NumberColumn>(
  columns: NumberColumn[] | undefined,
  Type?: new (length: number) => T,
): T | undefined {
  if (!columns) return undefined;
  const [first] = columns;
  const alike = columns.every((column) => column.constructor === first.constructor);
  Type ??= (alike ? first.constructor : Float64Array) as new (length: number) => T;
  const width = columns.length;
  const out = new Type(first.length * width);
  columns.forEach((column, k) => {
    for (let i = 0; i < column.length; i++) out[i * width + k] = column[i];
  });
  return out;
}

/** A face's `texcoord` list has two numbers a corner, or none if the face has no texture. */
function takeCornerUvs(
  face: PlyTable,
  corners: number,
  sizes?: Uint32Array,
): Float32Array | undefined {
  const list = takeList(face, (column) => column.name.toLowerCase() === 'texcoord');
  if (!list) return undefined;
  const lengths = list.sizes.finish();
  const values = list.values.array;
  const uvs = new Float32Array(2 * corners);
  for (let polygon = 0, from = 0, to = 0; polygon < face.count; polygon++) {
    const [length, room] = [lengths?.[polygon] ?? 3, 2 * (sizes?.[polygon] ?? 3)];
    for (let k = Math.min(length, room) - 1; k >= 0; k--) uvs[to + k] = values[from + k];
    from += length;
    to += room;
  }
  return uvs;
}

/** Triangles from the Stanford repository's strips, where -1 starts another. */
function unstrip(table: PlyTable | undefined, file: string): Polygons | undefined {
  const list = table && takeList(table, () => true);
  if (!list) return undefined;
  const values = list.values.finish();
  const lengths = list.sizes.finish();
  const polygons = new Polygons();
  const row = new Float64Array(3);
  for (let strip = 0, i = 0; strip < table.count; strip++) {
    for (let run = 0, end = i + (lengths?.[strip] ?? 3); i < end; i++) {
      run = values[i] === -1 ? 0 : run + 1;
      if (run < 3) continue;
      row[run % 2 ? 0 : 1] = values[i - 2];
      row[run % 2 ? 1 : 0] = values[i - 1];
      row[2] = values[i];
      if (!polygons.add(row, 0, 3, table.vertices)) {
        throw new ReadError('malformed', describeBadCorner(row, table.vertices), { file });
      }
    }
  }
  return polygons;
}
