import CameraControls from 'camera-controls';
import {
  Box3,
  Matrix4,
  PerspectiveCamera,
  Quaternion,
  Raycaster,
  Sphere,
  Spherical,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import { CLICK_SLOP } from '../input/pointer-input.ts';

const { ACTION } = CameraControls;

/** A piece of a drag. Lengths are in heights of the canvas, to the right and upward. */
export interface DragStep {
  turn: Vector2;
  slide: Vector2;
  /** Magnification about the middle of the picture, after the slide. */
  pinch: number;
}

export interface DragTarget {
  readonly canvas: HTMLCanvasElement;
  /** A tool has the left button and the single finger. */
  readonly lent: boolean;
  /** A gizmo has the press. */
  readonly claimed: boolean;
  /** Whether the viewer, and not the page, gets a vertical swipe that starts with this press. */
  takesSwipe(press: PointerEvent): boolean;
  dragged(step: DragStep): void;
}

/**
 * Reads drags of the mouse, a pen and fingers. camera-controls steers a stand-in, which is put back
 * after each step: the store stays the only camera, whatever its scale, `up` or projection.
 */
export class DragGestures {
  /** Whether the press has gone too far to be a click. */
  dragging = false;
  readonly #target: DragTarget;
  readonly #standIn = new PerspectiveCamera(90);
  readonly #controls: CameraControls;
  #press = { slop: 0, height: 1, pageScrolls: false, ignored: false };

  constructor(target: DragTarget, signal: AbortSignal) {
    const math = { Vector2, Vector3, Vector4, Quaternion, Matrix4, Spherical, Box3, Sphere };
    CameraControls.install({ THREE: { ...math, Raycaster } });
    const { canvas } = (this.#target = target);
    // Ahead of camera-controls' own listener, which reads the buttons that this one assigns.
    canvas.addEventListener('pointerdown', (event) => this.#down(event), { signal });
    canvas.addEventListener('touchmove', (event) => this.#keep(event), { signal, passive: false });
    const controls = (this.#controls = new CameraControls(this.#standIn, canvas));
    // It would forbid all scrolling; `#keep` decides for each swipe.
    canvas.style.touchAction = 'pan-y';
    Object.assign(controls, { smoothTime: 0, draggingSmoothTime: 0, dollyToCursor: true });
    controls.azimuthRotateSpeed = controls.polarRotateSpeed = 1 / (2 * Math.PI);
    controls.addEventListener('control', () => this.#step());
    controls.addEventListener('controlend', () => (this.dragging = false));
    controls.mouseButtons.wheel = ACTION.NONE;
    controls.mouseButtons.middle = ACTION.TRUCK;
    // Lifting one finger of two makes it wait for an update.
    canvas.addEventListener('touchend', () => this.#putBack(), { signal });
    signal.addEventListener('abort', () => controls.dispose());
  }

  #down(event: PointerEvent): void {
    const { canvas, lent } = this.#target;
    const { mouseButtons, touches } = this.#controls;
    const main = event.shiftKey ? ACTION.TRUCK : ACTION.ROTATE;
    [mouseButtons.left, mouseButtons.right] = lent ? [ACTION.NONE, main] : [main, ACTION.TRUCK];
    touches.one = lent ? ACTION.NONE : ACTION.TOUCH_ROTATE;
    touches.three = lent ? ACTION.TOUCH_ROTATE : ACTION.TOUCH_TRUCK;
    const { width, height } = canvas.getBoundingClientRect();
    const mouse = event.pointerType === 'mouse';
    const pageScrolls = !mouse && event.isPrimary && !lent && !this.#target.takesSwipe(event);
    const slop = event.isPrimary ? CLICK_SLOP[mouse ? 'mouse' : 'other'] : 0;
    this.#press = { slop, height, pageScrolls, ignored: false };
    this.#standIn.aspect = width / height;
    this.#putBack();
  }

  #keep(event: TouchEvent): void {
    const ours = this.dragging || !this.#press.pageScrolls || this.#target.claimed;
    if (ours && event.cancelable) event.preventDefault();
  }

  #step(): void {
    const [controls, press] = [this.#controls, this.#press];
    controls.update(1);
    const { theta, phi, radius } = controls.getSpherical(new Spherical());
    const { x, y } = controls.getTarget(new Vector3());
    const turn = new Vector2(-theta, phi - Math.PI / 2);
    const slide = new Vector2(-x / 2, -y / 2);
    press.ignored ||= this.#target.claimed;
    const reach = (turn.length() + slide.length() + Math.abs(radius - 1)) * press.height;
    if (!this.dragging && reach < press.slop + 0.01) return;
    if (!this.dragging && press.pageScrolls) press.ignored ||= Math.abs(turn.y) > Math.abs(turn.x);
    this.#putBack();
    if (press.ignored) return;
    this.dragging = true;
    if (reach > 0.01) this.#target.dragged({ turn, slide, pinch: 1 / radius });
  }

  #putBack(): void {
    void this.#controls.setLookAt(0, 0, 1, 0, 0, 0);
    this.#controls.update(1);
  }
}
