import { MathUtils, Matrix4, type Camera } from 'three';
import type { Gpu } from './gpu.ts';
import type { Picture } from './picture.ts';

/** How long input may have to wait for a step, in milliseconds. */
const STEP_MS = 40;
/** Every step has a fixed cost, so on a busy machine ever smaller shares would only multiply it. */
function smallestShare(weight: number): number {
  return MathUtils.clamp(50_000 / weight, 1 / 128, 1 / 3);
}

export interface Refinement {
  gpu: Gpu;
  picture: Picture;
  camera: Camera;
  samples: number;
  /** Triangles and atoms. */
  weight: number;
  /** The share of a sample to try first. */
  share: number;
  signal: AbortSignal;
  /** Awaited before each step. */
  ready?(): Promise<unknown>;
  /** Called when the picture is worth showing. */
  improved?(): void;
}

/** For each number of samples, the row of the one in each column of a pixel: no two share either. */
const SAMPLE_ROWS: Record<number, number[]> = {
  4: [1, 3, 0, 2],
  8: [2, 5, 0, 7, 4, 1, 6, 3],
  16: [0, 7, 14, 5, 12, 3, 10, 1, 8, 15, 6, 13, 4, 11, 2, 9],
};

function jittered(camera: Camera, picture: Picture, sample: number, samples: number): Camera {
  // Start at the centre, because the first sample's depth is kept, and stride across the pixel.
  const column = (sample * (samples / 2 + 1) + samples / 2) % samples;
  const row = SAMPLE_ROWS[samples][column];
  const [x, y] = [column, row].map((place) => (2 * place + 1) / samples - 1);
  const copy = new (camera.constructor as typeof Camera)().copy(camera, false);
  camera.matrixWorld.decompose(copy.position, copy.quaternion, copy.scale);
  const shift = new Matrix4().makeTranslation(x / picture.width, y / picture.height, 0);
  copy.projectionMatrixInverse.copy(copy.projectionMatrix.premultiply(shift)).invert();
  return copy;
}

/** Takes a picture to its resting state in short steps. Resolves to the share that suited a step. */
export async function refine(job: Refinement): Promise<number> {
  const { gpu, picture, samples, signal } = job;
  const step = async (draw: () => void): Promise<number> => {
    await job.ready?.();
    return gpu.step(() => signal.aborted || draw());
  };
  let { share } = job;
  for (let sample = 0; sample < samples && !signal.aborted; sample++) {
    const camera = jittered(job.camera, picture, sample, samples);
    for (let from = 0; from < 1 && !signal.aborted;) {
      const to = from + 1.25 * share >= 1 ? 1 : from + share;
      const took = await step(() => picture.drawShare(camera, sample, from, to));
      const fitting = ((to - from) * STEP_MS) / took;
      const least = Math.max(share / 2, smallestShare(job.weight));
      if (!signal.aborted) share = Math.max(least, Math.min(fitting, 2 * share, 1));
      from = to;
    }
    await step(() => picture.addSample(camera, sample, samples));
    if (!signal.aborted && MathUtils.isPowerOfTwo(sample + 1)) job.improved?.();
  }
  return share;
}
