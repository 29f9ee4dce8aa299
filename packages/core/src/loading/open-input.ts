import type { Progress, Source } from '@facetry/formats';
import { type Input as FileInput, openInput as openReader } from '@facetry/formats/io/input.ts';
import { sideFileResolver } from '@facetry/formats/io/side-files.ts';
import { type PickedFiles, pickFiles } from './pick-files.ts';
import type { ReadSettings } from './read-settings.ts';

export type { ReadSettings };

/** A model's files, requested and recognised. `sendMesh` or `sendAtoms` gives it to a worker. */
export interface Input extends PickedFiles {
  kind: 'mesh' | 'atoms';
  name: string;
  format: string;
  /** About how many bytes reading it goes through; `Infinity` if unknown. */
  size: number;
  settings: ReadSettings;
  /** Aborts when the input is closed. */
  signal: AbortSignal;
  onProgress(progress: Progress): void;
  sideFile(name: string): Promise<Uint8Array>;
  /** Stops its downloads and every reading of it. */
  close(): void;
}

/** Each report may cost the app a React render. */
const PROGRESS_MILLISECONDS = 50;

/** Opens a source, or a model with its side files, without loading any reader. */
export async function openInput(
  src: Source | readonly Source[],
  options: ReadSettings & { signal: AbortSignal; onProgress(progress: Progress): void },
): Promise<Input> {
  options.signal.throwIfAborted();
  const life = new AbortController();
  const { signal } = life;
  const close = (): void => life.abort();
  options.signal.addEventListener('abort', close, { signal });
  const settings = { ...options, signal };
  const sources: readonly Source[] = Array.isArray(src) ? src : [src as Source];

  const picked = await pickFiles(sources, settings).catch((error: unknown) => {
    close();
    throw error;
  });
  signal.throwIfAborted();
  const { model, topology } = picked;
  const files = sources.filter((source) => source !== model.source);
  return {
    ...picked,
    kind: model.kind,
    name: model.stored.name,
    format: model.format.name,
    size: model.size + (topology?.size ?? 0),
    settings,
    signal,
    onProgress: thinOut(options.onProgress),
    sideFile: sideFileResolver({ ...settings, files, url: model.stored.url }),
    close,
  };
}

/** The model as a reader that runs on the page takes it. */
export function readOnPage({ model, signal, onProgress }: Input): Promise<FileInput> {
  return openReader(model.stored, { signal, onProgress });
}

function thinOut(report: (progress: Progress) => void): (progress: Progress) => void {
  let last = -Infinity;
  return (progress) => {
    const now = performance.now();
    if (now - last < PROGRESS_MILLISECONDS && progress.loaded !== progress.total) return;
    last = now;
    report(progress);
  };
}
