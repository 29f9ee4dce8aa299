import { ReadError } from '../read-error.ts';
import type { Source } from '../types.ts';
import { openBytes, nameOf, type ByteSource, type OpenOptions } from './byte-source.ts';
import { HTML } from './format.ts';
import { openUrl } from './http-source.ts';
import { openInput } from './input.ts';

/** Gives a file that a model names, such as its MTL file, a texture or a buffer. */
export type Resolve = (name: string) => Promise<Source>;

export type ReadSideFile = (name: string) => Promise<Uint8Array>;

export interface SideFileOptions extends Omit<OpenOptions, 'name'> {
  /** The model's own address. */
  url?: string;
  /** Files that came with the model, matched by name. They are tried first. */
  files?: readonly Source[];
  /** Takes the place of fetching beside the model. */
  resolve?: Resolve;
  /** Lets a model name files on origins other than its own. */
  allowCrossOrigin?: boolean;
}

/** Finds a model's side files and reads them whole. */
export function sideFileResolver(options: SideFileOptions): ReadSideFile {
  const { files = [], resolve, signal, stallTimeout } = options;

  async function open(name: string): Promise<ByteSource> {
    const given = findFile(files, name) ?? (await resolve?.(name));
    if (given) return openBytes(given, { name, signal, stallTimeout });
    if (!resolve && options.url?.startsWith('http')) return openBeside(options.url, name, options);
    const reason = 'it was not given with the model; pass the files together, or pass `resolve`';
    throw new ReadError('fetch-failed', reason, { file: name });
  }

  return async (name) => {
    const input = await openInput(await open(name), { signal });
    try {
      if (HTML.test(new TextDecoder().decode(input.head.subarray(0, 512)))) {
        throw new ReadError('fetch-failed', 'an HTML page came in its place', { file: name });
      }
      return await input.bytes();
    } finally {
      input.close();
    }
  };
}

function stepsOf(path: string): string[] {
  return path.normalize().toLowerCase().split(/[\\/]/).reverse();
}

/** The file whose path ends most like `name`; case and folders may differ, as they do on Windows. */
function findFile(files: readonly Source[], name: string): Source | undefined {
  const wanted = stepsOf(name);
  let best: Source | undefined;
  let bestDepth = 0;
  for (const file of files) {
    const steps = stepsOf((file as Partial<File>).webkitRelativePath || nameOf(file) || '');
    let depth = 0;
    while (depth < wanted.length && wanted[depth] === steps[depth]) depth++;
    if (depth > bestDepth) [best, bestDepth] = [file, depth];
  }
  return best;
}

function openBeside(model: string, name: string, options: SideFileOptions): Promise<ByteSource> {
  const path = /^(https?:)?\/\//i.test(name)
    ? name
    : name.split('/').map(encodeURIComponent).join('/');
  const { origin } = new URL(model);
  const url = URL.canParse(path, model) ? new URL(path, model) : undefined;
  if (!url || (url.origin !== origin && !options.allowCrossOrigin)) {
    const reason = 'it is not on the origin of the model; pass `allowCrossOrigin` to fetch it';
    throw new ReadError('fetch-failed', reason, { file: name });
  }
  // A redirect could lead off the origin too. Only for the page's own can fetch tell them apart.
  const confined: RequestInit =
    origin === globalThis.location?.origin ? { mode: 'same-origin' } : { redirect: 'error' };
  return openUrl(url.href, { ...options, name }, options.allowCrossOrigin ? undefined : confined);
}
