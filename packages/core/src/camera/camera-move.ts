import { MathUtils, Quaternion, Vector3 } from 'three';
import { sameValue } from '../store/same-value.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { CameraState } from './camera-state.ts';
import { distanceOf, orientationOf } from './view-volume.ts';

const MOVE_MS = 400;

/** The part of a camera that a move changes. */
export type Pose = Pick<CameraState, 'position' | 'target' | 'up' | 'zoom'>;

export function poseOf({ position, target, up, zoom }: Pose): Pose {
  return { position, target, up, zoom };
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function geometricMix(from: number, to: number, share: number): number {
  return from * (to / from) ** share;
}

/** The direction from the target, turning about `up` as an orbit would, so the horizon stays level. */
function bearingBetween(from: CameraState, to: CameraState, share: number): Vector3 {
  const up = new Vector3(...to.up).normalize();
  const [a, b] = [from, to].map((camera) => {
    const [right, back] = [0, 2].map((column) =>
      new Vector3().setFromMatrixColumn(orientationOf(camera), column),
    );
    const level = right.cross(up);
    return { level, polar: Math.atan2(back.dot(level), back.dot(up)) };
  });
  const yaw = Math.atan2(a.level.clone().cross(b.level).dot(up), a.level.dot(b.level));
  const polar = MathUtils.lerp(a.polar, b.polar, share);
  const level = a.level.applyAxisAngle(up, yaw * share);
  return level.multiplyScalar(Math.sin(polar)).addScaledVector(up, Math.cos(polar));
}

/** The pose at a share of the way. Distance and zoom change by equal factors in equal steps. */
export function poseBetween(from: CameraState, to: CameraState, share: number): Pose {
  let [back, { up }] = [bearingBetween(from, to, share), to];
  if (!sameValue(from.up, to.up)) {
    const [a, b] = [from, to].map((it) =>
      new Quaternion().setFromRotationMatrix(orientationOf(it)),
    );
    back = new Vector3(0, 0, 1).applyQuaternion(a.slerp(b, share));
    up = new Vector3(0, 1, 0).applyQuaternion(a).toArray();
  }
  const distance = geometricMix(distanceOf(from), distanceOf(to), share);
  const zoom = geometricMix(from.zoom, to.zoom, share);
  // The target travels in step with the width of the view, so a small goal never leaves the picture.
  const [first, last] = [from, to].map((camera) => distanceOf(camera) / camera.zoom);
  const even = Math.abs(last / first - 1) < 1e-3;
  const travelled = even ? share : (distance / zoom - first) / (last - first);
  const target = new Vector3(...from.target).lerp(new Vector3(...to.target), travelled);
  const position = back.multiplyScalar(distance).add(target);
  return { position: position.toArray(), target: target.toArray(), up, zoom };
}

/** An animation of the store's camera. It gives way as soon as anything else moves that camera. */
export class CameraMove {
  readonly goal: Pose;
  readonly #viewer: Viewer;
  readonly #running = new AbortController();
  #written: Pose;

  constructor(viewer: Viewer, to: CameraState) {
    const from = viewer.store.getState().camera;
    [this.#viewer, this.goal, this.#written] = [viewer, poseOf(to), poseOf(from)];
    const start = performance.now();
    const ticker = (): boolean => {
      const share = MathUtils.smoothstep(performance.now() - start, 0, MOVE_MS);
      if (share < 1) this.#write(poseBetween(from, to, share));
      else arrive();
      return this.running;
    };
    const arrive = (): void => {
      this.#write(this.goal);
      this.stop();
    };
    // A viewer that is out of sight gets no frames.
    const timer = setTimeout(arrive, MOVE_MS + 50);
    const { signal } = this.#running;
    viewer.signal.addEventListener('abort', arrive, { signal });
    viewer.track(new Promise((resolve) => signal.addEventListener('abort', resolve)));
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      viewer.tickers.delete(ticker);
    });
    viewer.tickers.add(ticker);
    viewer.invalidate();
  }

  get running(): boolean {
    const untouched = sameValue(poseOf(this.#viewer.store.getState().camera), this.#written);
    return untouched && !this.#running.signal.aborted;
  }

  stop(): void {
    this.#running.abort();
  }

  #write(pose: Pose): void {
    if (!this.running) return this.stop();
    this.#written = pose;
    this.#viewer.store.getState().setCamera(pose);
  }
}
