import type { CameraCommands } from '../camera/camera-director.ts';
import type { Hit } from '../model/hit.ts';
import type { ColorValue } from '../shading/color.ts';
import type { Bounds } from '../store/object-entry.ts';

export interface ScreenshotOptions {
  /** In pixels. Default: the canvas's. Given one side, the other keeps the canvas's shape. */
  width?: number;
  height?: number;
  /** A colour or `'transparent'`. Default: the viewer's. */
  background?: ColorValue;
}

export interface ViewerHandle extends CameraCommands {
  /** What is drawn at a point, in CSS pixels from the top left. */
  pick(x: number, y: number): Hit | null;
  /** The box around the visible models, in world coordinates. Clip planes do not shrink it. */
  bounds(): Bounds | null;
  /** Resolves once loads, detail levels and refinement are done. */
  whenSettled(): Promise<void>;
  /** The resting picture as a PNG: with the selection, without gizmos or hover. */
  screenshot(options?: ScreenshotOptions): Promise<Blob>;
}
