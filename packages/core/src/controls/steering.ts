import { MathUtils, Vector3, type Vector2 } from 'three';
import { writeCamera } from '../camera/camera-actions.ts';
import type { CameraState } from '../camera/camera-state.ts';
import { look, magnify, orbit, pan, pivotOn, shift } from '../camera/camera-steps.ts';
import { subjectOf } from '../camera/subject.ts';
import { distanceOf, orientationOf, pointAt, sidesAt } from '../camera/view-volume.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { DragStep } from './drag-gestures.ts';

/** In radians for a drag from the middle of the canvas to its top. */
const ORBIT_ANGLE = 2;
const LOOK_ANGLE = 0.6;
const CROSSING_SECONDS = 3;
/** Zooming stops where the view is this many times as high as the models are wide. */
const VIEW_LIMITS = { least: 1e-7, most: 1e3 };

/** What each kind of input does to the store's camera. */
export class Steering {
  readonly #viewer: Viewer;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  drag({ kind, by, pinch }: DragStep): void {
    const [{ aspect, controls }, camera] = [this.#viewer, this.#camera];
    const { controls: mode, sensitivity } = controls.navigation;
    const [x, y] = [by.x * aspect * sensitivity, by.y * sensitivity];
    if (kind === 'slide') this.#write(pan(camera, aspect, by.x, by.y));
    else if (mode === 'fly') this.#write(look(camera, LOOK_ANGLE * x, LOOK_ANGLE * y));
    else this.#write(orbit(camera, -ORBIT_ANGLE * x, -ORBIT_ANGLE * y));
    if (pinch) this.zoom(pinch.by, pinch.at);
  }

  /** Toward what shows at a point in clip space, or else toward the target. */
  zoom(by: number, at?: Vector2): void {
    const camera = this.#camera;
    const about = at
      ? (this.#surfaceAt(at) ?? pointAt(camera, this.#viewer.aspect, at.x, at.y))
      : new Vector3(...camera.target);
    this.#write(this.#zoomed(camera, by, about));
  }

  /** By the seconds flown to the right, up and forward. */
  fly(seconds: Vector3): void {
    this.#write(this.#flown(this.#camera, seconds));
  }

  pivot(at: Vector2): void {
    const point = this.#surfaceAt(at);
    if (point) this.#viewer.moveCamera(pivotOn(this.#camera, point));
  }

  get #camera(): CameraState {
    return this.#viewer.store.getState().camera;
  }

  get #size(): number {
    return subjectOf(this.#viewer.scene).box.getSize(new Vector3()).length();
  }

  #surfaceAt({ x, y }: Vector2): Vector3 | null {
    const { clientWidth: width, clientHeight: height } = this.#viewer.canvas;
    const hit = this.#viewer.pick(((x + 1) / 2) * width, ((1 - y) / 2) * height);
    return hit && new Vector3(...hit.point);
  }

  #flown(camera: CameraState, { x, y, z }: Vector3): CameraState {
    const { flySpeed } = this.#viewer.controls.navigation;
    const speed = (flySpeed * (this.#size || distanceOf(camera))) / CROSSING_SECONDS;
    const way = new Vector3(x, 0, -z).applyMatrix4(orientationOf(camera));
    return shift(camera, way.add(new Vector3(...camera.up).setLength(y)).multiplyScalar(speed));
  }

  #zoomed(camera: CameraState, by: number, about: Vector3): CameraState {
    const { aspect, controls } = this.#viewer;
    if (controls.navigation.controls === 'fly' && camera.projection === 'perspective') {
      return this.#flown(camera, new Vector3(0, 0, Math.log(by)));
    }
    const { top, bottom } = sidesAt(camera, aspect);
    const shown = Math.abs(top - bottom) / (this.#size || 1);
    const [least, most] = [shown / VIEW_LIMITS.most, shown / VIEW_LIMITS.least];
    return magnify(camera, MathUtils.clamp(by, Math.min(least, 1), Math.max(most, 1)), about);
  }

  #write(camera: CameraState): void {
    // Fidgeting before the first model shows must not keep it from being fitted.
    const chosen = [...this.#viewer.models].some((model) => model.engine && model.visible);
    writeCamera(this.#viewer.store, camera, chosen);
  }
}
