import type { DataTexture } from 'three';
import type { AtomPicture } from './draw/atom-picture.ts';
import { loadLayer, type LoadedLayer } from './draw/layer.ts';
import { SpareTextures } from './draw/spare-textures.ts';
import { TexelUploader } from './draw/texel-texture.ts';
import { explainMemory } from './limits.ts';
import type { SceneUpdate } from './structure/scene-request.ts';

const LAYERS = [
  ['spheres', 'sphere'],
  ['sticks', 'stick'],
  ['arrows', 'arrow'],
] as const;

/** A part of an update that is on the GPU, and not on show yet. */
interface Uploaded {
  part: keyof SceneUpdate;
  textures: DataTexture[];
  show(picture: AtomPicture): void;
}

async function uploadParts(update: SceneUpdate, uploader: TexelUploader): Promise<Uploaded[]> {
  const { colors, mask } = update;
  const parts: Uploaded[] = [];
  for (const [part, shape] of LAYERS) {
    if (!update[part]) continue;
    const loaded: LoadedLayer[] = [];
    for (const layer of update[part]) loaded.push(await loadLayer(layer, uploader));
    const textures = loaded.flatMap((layer) => Object.values(layer.textures));
    parts.push({ part, textures, show: (picture) => picture.setLayers(shape, loaded) });
  }
  if (colors) {
    const bytes = colors.codes ?? colors.rgb;
    const textures = bytes ? [await uploader.upload(bytes)] : [];
    const paint = { key: colors.key, texture: textures[0] };
    parts.push({ part: 'colors', textures, show: (picture) => picture.paint.set(paint) });
  }
  if (mask) {
    const textures = mask.shown ? [await uploader.upload(mask.shown)] : [];
    parts.push({ part: 'mask', textures, show: (picture) => picture.setMask(textures[0]) });
  }
  return parts;
}

/** Owns the GPU's copy of a model's atoms, which it lends to the picture. */
export class SceneTextures {
  readonly #picture: AtomPicture;
  readonly #shown = new Map<Uploaded['part'], DataTexture[]>();
  readonly #spares = new SpareTextures();

  constructor(picture: AtomPicture) {
    this.#picture = picture;
  }

  /** Uploads in slices, and then puts all of the update in the picture at once. */
  async show(update: SceneUpdate, signal: AbortSignal): Promise<void> {
    const spares = this.#shown.size > 0 ? this.#spares : undefined;
    const uploader = new TexelUploader(this.#picture.renderer, signal, spares);
    let parts: Uploaded[];
    try {
      parts = await uploadParts(update, uploader);
      signal.throwIfAborted();
    } catch (error) {
      for (const texture of uploader.textures) texture.dispose();
      throw explainMemory(error, update.facts.count, 'the model');
    }
    this.#spares.keep(parts.flatMap(({ part }) => this.#shown.get(part) ?? []));
    for (const { part, textures, show } of parts) {
      this.#shown.set(part, textures);
      show(this.#picture);
    }
  }

  clear(): void {
    this.#picture.clear();
    this.#spares.dispose();
    for (const texture of [...this.#shown.values()].flat()) texture.dispose();
    this.#shown.clear();
  }
}
