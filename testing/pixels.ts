export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
  /** Red, green, blue and alpha at a pixel, counted from the top left. */
  at(x: number, y: number): number[];
}

export function readPixels(source: HTMLCanvasElement | ImageBitmap): Pixels {
  const { width, height } = source;
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(source, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const at = (x: number, y: number): number[] => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...data.subarray(start, start + 4)];
  };
  return { width, height, data, at };
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function countDifferences(a: Pixels, b: Pixels, tolerance = 0): number {
  let count = 0;
  for (let i = 0; i < a.data.length; i += 4) {
    if ([0, 1, 2, 3].some((c) => Math.abs(a.data[i + c] - b.data[i + c]) > tolerance)) count++;
  }
  return count;
}
