import type { CameraState, ColorValue, Navigation, ViewerHandle, ViewerStore } from '@facetry/core';
import type { HTMLAttributes, ReactNode, Ref } from 'react';
import type { ModelProps } from '../model/model-props.ts';
import type { ViewerMessages } from './messages.ts';

type ShorthandProps = Pick<
  ModelProps,
  'src' | 'readOptions' | 'onLoad' | 'onPick' | 'onHover' | 'onProgress'
>;

export interface ModelViewerProps
  extends
    ShorthandProps,
    Partial<Navigation>,
    Omit<HTMLAttributes<HTMLDivElement>, keyof ShorthandProps | 'onError'> {
  /** Any failure in the viewer or in one of its models. */
  onError?(error: Error): void;
  /** After each frame in which something changed, with the time until the GPU had finished it. */
  onFrame?(milliseconds: number): void;
  /** Default: the nearest `<ViewerProvider>`'s, else its own. */
  store?: ViewerStore;
  /** The accessible name. */
  label?: string;
  /** A colour or `'transparent'`. Default a pale grey. */
  background?: ColorValue;
  /**
   * `'auto'` may lower resolution and detail while things move. `'exact'` draws every change in
   * full. Both end in the same resting picture. Default `'auto'`.
   */
  quality?: 'auto' | 'exact';
  /** Darkens creases and pockets at rest. Default true. */
  ambientOcclusion?: boolean;
  /** Draws a dark line around silhouettes at rest. Default false. */
  outlines?: boolean;
  /** Shows the world's axes in a corner, where a click looks along one. Default false. */
  orientationGizmo?: boolean;
  /** The first view. Without a position or target, the camera fits the first model. */
  defaultCamera?: Partial<CameraState>;
  /** Replaces strings, for translation. */
  messages?: Partial<ViewerMessages>;
  /** Picks, fits, moves the camera and takes screenshots. */
  ref?: Ref<ViewerHandle>;
  /** Models, `<Light>`s and any other fiber children. */
  children?: ReactNode;
}
