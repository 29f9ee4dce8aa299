import { Vector2, Vector3, type Camera, type Texture, type WebGLRenderTarget } from 'three';
import { WHOLE_PASS, type DrawPass } from '../model/engine.ts';
import { toColor, type ColorValue } from '../shading/color.ts';
import { setDefine } from '../shading/shading.ts';
import type { Gpu } from './gpu.ts';
import { ScreenPasses } from './screen-passes.ts';
import { blitToCanvas, meanTarget, sceneTarget } from './targets.ts';

export interface Look {
  /** A colour or `'transparent'`. */
  background: ColorValue;
  ambientOcclusion: boolean;
  outlines: boolean;
}

/** Draws the scene into the current render target. */
export type DrawScene = (camera: Camera, pass: DrawPass) => void;

/** Ambient occlusion takes this many taps a pixel, spread over the resting samples. */
const OCCLUSION_TAPS = 48;

/** One picture on the GPU: its last frame, what refining has added, and the way to a canvas. */
export class Picture {
  readonly #gpu: Gpu;
  readonly #drawScene: DrawScene;
  readonly #passes = new ScreenPasses();
  /** The last whole draw, whose depth the hover highlight is tested against. */
  #kept = sceneTarget();
  #sample = sceneTarget();
  #mean?: WebGLRenderTarget;
  readonly #occlusion = meanTarget();
  /** The picture with its occlusion, kept so that a change of hover only copies it. */
  readonly #darkened = meanTarget();
  #darkenedIsCurrent = false;
  #refined = false;
  /** Draws the current frame, while no target holds it. */
  #unkept?: () => void;
  /** How much of the occlusion target is summed, from 0 to 1. */
  #occluded = 0;
  look: Look;
  width = 1;
  height = 1;

  constructor(gpu: Gpu, drawScene: DrawScene, look: Look) {
    this.#gpu = gpu;
    this.#drawScene = drawScene;
    this.look = look;
  }

  /** The kept depth, and the part of its texture that is filled, in pixels. */
  get depth(): { texture: Texture; filled: Vector2 } {
    const { depthTexture, viewport } = this.#kept;
    return { texture: depthTexture!, filled: new Vector2(viewport.width, viewport.height) };
  }

  /** A coarse frame goes out as small as it was drawn, and the page stretches it. */
  get shownSize(): Vector2 {
    return this.#occluded === 0 ? this.depth.filled : new Vector2(this.width, this.height);
  }

  /** Whether `present` would draw the scene as it is now, and not show an earlier draw. */
  get planned(): boolean {
    return !!this.#unkept;
  }

