import type { DataTexture } from 'three';

/** A trajectory's next frame, or a slider's next value, comes sooner than this, in ms. */
const KEPT_FOR = 3000;
/** Holding a larger one on a guess could crowd out the next. */
const MOST_TEXELS = 1 << 24;

/** Textures that have just left the picture. Refilling one costs a fraction of making one. */
export class SpareTextures {
  readonly #textures = new Set<DataTexture>();
  #timer?: ReturnType<typeof setTimeout>;

  /** Takes these over, in place of those it has. */
  keep(textures: DataTexture[]): void {
    this.dispose();
    for (const texture of textures) {
      if (texture.width * texture.height <= MOST_TEXELS) this.#textures.add(texture);
      else texture.dispose();
    }
    if (this.#textures.size > 0) this.#timer = setTimeout(() => this.dispose(), KEPT_FOR);
  }

  /** One with enough rows and not many more, which becomes the caller's. */
  take(width: number, height: number): DataTexture | undefined {
    const found = [...this.#textures].find(
      (it) => it.width === width && it.height >= height && it.height <= 1.1 * height + 1,
    );
    if (found) this.#textures.delete(found);
    return found;
  }

  dispose(): void {
    clearTimeout(this.#timer);
    for (const texture of this.#textures) texture.dispose();
    this.#textures.clear();
  }
}
