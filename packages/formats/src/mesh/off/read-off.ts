import { Growable } from '../../io/growable.ts';
import type { Input } from '../../io/input.ts';
import { appendFields, type TakeBlock } from '../../io/row-blocks.ts';
import { Scanner } from '../../io/scanner.ts';
import { toColorBytes } from '../colors.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { Rows, type TakeRow } from '../rows.ts';
import { readCounts, type CountedMesh } from './counted-mesh.ts';

/** What the keyword `[ST][C][N][4][n]OFF` says a vertex holds. Colours are told by row length. */
interface Layout {
  dimensions: number;
  homogeneous: boolean;
  hasNormals: boolean;
  hasUvs: boolean;
}

/** The colours, or places in a colour map, that may follow a vertex or a face. */
class Colors {
  private readonly triples = new Growable(Float32Array);
  private readonly mapped = new Growable(Float32Array);

  /** Gives false where `length` numbers are no colour. Alpha is dropped. */
  add(item: number, row: Float64Array, at: number, length: number): boolean {
    if (length === 1) {
      this.mapped.padTo(item, NaN);
      this.mapped.push(row[at]);
    } else if (length === 3 || length === 4) {
      this.triples.padTo(3 * item, NaN);
      this.triples.push3(row[at], row[at + 1], row[at + 2]);
    } else return false;
    return true;
  }

  finish(count: number): [Uint8Array?, Record<string, Float32Array>?] {
    const { triples, mapped } = this;
    if (triples.length > 0) triples.padTo(3 * count, NaN);
    if (mapped.length > 0) mapped.padTo(count, NaN);
    return [
      triples.length > 0 ? toColorBytes(triples.finish()) : undefined,
      mapped.length > 0 ? { colorIndex: mapped.finish() } : undefined,
    ];
  }
}

/** Geomview's Object File Format. */
export async function readOff(input: Input, context: ReadContext): Promise<MeshDraft> {
  const scanner = new Scanner(input);
  const rows = new Rows(scanner);
  const layout = await readKeyword(rows);
  const mesh = await readCounts(rows);
  const skip = (): void => {
    if (rows.wrapped) scanner.fail('the line before has too few numbers');
    context.warn(`Numbers with no meaning were skipped, first on line ${scanner.line}.`, 'extra');
  };
  const vertices = await readVertices(rows, mesh, layout, skip);

  const colors = new Colors();
  const anyFace: TakeRow = (row, length) => {
    const extra = length - 1 - row[0];
    if (extra < 0) return false;
    const face = mesh.polygons.sizes.count;
    mesh.addFace(row, 1, row[0]);
    if (extra > 0 && (rows.wrapped || !colors.add(face, row, length - extra, extra))) skip();
    return true;
  };
  await rows.read(mesh.faces, 'faces', anyFace, mesh.addCountedFaces);
  const [faceColors, faceValues] = colors.finish(mesh.faces);
  return mesh.finish({ ...vertices, faceColors, faceValues }, context);
}

async function readKeyword(rows: Rows): Promise<Layout> {
  const { scanner } = rows;
  if (!(await rows.hasRest())) scanner.fail('it holds no geometry', 'empty');
  // The keyword is optional, and in ModelNet's files the first count touches it.
  const start = scanner.pos;
  const [keyword = '', flags = ''] =
    /^((?:ST)?[CN]{0,2}4?n?)(?:OFF|off)/.exec(scanner.word()) ?? [];
  const binary = scanner.word() === 'BINARY';
  if (binary) scanner.fail('binary OFF is not supported; save it as text', 'unsupported');
  scanner.pos = start + keyword.length;
  let dimensions = 3;
  if (flags.includes('n') && (await rows.hasRest())) dimensions = scanner.integer('a dimension');
  if (dimensions !== 2 && dimensions !== 3) {
    scanner.fail(`a model in ${dimensions} dimensions cannot be shown`, 'unsupported');
  }
  const [homogeneous, hasNormals, hasUvs] = ['4', 'N', 'ST'].map((flag) => flags.includes(flag));
  return { dimensions, homogeneous, hasNormals, hasUvs };
}

async function readVertices(
  rows: Rows,
  mesh: CountedMesh,
  { dimensions, homogeneous, hasNormals, hasUvs }: Layout,
  skip: () => void,
): Promise<Partial<MeshDraft>> {
  const normals = new Growable(Float32Array);
  const uvs = new Growable(Float32Array);
  const vertexColors = new Colors();
  const normalAt = dimensions + Number(homogeneous);
  const colorAt = normalAt + (hasNormals ? 3 : 0);
  const needed = colorAt + (hasUvs ? 2 : 0);
  const anyVertex: TakeRow = (row, length) => {
    if (length < needed) return false;
    const vertex = mesh.coordinates.length / 3;
    const w = homogeneous ? row[dimensions] : 1;
    mesh.coordinates.push3(row[0] / w, row[1] / w, dimensions === 3 ? row[2] / w : 0);
    if (hasNormals) normals.push3(row[normalAt], row[normalAt + 1], row[normalAt + 2]);
    if (hasUvs) uvs.append(row.subarray(length - 2, length));
    const extra = length - needed;
    if (extra > 0 && (rows.wrapped || !vertexColors.add(vertex, row, colorAt, extra))) skip();
    return true;
  };
  const plainVertices: TakeBlock = (values, count, width) => {
    if (width !== colorAt) return false;
    appendFields(mesh.coordinates, values, count, width, 0, 3);
    if (hasNormals) appendFields(normals, values, count, width, 3, 3);
    return true;
  };
  const plain = dimensions === 3 && !homogeneous && !hasUvs;
  await rows.read(mesh.vertices, 'vertices', anyVertex, plain ? plainVertices : undefined);
  const [colors, vertexValues] = vertexColors.finish(mesh.vertices);
  return {
    normals: hasNormals ? normals.finish() : undefined,
    uvs: hasUvs ? uvs.finish() : undefined,
    colors,
    vertexValues,
  };
}
