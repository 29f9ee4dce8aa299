import type { Object3D, WebGLRenderer } from 'three';
import type { DrawPass } from './engine.ts';
import type { Model } from './model.ts';

/** Objects on this layer are all that the early steps of a resting sample draw. */
export const MODEL_LAYER = 30;
/** Objects on this layer are drawn over the kept picture. */
export const HOVER_LAYER = 29;

/** What models need from the place they are drawn in: our viewer, or a host's fiber canvas. */
export interface Stage {
  readonly models: Set<Model>;
  readonly scene: Object3D;
  readonly renderer: WebGLRenderer;
  /** The draw in progress. */
  readonly pass: DrawPass;
  /** Whether highlights go over a kept picture, and not into the scene. */
  readonly keepsPicture: boolean;
  /** Whether every frame must show true geometry. */
  readonly exact: boolean;
  /** Asks for a frame. `'colors'` promises that nothing moved, and `'hover'` that only it changed. */
  invalidate(what?: 'colors' | 'hover'): void;
  /** Resolves once a model that has just loaded is on show. */
  reveal(model: Model, first: boolean): Promise<void>;
  /** The stage is not settled until this work ends. It never rejects. */
  track(work: Promise<unknown>): void;
  /** `heard` if the model has an `onError` of its own. */
  fail(error: Error, heard: boolean): void;
}
