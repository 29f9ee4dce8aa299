import type { Object3D } from 'three';
import { CameraRig } from '../camera/camera-rig.ts';
import { Picture, type DrawScene } from '../frame/picture.ts';
import { refine } from '../frame/refine.ts';
import { isUi, sceneBounds } from './scene-content.ts';
import type { ScreenshotOptions } from './viewer-handle.ts';
import type { Viewer } from './viewer.ts';

/** Chromium shrinks a drawing buffer of more pixels than this. */
const MAX_PIXELS = 5760 ** 2;

function sizeOf(viewer: Viewer, options: ScreenshotOptions): [number, number] {
  const { aspect, picture, renderer } = viewer;
  const height = options.height ?? (options.width ? options.width / aspect : picture.height);
  const size = [options.width ?? height * aspect, height].map(Math.round) as [number, number];
  const longest = renderer.capabilities.maxTextureSize;
  if (size.every((side) => side >= 1 && side <= longest) && size[0] * size[1] <= MAX_PIXELS) {
    return size;
  }
  throw new RangeError(
    `A screenshot cannot be ${size.join(' × ')}: this GPU allows 1 to ${longest} pixels a side, ` +
      'and 33 million in all.',
  );
}

/** Refines a picture of its own, so that the viewer's stays as it is. */
export async function takeScreenshot(viewer: Viewer, options: ScreenshotOptions): Promise<Blob> {
  const [width, height] = sizeOf(viewer, options);
  const drawWithoutUi: DrawScene = (camera, pass) => {
    const hidden: Object3D[] = [];
    viewer.scene.traverseVisible((object) => isUi(object) && hidden.push(object));
    for (const object of hidden) object.visible = false;
    viewer.painter.draw(camera, pass);
    for (const object of hidden) object.visible = true;
  };
  const { look } = viewer.picture;
  const background = options.background ?? look.background;
  const picture = new Picture(viewer.gpu, drawWithoutUi, { ...look, background });
  picture.setSize(width, height);
  const rig = new CameraRig();
  rig.update(viewer.store.getState().camera, width / height, sceneBounds(viewer.scene, 'all'));
  const growth = (width * height) / (viewer.picture.width * viewer.picture.height);
  const canvas = document.createElement('canvas');
  try {
    await refine({
      gpu: viewer.gpu,
      picture,
      camera: viewer.usesOwnCamera ? rig.camera : viewer.camera,
      samples: viewer.restSamples,
      share: viewer.pipeline.restShare / Math.max(growth, 1),
      signal: viewer.signal,
    });
    viewer.signal.throwIfAborted();
    picture.present(canvas);
  } finally {
    picture.dispose();
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error(`The browser could not encode a ${width} × ${height} screenshot.`);
  return png;
}
