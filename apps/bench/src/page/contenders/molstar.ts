import { SpheresBuilder } from 'molstar/lib/mol-geo/geometry/spheres/spheres-builder.js';
import { Spheres } from 'molstar/lib/mol-geo/geometry/spheres/spheres.js';
import { Vec3 } from 'molstar/lib/mol-math/linear-algebra.js';
import { Shape } from 'molstar/lib/mol-model/shape.js';
import { PluginContext } from 'molstar/lib/mol-plugin/context.js';
import { ShapeRepresentation } from 'molstar/lib/mol-repr/shape/representation.js';
import { now } from 'molstar/lib/mol-util/now.js';
import { Color } from 'molstar/lib/mol-util/color/color.js';
import type { AtomScene } from '../../scenes/atom-scenes.ts';
import { colorOf, FILE_ATOM_RADIUS, nextFrame, radiusOf } from '../contender.ts';
import { servePage } from '../serve-page.ts';
import { BACKGROUND, FOV, HEIGHT, WIDTH } from '../views.ts';

const OFF = { name: 'off', params: {} } as const;

function shapeOf(scene: AtomScene): Shape<Spheres> {
  const { count, positions } = scene;
  const builder = SpheresBuilder.create(count);
  for (let atom = 0; atom < count; atom++) {
    builder.add(positions[3 * atom], positions[3 * atom + 1], positions[3 * atom + 2], atom);
  }
  const color = (atom: number): Color => Color(colorOf(scene, atom));
  return Shape.create(
    'atoms',
    scene,
    builder.getSpheres(),
    color,
    (atom) => radiusOf(scene, atom),
    String,
  );
}

async function addFile(plugin: PluginContext, file: File): Promise<void> {
  const { data, structure } = plugin.builders;
  const trajectory = await structure.parseTrajectory(
    await data.rawData({ data: await file.text() }),
    'xyz',
  );
  const atoms = await structure.createStructure(await structure.createModel(trajectory));
  await structure.representation.addRepresentation(atoms, {
    type: 'spacefill',
    size: 'uniform',
    sizeParams: { value: FILE_ATOM_RADIUS },
  });
}

servePage(async (host) => {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  host.append(canvas);
  const plugin = new PluginContext({ behaviors: [] });
  await plugin.init();
  await plugin.initViewerAsync(canvas, host as HTMLDivElement);
  plugin.animationLoop.stop();
  const canvas3d = plugin.canvas3d!;
  canvas3d.resume();
  canvas3d.setProps({
    renderer: { backgroundColor: Color.fromHexStyle(BACKGROUND) },
    camera: { fov: FOV, manualReset: true, helper: { axes: OFF } },
    cameraFog: OFF,
    cameraClipping: { far: false, minNear: 1 },
    multiSample: { mode: 'off' },
    postprocessing: { occlusion: OFF, antialiasing: OFF, outline: OFF, shadow: OFF, bloom: OFF },
  });

  return {
    canvas: () => canvas,
    async load({ atoms, file }) {
      if (!atoms) return addFile(plugin, file!);
      const spheres = ShapeRepresentation(() => shapeOf(atoms), Spheres.Utils);
      await spheres.createOrUpdate({}, atoms).run();
      canvas3d.add(spheres);
    },
    async present({ position, target, up, distance, far }) {
      await nextFrame();
      canvas3d.commit(true);
      const radius = far - distance;
      const vectors = {
        position: Vec3.create(...position),
        target: Vec3.create(...target),
        up: Vec3.create(...up),
      };
      canvas3d.camera.setState({ ...vectors, radius, radiusMax: radius }, 0);
      canvas3d.requestDraw();
      canvas3d.tick(now(), { isSynchronous: true });
    },
  };
});