  setSize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
  }

  /** Draws one sample a pixel, at a fraction of the size. If nothing `moved`, occlusion stays. */
  drawFrame(camera: Camera, scale: number, pixelError: number, moved: boolean): void {
    this.planFrame(camera, scale, pixelError, moved);
    this.#keep();
  }

  /** As `drawFrame`, but leaves the drawing to `present`, which may then spare itself a copy. */
  planFrame(camera: Camera, scale: number, pixelError: number, moved = true): void {
    const [width, height] = [this.width, this.height].map((side) => Math.ceil(side * scale));
    this.#refined = this.#darkenedIsCurrent = false;
    if (moved || this.#occluded < 1) this.#occluded = 0;
    this.#kept.setSize(this.width, this.height);
    this.#kept.viewport.set(0, 0, width, height);
    this.#unkept = () => {
      this.#clear(this.look.background);
      this.#drawScene(camera, { ...WHOLE_PASS, width, height, pixelError });
    };
  }

  /** Draws a share of a resting sample. */
  drawShare(camera: Camera, sample: number, from: number, to: number): void {
    const { width, height } = this;
    this.#bind(this.#sample);
    if (from === 0) this.#clear(this.look.background);
    this.#drawScene(camera, { ...WHOLE_PASS, width, height, sample, from, to });
  }

  /** Adds the sample that `drawShare` has completed to the picture. */
  addSample(camera: Camera, sample: number, samples: number): void {
    const { renderer } = this.#gpu;
    const { ambientOcclusion, outlines } = this.look;
    const { average, occlude } = this.#passes;
    this.#bind((this.#mean ??= meanTarget(renderer)));
    average.blendAlpha = 1 / (sample + 1);
    this.#passes.draw(renderer, average, { picture: this.#sample.texture });
    if (this.#occluded < 1) {
      this.#bind(this.#occlusion);
      if (sample === 0) this.#clear('transparent');
      if (ambientOcclusion || outlines) {
        setDefine(occlude, 'OUTLINES', outlines);
        this.#passes.draw(renderer, occlude, {
          depth: this.#sample.depthTexture,
          unproject: camera.projectionMatrixInverse,
          size: new Vector2(this.width, this.height),
          taps: ambientOcclusion ? OCCLUSION_TAPS / samples : 0,
          share: new Vector3(1 / samples, sample / samples, Math.ceil(this.height / 900)),
        });
      }
      this.#occluded = (sample + 1) / samples;
    }
    if (sample === 0) [this.#kept, this.#sample] = [this.#sample, this.#kept];
    this.#refined = true;
    this.#darkenedIsCurrent = false;
    this.#unkept = undefined;
    renderer.setRenderTarget(null);
  }

  /**
   * Shows the picture on a canvas, after `drawOver` has added to it in the drawing buffer. That can
   * read `depth` only if `withDepth` is set.
   */
  present(canvas: HTMLCanvasElement, drawOver?: () => void, withDepth = false): void {
    if (withDepth) this.#keep();
    this.#gpu.deliver(canvas, ...this.shownSize.toArray(), () => {
      this.#gpu.renderer.setRenderTarget(null);
      if (this.#unkept) this.#unkept();
      else if (this.#occluded === 0) blitToCanvas(this.#gpu.renderer, this.#kept);
      else if (withDepth) blitToCanvas(this.#gpu.renderer, this.#keepDarkened());
      else this.#darken();
      drawOver?.();
    });
  }

  /** Frees its GPU memory. It can be drawn again afterwards. */
  dispose(): void {
    const targets = [this.#kept, this.#sample, this.#mean, this.#occlusion, this.#darkened];
    for (const target of targets) target?.dispose();
    this.#passes.dispose();
    this.#refined = this.#darkenedIsCurrent = false;
    this.#occluded = 0;
  }

  #keep(): void {
    const draw = this.#unkept;
    this.#unkept = undefined;
    if (!draw) return;
    this.#gpu.renderer.setRenderTarget(this.#kept);
    draw();
  }

  #keepDarkened(): WebGLRenderTarget {
    const { width, height } = this.#darkened;
    if (!this.#darkenedIsCurrent || width !== this.width || height !== this.height) {
      this.#bind(this.#darkened);
      this.#darken();
      this.#darkenedIsCurrent = true;
    }
    return this.#darkened;
  }

  /** Draws the picture with its occlusion into the current target. */
  #darken(): void {
    const { renderer } = this.#gpu;
    const { texture, viewport } = this.#refined ? this.#mean! : this.#kept;
    const size = new Vector2(this.width, this.height);
    const filled = new Vector2(viewport.width, viewport.height);
    this.#passes.draw(renderer, this.#passes.darken, {
      picture: texture,
      occlusion: this.#occlusion.texture,
      toPicture: filled.clone().divide(size).divide(size),
      lastTexel: filled.subScalar(0.5).divide(size),
    });
  }

  #bind(target: WebGLRenderTarget): void {
    target.setSize(this.width, this.height);
    this.#gpu.renderer.setRenderTarget(target);
  }

  #clear(color: ColorValue): void {
    const { renderer } = this.#gpu;
    if (color === 'transparent') renderer.setClearColor(0, 0);
    else renderer.setClearColor(toColor(color), 1);
    // A clear obeys the masks that the last material left.
    renderer.state.buffers.color.setMask(true);
    renderer.state.buffers.depth.setMask(true);
    renderer.clear();
  }
}
