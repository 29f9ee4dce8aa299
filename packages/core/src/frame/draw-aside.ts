import { Camera, Scene, type Object3D, type WebGLRenderer, type WebGLRenderTarget } from 'three';

const camera = new Camera();

/** Clears a target and draws meshes on it, leaving them and the renderer as they were. */
export function drawAside(
  renderer: WebGLRenderer,
  target: WebGLRenderTarget,
  meshes: Object3D[],
): void {
  const scene = new Scene();
  // Not `add`, which would take them from their parent.
  scene.children = meshes;
  const previous = renderer.getRenderTarget();
  const { autoClear } = renderer;
  renderer.setRenderTarget(target);
  renderer.autoClear = true;
  try {
    renderer.render(scene, camera);
  } finally {
    renderer.autoClear = autoClear;
    renderer.setRenderTarget(previous);
  }
}
