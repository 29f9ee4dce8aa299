import { WebGLRenderTarget, type WebGLRenderer } from 'three';
import { drawAside } from '../../frame/draw-aside.ts';
import type { LayerMesh } from './layer-mesh.ts';

/** In ms, less the time of an empty draw. Timer queries are missing or coarse in most browsers. */
export async function timeDraw(
  renderer: WebGLRenderer,
  width: number,
  height: number,
  meshes: () => LayerMesh[],
): Promise<number> {
  // Never within a frame that is being drawn.
  await new Promise((resolve) => setTimeout(resolve));
  const target = new WebGLRenderTarget(width, height);
  const pixel = new Uint8Array(4);
  const time = (drawn: LayerMesh[]): number => {
    const start = performance.now();
    drawAside(renderer, target, drawn);
    renderer.readRenderTargetPixels(target, 0, 0, 1, 1, pixel);
    return performance.now() - start;
  };
  try {
    // The first draw compiles, and waits for whatever else the GPU has to do.
    drawAside(renderer, target, meshes());
    await renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1, pixel);
    return Math.min(time(meshes()), time(meshes()), time(meshes())) - Math.min(time([]), time([]));
  } catch {
    // The context was lost.
    return NaN;
  } finally {
    target.dispose();
  }
}
