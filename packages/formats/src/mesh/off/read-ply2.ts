import { Growable } from '../../io/growable.ts';
import type { Input } from '../../io/input.ts';
import { appendFields, type TakeBlock } from '../../io/row-blocks.ts';
import { Scanner } from '../../io/scanner.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { Rows, type TakeRow } from '../rows.ts';
import { readCounts } from './counted-mesh.ts';

/** Rows are `x y z` and `3 a b c`, or `x y z nx ny nz` and `a b c`. Some put a number on each line. */
export async function readPly2(input: Input, context: ReadContext): Promise<MeshDraft> {
  const scanner = new Scanner(input);
  const rows = new Rows(scanner);
  const mesh = await readCounts(rows);
  const normals = new Growable(Float32Array);

  let width = 0;
  const vertices: TakeBlock = (values, count, length) => {
    if (length !== width) return false;
    appendFields(mesh.coordinates, values, count, width, 0, 3);
    if (width === 6) appendFields(normals, values, count, width, 3, 3);
    return true;
  };
  const vertex: TakeRow = (row, length) => {
    if (length < 3) return false;
    width ||= length === 6 ? 6 : 3;
    return vertices(row, 1, length) || scanner.fail(`a vertex has ${length} numbers, not ${width}`);
  };
  await rows.read(mesh.vertices, 'vertices', vertex, vertices);

  let bare: boolean | undefined;
  const face: TakeRow = (row, length) => {
    bare ??= length === 3;
    const needed = bare ? 3 : row[0] + 1;
    if (length < needed && !bare) return false;
    if (length !== needed) scanner.fail(`a face has ${length} numbers, not ${needed}`);
    mesh.addFace(row, bare ? 0 : 1, bare ? 3 : row[0]);
    return true;
  };
  await rows.read(mesh.faces, 'faces', face, (values, count, length) =>
    bare
      ? mesh.polygons.add(values, 0, 3, mesh.vertices, count, 3)
      : mesh.addCountedFaces(values, count, length),
  );
  return mesh.finish({ normals: width === 6 ? normals.finish() : undefined }, context);
}
