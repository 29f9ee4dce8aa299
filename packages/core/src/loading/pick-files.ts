import type { Source } from '@facetry/formats';
import { ATOM_FORMATS } from '@facetry/formats/atoms/formats.ts';
import { nameOf } from '@facetry/formats/io/byte-source.ts';
import { isNamedFor } from '@facetry/formats/io/format.ts';
import { MESH_FORMATS } from '@facetry/formats/mesh/formats.ts';
import { ReadError } from '@facetry/formats/read-error.ts';
import { openFile, type OpenFile, type OpenSettings } from './open-file.ts';
import { ownFormats, type ReadSettings } from './read-settings.ts';

export interface PickedFiles {
  model: OpenFile;
  topology?: OpenFile;
  warnings: string[];
}

const MOST_NAMES = 3;

/** Tells the model in a list from its topology and side files, which are left unopened. */
export async function pickFiles(
  sources: readonly Source[],
  settings: OpenSettings,
): Promise<PickedFiles> {
  const others = { ...settings, name: undefined, format: undefined };
  const isFirst = sources.length === 1 || (settings.name ?? settings.format) !== undefined;
  const first = isFirst && sources.length > 0 ? await openFile(sources[0], settings) : undefined;
  const found = await openModels(first ? sources.slice(1) : sources, others);
  const model = first ?? found.find(needsTopology) ?? found.at(0);
  if (!model) {
    const place = { file: sources.length > 0 ? listNames(sources) : 'src' };
    if (sources.length === 0) throw new ReadError('empty', 'the list of files is empty', place);
    throw new ReadError(
      'unknown-format',
      'none of these files is a model in a known format',
      place,
    );
  }

  let topology =
    settings.topology === undefined ? undefined : await openFile(settings.topology, others);
  if (needsTopology(model)) {
    topology ??= found.find((file) => file.kind === 'atoms' && !needsTopology(file));
  }

  const spare = found.filter((file) => file !== model && file !== topology);
  for (const file of spare) file.stored.close();
  const warnings = model.warning ? [model.warning] : [];
  if (spare.length > 0) {
    const names = listNames(spare.map((file) => file.source));
    warnings.push(`Several models were given. ${model.stored.name} is shown, and not ${names}.`);
  }
  return { model, topology, warnings };
}

/** The first format that any of the files is named for. Their content may say otherwise. */
export function formatByName(
  sources: readonly Source[],
  settings: ReadSettings,
): OpenFile['format'] | undefined {
  const names = settings.name === undefined ? sources.map(nameOf) : [settings.name];
  return [...ownFormats(settings), ...MESH_FORMATS, ...ATOM_FORMATS].find((format) =>
    names.some((name) => isNamedFor(name ?? '', format)),
  );
}

function needsTopology({ format }: OpenFile): boolean {
  return 'needsTopology' in format && format.needsTopology === true;
}

/** Opens those that are named like models; only if none is does their content decide. */
async function openModels(sources: readonly Source[], settings: OpenSettings): Promise<OpenFile[]> {
  const named = sources.filter((source) => formatByName([source], settings));
  if (named.length > 0) return Promise.all(named.map((source) => openFile(source, settings)));
  const opening = sources.map((source) =>
    openFile(source, settings).catch((error: unknown) => {
      if (error instanceof ReadError && error.code !== 'fetch-failed') return [];
      throw error;
    }),
  );
  return (await Promise.all(opening)).flat();
}

function listNames(sources: readonly Source[]): string {
  const names = sources.slice(0, MOST_NAMES).map((source) => nameOf(source) ?? 'data');
  const more = sources.length - names.length;
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
