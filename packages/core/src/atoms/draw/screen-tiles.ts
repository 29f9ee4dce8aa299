import {
  DataTexture,
  IntType,
  Matrix4,
  RedIntegerFormat,
  Vector2,
  Vector3,
  Vector4,
  type Plane,
  type WebGLRenderer,
} from 'three';
import type { DepthBuffer } from '../../raster/depth-buffer.ts';
import { TILE_SIDE } from '../../raster/depth-tiles.ts';
import type { Row } from '../../raster/lens.ts';
import { projectionOf } from '../../raster/projection.ts';
import type { LayerGeometry } from '../layer-data.ts';
import { nearOf, type Sight } from './layer-view.ts';
import { rasterizeSpheres, TOO_DEEP } from './sphere-raster.ts';
import { writeBlock } from './texel-texture.ts';

/** More records would hold the page for longer than input should wait. */
export const MOST_TILED = 1_500_000;
/** So would going over more pixels than this: some for any picture, and more for each of its own. */
const MOST_PAINTED = { base: 20_000_000, pixel: 48 };
/** A run's row, first tile and end take this many bits each. */
export const RUN_BITS = 10;
export const LONGEST_SIDE = TILE_SIDE * (2 ** RUN_BITS - 1);

function wordTexture(words: Int32Array | null, width: number, height: number): DataTexture {
  return new DataTexture(words, width, height, RedIntegerFormat, IntType);
}

function isOwned({ owners, width }: DepthBuffer, column: number, row: number): boolean {
  for (let y = TILE_SIDE * row; y < TILE_SIDE * (row + 1); y++) {
    const start = y * width + TILE_SIDE * column;
    for (let at = start; at < start + TILE_SIDE; at++) if (owners[at] !== 0) return true;
  }
  return false;
}

/** The runs of tiles, row by row, that show anything. */
function ownedRuns(buffer: DepthBuffer): number[] {
  const runs: number[] = [];
  const columns = buffer.width / TILE_SIDE;
  for (let row = 0; row < buffer.owners.length / buffer.width / TILE_SIDE; row++) {
    for (let column = 0; column < columns; column++) {
      const first = column;
      while (column < columns && isOwned(buffer, column, row)) column++;
      if (column > first) runs.push(row | (first << RUN_BITS) | (column << (2 * RUN_BITS)));
    }
  }
  return runs;
}

/**
 * Finds each pixel's sphere on the CPU, so that the GPU only shades, and only the tiles that show
 * one. That wins where the GPU is slow, or is the CPU. The texture holds a window of the picture,
 * from its top left: a record from 1, or 0, for each pixel. In the rows below it are the runs.
 */
export class ScreenTiles {
  readonly uniforms = {
    tiles: { value: null as DataTexture | null },
    tilePlace: { value: new Vector4() },
    tileWindow: { value: new Vector2() },
  };
  #buffer?: DepthBuffer;

  /**
   * Gives the number of runs to draw, unless the spheres overlap too deeply. `cuts` are in the
   * coordinates of the atoms' `positions`.
   */
  update(
    renderer: WebGLRenderer,
    layer: LayerGeometry,
    sight: Sight,
    cuts: readonly Plane[],
  ): number | undefined {
    const { width, height } = sight;
    const held = this.uniforms.tiles.value;
    // A large screenshot has left it. A moving frame may be small for a while.
    if (sight.sample === 0 && held && held.width * held.height > 4 * width * height) this.dispose();
    const offset = new Vector3(...layer.offset);
    const toView = new Matrix4().makeTranslation(offset).premultiply(sight.toView);
    // The shader drops what is past the far plane.
    const depths = { near: nearOf(sight), far: 1e30 };
    const projection = { ...projectionOf(toView, sight.projection, width, height), ...depths };
    const planes = cuts.map((cut): Row => [...cut.normal.toArray(), cut.distanceToPoint(offset)]);
    const [bottom, top] = [sight.from, sight.to].map((it) => height - Math.round(it * height));
    const view = { left: 0, top, right: width, bottom };
    const most = MOST_PAINTED.base + MOST_PAINTED.pixel * width * height;
    const buffer = rasterizeSpheres(layer, projection, planes, view, most, this.#buffer);
    if (buffer === TOO_DEEP) return undefined;
    if (!buffer) return 0;
    const runs = ownedRuns((this.#buffer = buffer));
    if (runs.length > 0) this.#upload(renderer, buffer, runs, sight);
    return runs.length;
  }

  dispose(): void {
    this.uniforms.tiles.value?.dispose();
    this.uniforms.tiles.value = null;
    this.#buffer = undefined;
  }

  #upload(renderer: WebGLRenderer, buffer: DepthBuffer, runs: number[], sight: Sight): void {
    const { window, width, owners } = buffer;
    const height = window.bottom - window.top;
    const runWords = new Int32Array(width * Math.ceil(runs.length / width));
    runWords.set(runs);
    const texture = this.#textureFor(sight);
    const ownerWords = new Int32Array(owners.buffer, owners.byteOffset, owners.length);
    writeBlock(renderer, wordTexture(ownerWords, width, height), texture, 0);
    writeBlock(renderer, wordTexture(runWords, width, runWords.length / width), texture, height);
    const [x, y] = [sight.width / 2, sight.height / 2];
    this.uniforms.tilePlace.value.set(x, -y, x - window.left, y - window.top);
    this.uniforms.tileWindow.value.set(width, height);
  }

  #textureFor(sight: Sight): DataTexture {
    const { tiles } = this.uniforms;
    const width = sight.width + TILE_SIDE;
    // There is at most a run a tile.
    const height = Math.ceil((sight.height + TILE_SIDE) * (1 + 1 / TILE_SIDE ** 2));
    if (tiles.value && tiles.value.width >= width && tiles.value.height >= height)
      return tiles.value;
    tiles.value?.dispose();
    tiles.value = wordTexture(null, width, height);
    tiles.value.source.dataReady = false;
    tiles.value.needsUpdate = true;
    return tiles.value;
  }
}
