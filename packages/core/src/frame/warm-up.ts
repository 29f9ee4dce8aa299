import { Camera, type Object3D, type WebGLRenderer } from 'three';
import { drawAside } from './draw-aside.ts';
import { Fence } from './fence.ts';
import { sceneTarget } from './targets.ts';

/**
 * Compiles a mesh's shader without waiting for it, and then draws with it, because drivers finish a
 * shader only at its first draw to that kind of target. `lend` passes the mesh to `act`, if it can.
 */
export async function warmUp(
  renderer: WebGLRenderer,
  lend: (act: (mesh: Object3D) => void) => void,
  signal: AbortSignal,
): Promise<void> {
  const target = sceneTarget();
  try {
    lend((mesh) => {
      const previous = renderer.getRenderTarget();
      renderer.setRenderTarget(target);
      renderer.compile(mesh, new Camera());
      renderer.setRenderTarget(previous);
    });
    await new Fence(renderer).reached;
    if (signal.aborted) return;
    lend((mesh) => drawAside(renderer, target, [mesh]));
    // ANGLE keeps a draw to a target back until something waits for it.
    await new Fence(renderer).reached;
  } catch {
    // The context was lost, and the picture's own draw will compile it.
  } finally {
    target.dispose();
  }
}
