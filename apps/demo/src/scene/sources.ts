import type { ObjectEntry } from 'facetry';
import type { Scene } from './scene.ts';

export type Openable = File | string;

const SIDE_FILE =
  /\.(mtl|bin|png|jpe?g|webp|avif|gif|bmp|tga|ktx2|psf|txt|md|json|pdf)$|^(\.|licen[cs]e|readme)/i;
const TRAJECTORY = /\.(dcd|xtc)(\.gz)?$/i;
/** Browsers number a second download, as in `bunny-state (1).json`. */
const SAVED_STATE = /-state\b.*\.json$/i;
const MAX_MODELS = 100;

export function nameOf(source: Openable): string {
  if (typeof source !== 'string') return source.name;
  return (
    source
      .replace(/[?#].*/, '')
      .split('/')
      .findLast(Boolean) ?? source
  );
}

/** Sorts files into models, each followed by the files that it may need. */
function group(sources: readonly Openable[]): Openable[][] {
  const named = (pattern: RegExp): Openable[] => sources.filter((it) => pattern.test(nameOf(it)));
  const trajectories = named(TRAJECTORY);
  const sides = named(SIDE_FILE);
  // A trajectory takes the other files as its topology.
  const models =
    trajectories.length > 0 ? trajectories : sources.filter((it) => !sides.includes(it));
  if (models.length > MAX_MODELS) {
    throw new Error(`That is ${models.length} models. Open at most ${MAX_MODELS} at a time.`);
  }
  const others = sources.filter((it) => !models.includes(it));
  return models.length > 0 ? models.map((model) => [model, ...others]) : [others];
}

/** The models that these files add to `present`, with their names as ids. */
export function modelsOf(
  sources: readonly Openable[],
  present: Scene['models'] = [],
): Scene['models'] {
  const ids = new Set(present.map(({ id }) => id));
  return group(sources).map((src) => {
    const name = nameOf(src[0]);
    let id = name;
    for (let copy = 2; ids.has(id); copy++) id = `${name} (${copy})`;
    ids.add(id);
    return { id, src, origin: typeof src[0] === 'string' ? ['url', src[0]] : ['file', name] };
  });
}

/** The models, where those whose warnings or error name one of these side files get them all. */
export function withMissedFiles(
  { store, models }: Scene,
  sources: readonly Openable[],
): Scene['models'] | undefined {
  const names = sources.map(nameOf);
  if (!names.every((name) => SIDE_FILE.test(name))) return undefined;
  const completed = models.map((model) => {
    if (!('src' in model) || names.includes(nameOf(model.src[0]))) return model;
    const entry: ObjectEntry | undefined = store.getState().objects[model.id];
    const complaints = [entry?.error, entry?.warnings].join();
    const misses = names.some((name) => complaints.includes(name));
    return misses ? { ...model, added: false, src: [...model.src, ...sources] } : model;
  });
  return completed.some((model, n) => model !== models[n]) ? completed : undefined;
}

/** What a lone file holds, if it is named as the export panel names a saved state. */
export async function savedStateAmong([file, ...more]: readonly Openable[]): Promise<unknown> {
  if (more.length > 0 || !(file instanceof File) || !SAVED_STATE.test(file.name)) return undefined;
  return new Response(file).json().catch(() => {
    throw new Error(`${file.name} is not a saved state: it does not hold JSON.`);
  });
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise((...done) => (entry as FileSystemFileEntry).file(...done))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is listed in batches, and the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...done) => reader.readEntries(...done));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/** The dropped files, and those in dropped folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}
