import {
  AmbientLight,
  Color,
  DirectionalLight,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  WebGLRenderer,
} from 'three';
import { type Contender, nextFrame } from '../contender.ts';
import { BACKGROUND, FOV, HEIGHT, type View, WIDTH } from '../views.ts';

/** A plain three scene with one light, and three's own raycast. */
export function threeStage(host: HTMLElement): Omit<Contender, 'load'> & { scene: Scene } {
  const renderer = new WebGLRenderer({ antialias: false });
  renderer.setSize(WIDTH, HEIGHT);
  host.append(renderer.domElement);
  const camera = new PerspectiveCamera(FOV, WIDTH / HEIGHT);
  const light = new DirectionalLight('white', 2.2);
  light.position.set(2, 0.5, 2);
  const scene = new Scene().add(light, new AmbientLight('white', 0.6));
  scene.background = new Color(BACKGROUND);
  const raycaster = new Raycaster();

  function look({ position, target, up, near, far }: View): void {
    Object.assign(camera, { near, far });
    camera.position.fromArray(position);
    camera.up.fromArray(up);
    camera.lookAt(...target);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  return {
    scene,
    canvas: () => renderer.domElement,
    async present(view) {
      await nextFrame();
      look(view);
      renderer.render(scene, camera);
    },
    pick(x, y, view) {
      look(view);
      raycaster.setFromCamera(new Vector2((2 * x) / WIDTH - 1, 1 - (2 * y) / HEIGHT), camera);
      return raycaster.intersectObject(scene).length > 0;
    },
  };
}
