import { Vector4, type Camera, type Object3D, type Scene } from 'three';
import type { FiberRenderer } from '../frame/fiber-renderer.ts';
import type { Gpu } from '../frame/gpu.ts';
import type { Picture } from '../frame/picture.ts';
import { LightRig } from '../lighting/light-rig.ts';
import { WHOLE_PASS, type DrawPass } from '../model/engine.ts';
import type { Model } from '../model/model.ts';
import { HOVER_LAYER, MODEL_LAYER } from '../model/stage.ts';

/** A scene that a child, such as drei's `Hud`, draws on top of ours. */
type Overlay = [scene: Object3D, camera: Camera];

function onLayer(camera: Camera, layer: number | null, draw: () => void): void {
  const { mask } = camera.layers;
  if (layer !== null) camera.layers.set(layer);
  draw();
  camera.layers.mask = mask;
}

/** Turns the passes that a picture asks for into calls of three's renderer. */
export class ScenePainter {
  readonly lights = new LightRig();
  readonly #gpu: Gpu;
  readonly #settings: FiberRenderer;
  readonly #scene: Scene;
  #pass?: DrawPass;
  #overlays: Overlay[] = [];
  /** Present from fiber's first draw call of a frame until the frame is drawn. */
  #gathered?: Overlay[];

  constructor(gpu: Gpu, settings: FiberRenderer, scene: Scene) {
    this.#gpu = gpu;
    this.#settings = settings;
    this.#scene = scene.add(this.lights);
  }

  /** Outside our own draws, a child is drawing the scene into a target of its own. */
  get pass(): DrawPass {
    if (this.#pass) return this.#pass;
    const { width, height } = this.#gpu.renderer.getCurrentViewport(new Vector4());
    return { ...WHOLE_PASS, width, height };
  }

  /** Whether a picture would show nothing but the viewer's background colour. */
  get blank(): boolean {
    let drawn = !!this.#scene.background || this.#overlays.length > 0;
    this.#scene.traverseVisible((object) => {
      drawn ||= 'material' in object || !!(object as Model).engine;
    });
    return !drawn;
  }

  /** Notes a draw that fiber or a child has asked for. All those of a frame lead to one `drawFrame`. */
  gather(scene: Object3D, camera: Camera, drawFrame: () => void): void {
    if (!this.#gathered) {
      this.#gathered = [];
      // After fiber has run all its callbacks, but still in this animation frame.
      queueMicrotask(() => {
        [this.#overlays, this.#gathered] = [this.#gathered!, undefined];
        drawFrame();
      });
    }
    if (scene !== this.#scene) this.#gathered.push([scene, camera]);
  }

  /** Draws into the current target. Plain children come last, so that they blend over the models. */
  draw(camera: Camera, pass: DrawPass): void {
    const { renderer } = this.#gpu;
    const { background } = this.#scene;
    this.#pass = pass;
    this.lights.follow(camera);
    if (pass.from > 0) this.#scene.background = null;
    try {
      onLayer(camera, pass.to < 1 ? MODEL_LAYER : null, () =>
        this.#settings.withSettings(() => renderer.render(this.#scene, camera)),
      );
    } finally {
      this.#scene.background = background;
      this.#pass = undefined;
      renderer.setRenderTarget(null);
    }
  }

  /** Draws hover highlights and overlays on a picture that is in the drawing buffer. */
  drawOver(picture: Picture, camera: Camera, models: Iterable<Model>): void {
    const { renderer } = this.#gpu;
    for (const { highlight, visible } of models) {
      if (!visible || !highlight.visible) continue;
      highlight.testAgainst(picture.shownSize, picture.depth);
      onLayer(camera, HOVER_LAYER, () => renderer.render(highlight, camera));
    }
    for (const overlay of this.#overlays) {
      renderer.clearDepth();
      this.#settings.withSettings(() => renderer.render(...overlay));
    }
  }
}
