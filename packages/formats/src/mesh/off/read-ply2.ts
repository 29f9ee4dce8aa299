import { Growable } from '../../io/growable.ts';
import type { Input } from '../../io/input.ts';
import { Scanner } from '../../io/scanner.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { Rows } from '../rows.ts';
import { readCounts } from './counted-mesh.ts';

/** Rows are `x y z` and `3 a b c`, or `x y z nx ny nz` and `a b c`. Some put a number on each line. */
export async function readPly2(input: Input, context: ReadContext): Promise<MeshDraft> {
  const scanner = new Scanner(input);
  const rows = new Rows(scanner);
  const mesh = await readCounts(rows);
  const normals = new Growable(Float32Array);

  let width = 0;
  await rows.read(mesh.vertices, 'vertices', (row, length) => {
    if (length < 3) return false;
    width ||= length === 6 ? 6 : 3;
    if (length !== width) scanner.fail(`a vertex has ${length} numbers, not ${width}`);
    mesh.coordinates.push3(row[0], row[1], row[2]);
    if (width === 6) normals.push3(row[3], row[4], row[5]);
    return true;
  });

  let bare: boolean | undefined;
  await rows.read(mesh.faces, 'faces', (row, length) => {
    bare ??= length === 3;
    const needed = bare ? 3 : row[0] + 1;
    if (length < needed && !bare) return false;
    if (length !== needed) scanner.fail(`a face has ${length} numbers, not ${needed}`);
    mesh.addFace(row, bare ? 0 : 1, bare ? 3 : row[0]);
    return true;
  });
  return mesh.finish({ normals: width === 6 ? normals.finish() : undefined }, context);
}
