import { Shape, SphereBuffer, Stage } from 'ngl';
import { colorOf, nextFrame, radiusOf } from '../contender.ts';
import { servePage } from '../serve-page.ts';
import { BACKGROUND, FOV } from '../views.ts';

/** NGL always asks for multisampling, which no other contender pays for. */
function refuseMultisampling(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (
    this: HTMLCanvasElement,
    kind: string,
    attributes?: object,
  ) {
    return getContext.call(this, kind, { ...attributes, antialias: false });
  } as typeof getContext;
}

servePage((host) => {
  refuseMultisampling();
  const stage = new Stage(host, {
    backgroundColor: BACKGROUND,
    sampleLevel: -1,
    cameraFov: FOV,
    tooltip: false,
  });
  const { viewer } = stage;
  // Frames are drawn by `present` alone, so that none is drawn twice.
  viewer.requestRender = () => {};
  cancelAnimationFrame(Reflect.get(viewer, 'frameRequest'));
  let spheres: InstanceType<typeof SphereBuffer>;
  let frames: Float32Array[] | undefined;

  return {
    canvas: () => viewer.renderer.domElement,
    async load({ atoms, frames: positions }) {
      frames = positions;
      const scene = atoms!;
      const radius = new Float32Array(scene.count).map((_, atom) => radiusOf(scene, atom));
      const color = new Float32Array(3 * scene.count).map(
        (_, i) => ((colorOf(scene, Math.floor(i / 3)) >> (16 - 8 * (i % 3))) & 255) / 255,
      );
      spheres = new SphereBuffer({ position: scene.positions, color, radius }, {} as never);
      const shape = new Shape('atoms', {});
      shape.addBuffer(spheres);
      const component = stage.addComponentFromObject(shape)!;
      component.addRepresentation('buffer', {});
      await new Promise<void>((resolve) => stage.tasks.onZeroOnce(resolve));
    },
    async present({ target, distance, rotation: [x, y, z, w], near, far }) {
      await nextFrame();
      viewer.translationGroup.position.fromArray(target).negate();
      // NGL's camera looks along +z, so the world makes half a turn about y as well.
      viewer.rotationGroup.quaternion.set(z, w, -x, -y);
      viewer.scene.updateMatrixWorld();
      stage.viewerControls.distance(distance);
      const range = { clipNear: near, clipFar: far, clipDist: 0, fogNear: far, fogFar: 2 * far };
      Object.assign(Reflect.get(viewer, 'parameters'), { clipMode: 'camera', ...range });
      viewer.render();
    },
    step: (frame) => spheres.setAttributes({ position: frames![frame] }),
  };
});
