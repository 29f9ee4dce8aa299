import { nextTask } from '@facetry/formats/io/next-task.ts';
import type { WebGLRenderer } from 'three';
import { drawAside } from '../../frame/draw-aside.ts';
import { Fence } from '../../frame/fence.ts';
import { sceneTarget } from '../../frame/targets.ts';
import type { LayerMesh } from './layer-mesh.ts';

const MOST_ROUNDS = 3;
/** No further round starts after this many ms. */
const LONG_ENOUGH = 30;

const nothing = (): LayerMesh[] => [];

/**
 * What making the meshes ready and drawing them takes, in ms, less the time of an empty draw. Timer
 * queries are missing or coarse in most browsers.
 */
export async function timeDraw(
  renderer: WebGLRenderer,
  width: number,
  height: number,
  meshes: () => LayerMesh[],
): Promise<number> {
  // Never within a frame that is being drawn.
  await nextTask();
  // Another kind of target would need shaders of its own.
  const target = sceneTarget();
  target.setSize(width, height);
  const pixel = new Uint8Array(4);
  const time = (drawn: () => LayerMesh[]): number => {
    const start = performance.now();
    drawAside(renderer, target, drawn());
    renderer.readRenderTargetPixels(target, 0, 0, 1, 1, pixel);
    return performance.now() - start;
  };
  try {
    // The first draw compiles.
    drawAside(renderer, target, meshes());
    await new Fence(renderer).reached;
    // The first of these waits for any frame that has been sent since.
    const empty = Math.min(time(nothing), time(nothing), time(nothing));
    const times: number[] = [];
    const end = performance.now() + LONG_ENOUGH;
    do times.push(time(meshes));
    while (times.length < MOST_ROUNDS && performance.now() < end);
    return Math.min(...times) - empty;
  } catch {
    // The context was lost.
    return NaN;
  } finally {
    target.dispose();
  }
}
