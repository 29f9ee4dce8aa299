import { Matrix4, type Camera } from 'three';
import { CameraRig } from '../camera/camera-rig.ts';
import { Picture } from '../frame/picture.ts';
import { refine } from '../frame/refine.ts';
import { drawWithoutUi } from './draw-without-ui.ts';
import { sceneBounds } from './scene-content.ts';
import type { ScreenshotOptions } from './viewer-handle.ts';
import type { Viewer } from './viewer.ts';

/** What a browser's 2D canvas holds. */
const MAX_SIDE = 32_767;
const MAX_PIXELS = 16_384 ** 2;
const TILE_SIDE = 4096;
/** How far ambient occlusion looks from a pixel, as a share of the picture's height, and a little. */
const OCCLUSION_REACH = 0.115;

/** Along one side: where a tile is drawn from, and the stretch of it that is kept. */
interface Strip {
  start: number;
  from: number;
  to: number;
}

function sizeOf({ aspect, picture }: Viewer, options: ScreenshotOptions): [number, number] {
  const height = options.height ?? (options.width ? options.width / aspect : picture.height);
  const size = [options.width ?? height * aspect, height].map(Math.round) as [number, number];
  if (size.every((side) => side >= 1 && side <= MAX_SIDE) && size[0] * size[1] <= MAX_PIXELS) {
    return size;
  }
  throw new RangeError(
    `A screenshot cannot be ${size.join(' × ')}: it takes 1 to ${MAX_SIDE} pixels a side, ` +
      'and 268 million in all.',
  );
}

/** Tiles overlap by a margin, so that what shades a pixel is drawn in the same tile. */
function stripsOf(length: number, tile: number, margin: number): Strip[] {
  const strips: Strip[] = [];
  for (let from = 0; from < length; from = strips.at(-1)!.to) {
    const start = Math.max(0, Math.min(from - margin, length - tile));
    strips.push({ start, from, to: start + tile === length ? length : start + tile - margin });
  }
  return strips;
}

/** A copy of the camera that shows only a rectangle of its picture, given in shares of its sides. */
function cropped(camera: Camera, [left, top, width, height]: number[]): Camera {
  const copy = new (camera.constructor as typeof Camera)().copy(camera, false);
  const crop = new Matrix4()
    .makeScale(1 / width, 1 / height, 1)
    .setPosition((1 - 2 * left) / width - 1, 1 - (1 - 2 * top) / height, 0);
  copy.projectionMatrixInverse.copy(copy.projectionMatrix.premultiply(crop)).invert();
  return copy;
}

async function paint(viewer: Viewer, canvas: HTMLCanvasElement, picture: Picture): Promise<void> {
  const { gpu, signal } = viewer;
  const { width, height } = canvas;
  const rig = new CameraRig();
  rig.update(viewer.store.getState().camera, width / height, sceneBounds(viewer.scene, 'all'));
  const whole = cropped(viewer.usesOwnCamera ? rig.camera : viewer.camera, [0, 0, 1, 1]);
  const growth = (picture.width * picture.height) / (viewer.picture.width * viewer.picture.height);
  let share = viewer.pipeline.restShare / Math.max(growth, 1);
  const margin =
    8 + (picture.look.ambientOcclusion ? Math.ceil(OCCLUSION_REACH * picture.height) : 0);
  const tile = document.createElement('canvas');
  for (const y of stripsOf(height, picture.height, margin)) {
    for (const x of stripsOf(width, picture.width, margin)) {
      const place = [
        x.start / width,
        y.start / height,
        picture.width / width,
        picture.height / height,
      ];
      const camera = cropped(whole, place);
      share = await refine({
        gpu,
        picture,
        camera,
        samples: viewer.subject.restSamples,
        weight: viewer.subject.weight,
        share,
        signal,
      });
      signal.throwIfAborted();
      picture.present(tile);
      picture.dispose();
      const size = [x.to - x.from, y.to - y.from] as const;
      const context = canvas.getContext('2d')!;
      context.drawImage(tile, x.from - x.start, y.from - y.start, ...size, x.from, y.from, ...size);
    }
  }
}

/** Refines a picture of its own, a tile at a time, so that the viewer's stays as it is. */
export async function takeScreenshot(viewer: Viewer, options: ScreenshotOptions): Promise<Blob> {
  const [width, height] = sizeOf(viewer, options);
  const { look } = viewer.picture;
  const background = options.background ?? look.background;
  const picture = new Picture(viewer.gpu, drawWithoutUi(viewer), { ...look, background });
  const side = Math.min(TILE_SIDE, viewer.renderer.capabilities.maxTextureSize);
  picture.setSize(Math.min(width, side), Math.min(height, side));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = viewer.renderer.getContext();
  try {
    await paint(viewer, canvas, picture);
  } finally {
    picture.dispose();
  }
  const spoilt = context.isContextLost();
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (spoilt) {
    if (viewer.renderer.getContext() !== context) return viewer.screenshot(options);
    throw new Error('The graphics context was lost during the screenshot.');
  }
  if (!png) throw new Error(`The browser could not encode a ${width} × ${height} screenshot.`);
  return png;
}
