import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { parse } from 'valibot';
import { CRYSTAL_SIZES, GALLERY } from '../scene/gallery.ts';
import type { Scene } from '../scene/scene.ts';
import { settingsOf, ViewSchema, type Look, type View } from './view.ts';

/** What follows the `#`, which no server sees. */
export interface Link {
  sample?: string;
  atoms?: number;
  urls: string[];
  /** The names of files on somebody's disk. */
  files: string[];
  view?: View;
}

/** Chat and mail programs cut longer links off. */
const MAX_CHARACTERS = 8000;
const MAX_VIEW_BYTES = 2 ** 22;

function pack(view: View): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(view))), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(text: string): View {
  try {
    const packed = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = strFromU8(inflateSync(packed, { out: new Uint8Array(MAX_VIEW_BYTES) }));
    return parse(ViewSchema, JSON.parse(json));
  } catch {
    throw new Error('This link is damaged. It may have been cut off when it was copied.');
  }
}

export function parseLink(hash: string): Link {
  const fields = new URLSearchParams(hash.slice(1));
  const [sample, atoms, view] = ['sample', 'atoms', 'view'].map(
    (key) => fields.get(key) ?? undefined,
  );
  if (sample !== undefined && !Object.hasOwn(GALLERY, sample)) {
    throw new Error(`There is no sample named “${sample}”.`);
  }
  const count = atoms === undefined ? undefined : Number(atoms);
  const most = CRYSTAL_SIZES.at(-1)!;
  if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= most)) {
    throw new Error(`The crystal takes 1 to ${most.toLocaleString('en')} atoms, not ${atoms}.`);
  }
  const [urls, files] = [fields.getAll('url'), fields.getAll('file')];
  return { sample, atoms: count, urls, files, view: view ? unpack(view) : undefined };
}

/** Names what is open, and no more. */
export function hashOf(scene: Scene | undefined): string {
  if (!scene) return '';
  const fields = new URLSearchParams();
  for (const model of scene.models) {
    const urls = 'src' in model ? model.src.filter((source) => typeof source === 'string') : [];
    if (urls.length === 0) fields.append(...model.origin);
    for (const url of urls) if (!fields.has('url', url)) fields.append('url', url);
  }
  if (scene.atoms) fields.set('atoms', String(scene.atoms));
  return `#${fields}`;
}

/** `whole` is false where the selection and labels were too big to go along. */
export function linkTo(scene: Scene, look: Look): { href: string; whole: boolean } {
  const { save, objects } = scene.store.getState();
  const settings = Object.fromEntries(Object.values(objects).map((it) => [it.id, settingsOf(it)]));
  const hrefOf = (saved: unknown): string =>
    new URL(`${hashOf(scene)}&view=${pack({ saved, settings, look })}`, location.href).href;
  const saved = save();
  const href = hrefOf(saved);
  if (href.length <= MAX_CHARACTERS) return { href, whole: true };
  const models = saved.models.map((model) => ({ ...model, selection: undefined }));
  return { href: hrefOf({ ...saved, models, labels: [], setAside: [] }), whole: false };
}
