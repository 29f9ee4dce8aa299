import { DataTexture, IntType, RGBAIntegerFormat, Vector2, type WebGLRenderer } from 'three';
import { nextTask } from '@facetry/formats/io/next-task.ts';
import { Fence } from '../../frame/fence.ts';
import type { SpareTextures } from './spare-textures.ts';

const TEXEL_BYTES = 16;
const SLICE_BYTES = 8 << 20;
/** Uploading yields to the page after this long, in ms. */
const TASK_TIME = 12;
const UNPACK_SETTINGS = [
  'ROW_LENGTH',
  'IMAGE_HEIGHT',
  'SKIP_PIXELS',
  'SKIP_ROWS',
  'SKIP_IMAGES',
] as const;

/** A list of texels lies in rows of 2 to this power. */
export function rowBits({ capabilities }: WebGLRenderer): number {
  return Math.min(13, Math.floor(Math.log2(capabilities.maxTextureSize)));
}

/** Just under 1 GiB at most, which is the largest image that Vulkan guarantees. */
export function mostTexels(renderer: WebGLRenderer): number {
  return 2 ** rowBits(renderer) * Math.min(8100, 2 ** rowBits(renderer));
}

function integerTexture(words: Int32Array | null, width: number, height: number): DataTexture {
  return new DataTexture(words, width, height, RGBAIntegerFormat, IntType);
}

export function blankTexels(): DataTexture {
  const texture = integerTexture(new Int32Array(4), 1, 1);
  texture.needsUpdate = true;
  return texture;
}

/** Room for texels that `writeBlock` fills. */
function emptyTexels(width: number, height: number): DataTexture {
  const texture = integerTexture(null, width, height);
  texture.source.dataReady = false;
  texture.needsUpdate = true;
  return texture;
}

/** Copies the data of a texture that was never drawn to the left of another's rows. */
export function writeBlock(
  renderer: WebGLRenderer,
  block: DataTexture,
  texture: DataTexture,
  firstRow: number,
): void {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  // three asks WebGL for any of these that it has not set, which stalls the page while the GPU is busy.
  for (const name of UNPACK_SETTINGS) renderer.state.pixelStorei(gl[`UNPACK_${name}`], 0);
  renderer.copyTextureToTexture(block, texture, null, new Vector2(0, firstRow));
}

/**
 * Puts arrays in textures of four 32-bit integers a texel, in slices, and keeps no copy. Floats
 * travel as their bits, since a GPU may flush an integer's bits to zero when it reads a float.
 */
export class TexelUploader {
  /** All that it has filled, which are the owner's to dispose of. */
  readonly textures: DataTexture[] = [];
  readonly #renderer: WebGLRenderer;
  readonly #signal: AbortSignal;
  readonly #spares?: SpareTextures;
  #since = performance.now();

  /** `spares` is given where the textures replace others, and so may be replaced in turn. */
  constructor(renderer: WebGLRenderer, signal: AbortSignal, spares?: SpareTextures) {
    this.#spares = spares;
    this.#renderer = renderer;
    this.#signal = signal;
  }

  /** The parts follow one another, and all but the last are whole rows. */
  async upload(...parts: ArrayBufferView[]): Promise<DataTexture> {
    const texels = Math.ceil(parts.reduce((sum, part) => sum + part.byteLength, 0) / TEXEL_BYTES);
    const width = Math.max(1, Math.min(texels, 2 ** rowBits(this.#renderer)));
    const texture = await this.#allocate(width, Math.max(1, Math.ceil(texels / width)));
    const rowBytes = width * TEXEL_BYTES;
    let row = 0;
    for (const { buffer, byteOffset, byteLength } of parts) {
      for (let at = 0; at < byteLength;) {
        const whole = Math.floor(Math.min(SLICE_BYTES, byteLength - at) / rowBytes);
        const rows = whole || 1;
        const words = whole
          ? new Int32Array(buffer, byteOffset + at, 4 * width * rows)
          : new Int32Array(4 * width);
        if (!whole) {
          new Uint8Array(words.buffer).set(
            new Uint8Array(buffer, byteOffset + at, byteLength - at),
          );
        }
        writeBlock(this.#renderer, integerTexture(words, width, rows), texture, row);
        row += rows;
        at += rows * rowBytes;
        await this.#breathe();
      }
    }
    return texture;
  }

  async #allocate(width: number, height: number): Promise<DataTexture> {
    const { maxTextureSize } = this.#renderer.capabilities;
    if (height > maxTextureSize) {
      throw new RangeError(`an allocation passed the GPU's limit of ${maxTextureSize} rows`);
    }
    const spare = this.#spares?.take(width, height);
    // The next frame's atoms need a few rows more or fewer.
    const room = Math.min(Math.round(1.02 * height), mostTexels(this.#renderer) / width);
    const texture = spare ?? emptyTexels(width, this.#spares ? Math.max(height, room) : height);
    this.textures.push(texture);
    this.#renderer.initTexture(texture);
    // Asking waits for the GPU, which is only worth it for a large one.
    if (spare || width * height * TEXEL_BYTES <= 8 * SLICE_BYTES) return texture;
    await new Fence(this.#renderer).reached;
    this.#signal.throwIfAborted();
    const gl = this.#renderer.getContext();
    if (gl.getError() === gl.OUT_OF_MEMORY) throw new RangeError('the GPU is out of memory');
    return texture;
  }

  async #breathe(): Promise<void> {
    if (performance.now() - this.#since < TASK_TIME) return;
    await nextTask();
    this.#signal.throwIfAborted();
    this.#since = performance.now();
  }
}
