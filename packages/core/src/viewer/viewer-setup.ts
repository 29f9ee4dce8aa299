import type { Vec3 } from '@facetry/formats';
import type { Scene } from 'three';
import type { CameraRig } from '../camera/camera-rig.ts';
import type { Controls } from '../controls/controls.ts';
import type { Navigation } from '../controls/navigation.ts';
import type { Look } from '../frame/picture.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import type { Host } from './host-stage.ts';

export interface ViewerOptions extends Look {
  quality: 'auto' | 'exact';
  /** The caller gave a view, so a new model does not move the camera. */
  keepsView: boolean;
  /** The caller's choice, which wins over the file's. */
  up?: Vec3;
  /** What is given here wins over the store's. */
  navigation: Partial<Navigation>;
  /** What the tools write over the picture. */
  words: { clipPlane: string; minimumImage: string };
  /** `fatal` if nothing can be drawn any more. */
  onError(error: Error, fatal: boolean): void;
  onFrame?(milliseconds: number): void;
}

export interface ViewerHost extends Host {
  /** How many frames fiber has been asked for and has yet to draw. */
  internal: { frames: number };
  set(patch: { camera: CameraRig['camera']; controls?: Controls['handle'] }): void;
}

export interface ViewerSetup {
  store: ViewerStore;
  scene: Scene;
  /** The focusable element around the canvas. */
  element: HTMLElement;
  canvas: HTMLCanvasElement;
  options: ViewerOptions;
}
