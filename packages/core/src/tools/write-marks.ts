import type { AtomFrame, MeshData } from '@facetry/formats';
import { writePly } from '@facetry/formats/write/ply.ts';
import { writeStl } from '@facetry/formats/write/stl.ts';
import { writeXyz } from '@facetry/formats/write/xyz.ts';
import { IndexSet, type Block } from '../selection/index-set.ts';

export type ExportFormat = 'json' | 'stl' | 'ply' | 'xyz';

/** Either some elements, or all of them with their labels. */
export type WriteJob = { format: ExportFormat; count: number } & (
  { rows: readonly Block[] } | { labels: { name: string; rows: readonly Block[] }[] }
);

type Model = Pick<MeshData, 'positions'> & Partial<MeshData & AtomFrame>;

/** In pieces, since the whole may be longer than a string can be. */
function jsonList(blocks: readonly Block[]): string[] {
  const rows = IndexSet.fromBlocks(blocks).toArray();
  const pieces = ['['];
  for (let at = 0; at < rows.length; at += 65_536) {
    pieces.push((at > 0 ? ',' : '') + rows.subarray(at, at + 65_536).join());
  }
  return [...pieces, ']'];
}

function writeJson(job: WriteJob): string[] {
  if ('rows' in job) return jsonList(job.rows);
  const entries = job.labels.flatMap(({ name, rows }, n) => [
    `${n > 0 ? ',' : ''}${JSON.stringify(name)}:`,
    ...jsonList(rows),
  ]);
  return ['{', ...entries, '}'];
}

function writeGeometry(model: Model, job: WriteJob): Uint8Array<ArrayBuffer> {
  if ('rows' in job) {
    const rows = IndexSet.fromBlocks(job.rows).toArray();
    if (job.format === 'xyz') return writeXyz(model, { atoms: rows });
    return (job.format === 'stl' ? writeStl : writePly)(model, { faces: rows });
  }
  const labels = new Uint8Array(job.count);
  job.labels.forEach(({ rows }, n) => {
    const members = IndexSet.fromBlocks(rows).toArray();
    for (let i = 0; i < members.length; i++) labels[members[i]] = n + 1;
  });
  if (job.format === 'xyz') {
    return writeXyz({ ...model, columns: { ...model.columns, label: labels } });
  }
  const labelNames = ['unlabelled', ...job.labels.map((label) => label.name)];
  return writePly(model, { labels, labelNames });
}

const MEDIA_TYPES: Record<ExportFormat, string> = {
  json: 'application/json',
  stl: 'model/stl',
  ply: 'application/octet-stream',
  xyz: 'chemical/x-xyz',
};

export function writeMarks(model: Model, job: WriteJob): Blob {
  const parts = job.format === 'json' ? writeJson(job) : [writeGeometry(model, job)];
  return new Blob(parts, { type: MEDIA_TYPES[job.format] });
}
