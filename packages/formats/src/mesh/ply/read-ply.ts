import type { Input } from '../../io/input.ts';
import { RecordReader } from '../../io/records.ts';
import { Scanner } from '../../io/scanner.ts';
import type { MeshDraft, ReadContext } from '../reader.ts';
import { Rows } from '../rows.ts';
import { BinaryTable } from './binary-ply.ts';
import { readPlyHeader } from './ply-header.ts';
import { plyMesh } from './ply-mesh.ts';
import { createTable, type PlyTable } from './ply-table.ts';
import { readTextTable } from './text-ply.ts';

export async function readPly(input: Input, context: ReadContext): Promise<MeshDraft> {
  const scanner = new Scanner(input);
  const header = await readPlyHeader(scanner, context);
  const rows = new Rows(scanner, true);
  const records =
    header.encoding === 'ascii' ? undefined : new RecordReader(input, header.bodyOffset);
  const little = header.encoding === 'binary_little_endian';

  const tables: PlyTable[] = [];
  for (const element of header.elements) {
    const table = createTable(input, header, element);
    if (records) await new BinaryTable(records, table, little, input.name).read();
    else await readTextTable(rows, table, context);
    tables.push(table);
  }
  // Some writers end a binary body with a line break.
  if (await (records ? records.need(3) : rows.hasRest())) {
    context.warn('Data after the last declared element was ignored.');
  }
  return plyMesh(tables, header.textures, input.name, context);
}
