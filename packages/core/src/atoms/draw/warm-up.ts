import { Matrix4 } from 'three';
import { sceneTarget } from '../../frame/targets.ts';
import { drawAside } from './draw-aside.ts';
import type { Layer, LayerContext } from './layer.ts';
import { blankTexels } from './texel-texture.ts';

/**
 * Draws one pixel of an empty layer. Linking is not enough: drivers finish a shader at its first
 * draw, for that kind of target.
 */
export function warmUp(layer: Layer, { renderer }: LayerContext, mixedRadii: boolean): void {
  const [blank, none] = [blankTexels(), new Float32Array()];
  layer.set({
    textures: { records: blank, table: blank, cells: blank, extras: blank },
    geometry: {
      shape: 'sphere',
      offset: [0, 0, 0],
      size: [1, 1, 1],
      brickCounts: [1, 1, 1],
      brickSize: 1,
      reach: 0,
      radius: 0,
      records: none,
      radii: mixedRadii ? none : undefined,
      starts: new Uint32Array(2),
    },
  });
  // The layer is behind this camera, so no ray is cast.
  const toView = new Matrix4().makeTranslation(0, 0, 2);
  const projection = new Matrix4().makePerspective(-1, 1, 1, -1, 1, 2);
  const sight = { toView, projection, reversed: false, width: 1, height: 1, from: 0, to: 1 };
  const target = sceneTarget();
  drawAside(renderer, target, [layer.aim('rays', sight)]);
  renderer.getContext().flush();
  target.dispose();
  layer.set(undefined);
}
