import { Growable } from '../../io/growable.ts';
import { LIMITS } from '../../io/limits.ts';
import { allHave, type TakeBlock } from '../../io/row-blocks.ts';
import { placePositions } from '../origin.ts';
import { describeBadCorner, Polygons } from '../polygons.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { roomFor, type Rows } from '../rows.ts';
import { triangulate } from '../triangulate.ts';

/** What OFF and PLY2 share: two counts, a table of vertices and a table of faces. */
export class CountedMesh {
  readonly vertices: number;
  readonly faces: number;
  readonly coordinates: Growable<Float64Array>;
  readonly polygons: Polygons;
  private readonly rows: Rows;

  constructor(rows: Rows, [vertices, faces]: Float64Array) {
    const { scanner } = rows;
    if (![vertices, faces].every((count) => Number.isInteger(count) && count >= 0)) {
      scanner.fail(`expected counts of vertices and faces but found ${vertices} and ${faces}`);
    }
    const room = (count: number, what: string, limit: number): number =>
      roomFor(scanner.input, { count, what, limit, bytesEach: 4 });
    this.rows = rows;
    this.vertices = vertices;
    this.faces = faces;
    this.coordinates = new Growable(Float64Array, 3 * room(vertices, 'vertices', LIMITS.vertices));
    this.polygons = new Polygons(room(faces, 'faces', LIMITS.triangles));
  }

  addFace(row: Float64Array, start: number, size: number): void {
    if (size >>> 0 !== size) this.rows.scanner.fail(`a face cannot have ${size} corners`);
    if (this.polygons.add(row, start, size, this.vertices)) return;
    this.rows.scanner.fail(describeBadCorner(row.subarray(start, start + size), this.vertices));
  }

  /** Rows that are each a count and then that many corners. */
  readonly addCountedFaces: TakeBlock = (values, rows, width) =>
    allHave(values, rows, width, 0, width - 1) &&
    this.polygons.add(values, 1, width - 1, this.vertices, rows, width);

  async finish(attributes: Partial<MeshDraft>, context: ReadContext): Promise<MeshDraft> {
    if (await this.rows.hasRest()) context.warn('Lines after the last declared face were ignored.');
    const file = this.rows.scanner.input.name;
    const { corners, sizes } = this.polygons;
    const mesh = { ...attributes, ...placePositions(this.coordinates.finish(), file) };
    return triangulate(mesh, { corners: corners.finish(), sizes: sizes.finish() }, file, context);
  }
}

/** The counts may share a line or have one each. */
export async function readCounts(rows: Rows): Promise<CountedMesh> {
  let mesh!: CountedMesh;
  await rows.read(1, 'lines of counts', (row, length) => {
    if (length > 3) rows.scanner.fail('expected the counts of vertices and faces');
    if (length >= 2) mesh = new CountedMesh(rows, row);
    return length >= 2;
  });
  return mesh;
}
