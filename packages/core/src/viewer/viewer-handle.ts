import type { Hit } from '../model/hit.ts';
import type { ColorValue } from '../shading/color.ts';

export interface ScreenshotOptions {
  /** In pixels. Default: the canvas's. Given one side, the other keeps the canvas's shape. */
  width?: number;
  height?: number;
  /** A colour or `'transparent'`. Default: the viewer's. */
  background?: ColorValue;
}

export interface ViewerHandle {
  /** What is drawn at a point, in CSS pixels from the top left. */
  pick(x: number, y: number): Hit | null;
  /** Moves the camera, keeping its direction, until everything shows. */
  fit(): void;
  /** Resolves once loads, detail levels and refinement are done. */
  whenSettled(): Promise<void>;
  /** The resting picture as a PNG: with the selection, without gizmos or hover. */
  screenshot(options?: ScreenshotOptions): Promise<Blob>;
}
