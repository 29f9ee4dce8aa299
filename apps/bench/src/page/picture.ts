import { BACKGROUND, HEIGHT, WIDTH } from './views.ts';
import type { Shot } from './visit.ts';

const CELL = 40;
const BACKGROUND_RGB = [1, 3, 5].map((at) => parseInt(BACKGROUND.slice(at, at + 2), 16));

const copy = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
const context = copy.getContext('2d', { willReadFrequently: true })!;

/** Reads a canvas back, which waits for the GPU, and returns its middle row. */
export function readBack(canvas: HTMLCanvasElement): Uint8ClampedArray {
  context.clearRect(0, 0, WIDTH, HEIGHT);
  context.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
  return context.getImageData(0, HEIGHT / 2, WIDTH, 1).data;
}

/** The first read from the GPU compiles the browser's own shaders, which is no contender's work. */
export function warmReadBack(): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const gl = canvas.getContext('webgl2', { antialias: false })!;
  gl.clear(gl.COLOR_BUFFER_BIT);
  readBack(canvas);
  gl.getExtension('WEBGL_lose_context')!.loseContext();
}

function isModel(pixels: Uint8ClampedArray, pixel: number): boolean {
  const at = 4 * pixel;
  return (
    pixels[at + 3] > 0 && BACKGROUND_RGB.some((value, i) => Math.abs(pixels[at + i] - value) > 8)
  );
}

/** The mean x of the model in a row; NaN if the row is empty. */
export function middleOf(row: Uint8ClampedArray): number {
  const columns = Array.from({ length: WIDTH }, (_, x) => x).filter((x) => isModel(row, x));
  return columns.reduce((sum, x) => sum + x, 0) / columns.length;
}

/** The picture that was last read back. */
export function takeShot(): Shot {
  const silhouette: boolean[] = [];
  for (let y = 0; y < HEIGHT; y += CELL) {
    for (let x = 0; x < WIDTH; x += CELL) {
      const { data } = context.getImageData(x, y, CELL, CELL);
      let covered = 0;
      for (let pixel = 0; pixel < CELL * CELL; pixel++) if (isModel(data, pixel)) covered++;
      silhouette.push(covered > 0.1 * CELL * CELL);
    }
  }
  return { png: copy.toDataURL().split(',')[1], silhouette };
}
