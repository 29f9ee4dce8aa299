import type { MeshImage } from '@facetry/formats';
import { RepeatWrapping, SRGBColorSpace, Texture } from 'three';
import type { TextureSource } from '../../shading/material.ts';

export type MapSource = TextureSource | MeshImage;

async function imageOf(
  source: Exclude<MapSource, Texture>,
  signal: AbortSignal,
): Promise<ImageBitmapSource> {
  if (typeof source === 'string' || source instanceof URL) {
    const response = await fetch(source, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.blob();
  }
  if (source instanceof ArrayBuffer || source instanceof Uint8Array)
    return new Blob([source as BlobPart]);
  if (source instanceof HTMLImageElement) await source.decode();
  return 'bytes' in source && source.bytes instanceof Uint8Array
    ? new Blob([source.bytes as BlobPart])
    : (source as ImageBitmapSource);
}

async function decode(
  source: Exclude<MapSource, Texture>,
  signal: AbortSignal,
): Promise<Texture<ImageBitmap>> {
  // WebGL cannot flip a bitmap as it uploads it.
  const options = { imageOrientation: 'flipY', premultiplyAlpha: 'none' } as const;
  const texture = new Texture(await createImageBitmap(await imageOf(source, signal), options));
  texture.addEventListener('dispose', () => texture.image.close());
  return Object.assign(texture, {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    anisotropy: 4,
    flipY: false,
    needsUpdate: true,
  });
}

export function nameOfMap(source: MapSource): string {
  if (typeof source === 'string' || source instanceof URL)
    return `"${String(source).slice(0, 200)}"`;
  return 'name' in source && source.name ? `"${source.name}"` : 'given';
}

interface Entry {
  abort: AbortController;
  texture?: Texture;
}

/** The textures of the maps in use. A caller's three texture is used as it is, and stays theirs. */
export class MapTextures {
  readonly #entries = new Map<MapSource, Entry>();

  /** Absent until it is decoded, and for good if it cannot be. */
  get(source: MapSource): Texture | undefined {
    return source instanceof Texture ? source : this.#entries.get(source)?.texture;
  }

  /** Frees every other texture. Returns the decoding that it started. */
  keep(
    sources: Set<MapSource>,
    failed: (source: MapSource, cause: Error) => void,
  ): Promise<void>[] {
    for (const [source, { abort, texture }] of this.#entries) {
      if (sources.has(source)) continue;
      abort.abort();
      texture?.dispose();
      this.#entries.delete(source);
    }
    return [...sources].flatMap((source) => {
      if (source instanceof Texture || this.#entries.has(source)) return [];
      const entry: Entry = { abort: new AbortController() };
      const { signal } = entry.abort;
      this.#entries.set(source, entry);
      return decode(source, signal).then(
        (texture) => {
          if (signal.aborted) texture.dispose();
          else entry.texture = texture;
        },
        (cause: Error) => (signal.aborted ? undefined : failed(source, cause)),
      );
    });
  }

  dispose(): void {
    void this.keep(new Set(), () => {});
  }
}
