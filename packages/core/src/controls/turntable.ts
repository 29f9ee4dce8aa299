import { MathUtils } from 'three';
import { writeCamera } from '../camera/camera-actions.ts';
import { orbit } from '../camera/camera-steps.ts';
import type { CameraState } from '../camera/camera-state.ts';
import type { Ticker } from '../frame/tickers.ts';
import type { Viewer } from '../viewer/viewer.ts';

/** The frame in which a turntable made each camera, so that viewers that share one turn it once. */
const turnedIn = new WeakMap<CameraState, CSSNumberish | null>();

/** `speed` gives degrees a second, and 0 while something else has the camera. */
export function turntable(viewer: Viewer, speed: () => number): Ticker {
  return (seconds) => {
    const { camera } = viewer.store.getState();
    const frame = document.timeline.currentTime;
    if (speed() !== 0 && turnedIn.get(camera) !== frame) {
      const turned = orbit(camera, -MathUtils.degToRad(speed() * seconds), 0);
      turnedIn.set(turned, frame);
      writeCamera(viewer.store, turned, false);
    }
    return true;
  };
}
