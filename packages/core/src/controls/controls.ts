import { EventDispatcher, MathUtils, Vector3 } from 'three';
import { prefersReducedMotion } from '../camera/camera-move.ts';
import type { Ticker } from '../frame/tickers.ts';
import { clipPoint } from '../input/clip-point.ts';
import { patched } from '../store/patched.ts';
import { takesDrag } from '../store/tool-state.ts';
import { watch } from '../store/watch.ts';
import { controlsClaimed, type Host } from '../viewer/host-stage.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { pressCameraKey } from './camera-keys.ts';
import { DragGestures, type DragStep, type DragTarget } from './drag-gestures.ts';
import { Flight } from './flight.ts';
import type { Navigation } from './navigation.ts';
import { PageScroll } from './page-scroll.ts';
import { Steering } from './steering.ts';
import { turntable } from './turntable.ts';

/** CSS pixels in each of a wheel event's units: pixels, lines and pages. */
const WHEEL_UNITS = [1, 33, 400];

/** fiber's `state.controls`, in the shape that drei's helpers expect of any controls. */
class ControlsHandle extends EventDispatcher {
  /** A gizmo switches this off for as long as it has the pointer. */
  enabled = true;
  readonly target = new Vector3();

  /** drei calls this after it has moved the camera, which the viewer notices by itself. */
  update(): void {}
}

/** Lets the pointer and the keyboard move a viewer's camera. */
export class Controls implements DragTarget {
  readonly handle = new ControlsHandle();
  readonly #viewer: Viewer;
  readonly #steering: Steering;
  readonly #flight: Flight;
  readonly #turntable: Ticker;
  readonly #scroll: PageScroll;
  #host?: () => Host;
  #gestures?: DragGestures;
  #listening?: AbortController;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
    this.#steering = new Steering(viewer);
    this.#flight = new Flight(viewer, (seconds) => this.#steering.fly(seconds));
    this.#scroll = new PageScroll(viewer.element, viewer.canvas, viewer.signal);
    this.#turntable = turntable(viewer, () => {
      const busy = this.#gestures?.dragging || !this.handle.enabled || viewer.director.moving;
      return busy ? 0 : this.navigation.turntableSpeed;
    });
  }

  /** The store's, under the viewer's own props. */
  get navigation(): Navigation {
    return patched(this.#viewer.store.getState().navigation, this.#viewer.options.navigation);
  }

  get canvas(): HTMLCanvasElement {
    return this.#viewer.canvas;
  }

  get lent(): boolean {
    return takesDrag(this.#viewer.store.getState().tool);
  }

  /** Also while a child has brought a camera or camera controls of its own. */
  get claimed(): boolean {
    const host = this.#host!();
    const rival = host.controls !== this.handle && !!host.controls && 'update' in host.controls;
    return rival || controlsClaimed(host) || !this.handle.enabled || !this.#viewer.usesOwnCamera;
  }

  connect(host: () => Host): void {
    const { store, signal } = this.#viewer;
    this.#host = host;
    // `touch-action` is read before a touch begins, and so could not depend on what it lands on.
    const keepTouch = (event: TouchEvent): void => {
      const taken = this.lent || !this.handle.enabled || this.#gestures?.hasTouch;
      if (taken && event.cancelable) event.preventDefault();
    };
    this.canvas.addEventListener('touchmove', keepTouch, { signal, passive: false });
    const stops = [
      watch(
        store,
        ({ navigation }) => navigation,
        () => this.configure(),
      ),
      watch(
        store,
        ({ camera }) => camera.target,
        (target) => this.handle.target.fromArray(target),
      ),
      () => this.#listening?.abort(),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
  }

  /** The navigation settings may have changed. */
  configure(): void {
    const viewer = this.#viewer;
    if (!this.#host || viewer.signal.aborted) return;
    const { controls, turntable: turning, turntableSpeed } = this.navigation;
    if (controls !== 'fly') this.#flight.stop();
    if (controls) this.#listening ??= this.#listen();
    else {
      this.#listening?.abort();
      this.#listening = this.#gestures = undefined;
    }
    // A prop is the page's wish, whereas the store's switch is in the user's hands.
    const unwanted = viewer.options.navigation.turntable && prefersReducedMotion();
    if (!turning || unwanted || turntableSpeed === 0) viewer.tickers.delete(this.#turntable);
    else if (!viewer.tickers.has(this.#turntable)) {
      viewer.tickers.add(this.#turntable);
      viewer.invalidate();
    }
  }

  takesSwipe(press: PointerEvent): boolean {
    return this.#scroll.takesSwipe(press);
  }

  dragged(step: DragStep): void {
    this.#steering.drag(step);
  }

  #listen(): AbortController {
    const listening = new AbortController();
    const { signal } = listening;
    const { canvas, element } = this.#viewer;
    this.#gestures = new DragGestures(this, signal);
    canvas.addEventListener('wheel', (event) => this.#wheel(event), { signal, passive: false });
    canvas.addEventListener('dblclick', (event) => this.#doubleClick(event), { signal });
    element.addEventListener('keydown', (event) => this.#keyDown(event), { signal });
    element.addEventListener('keyup', (event) => this.#flight.release(event), { signal });
    element.addEventListener('blur', () => this.#flight.stop(), { signal });
    return listening;
  }

  #wheel(event: WheelEvent): void {
    // Firefox picks the unit by which field is read first, so the length must come first.
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode];
    if (pixels === 0 || this.claimed || !this.#scroll.takesWheel(event)) return;
    event.preventDefault();
    // A pinch reports small steps, and a notch of a wheel under Ctrl must not count as a huge one.
    const amount = event.ctrlKey ? MathUtils.clamp(pixels / 100, -0.2, 0.2) : pixels / 700;
    this.#steering.zoom(Math.exp(-MathUtils.clamp(amount, -1, 1)), clipPoint(event, this.canvas));
  }

  #doubleClick(event: MouseEvent): void {
    const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    const picking = this.#viewer.store.getState().tool.name === 'pick';
    if (picking && !modified && !this.claimed) this.#steering.pivot(clipPoint(event, this.canvas));
  }

  #keyDown(event: KeyboardEvent): void {
    // A Mac reports no release of a key while Cmd is down.
    if (event.metaKey) this.#flight.stop();
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (modified || event.target !== this.#viewer.element || this.claimed) return;
    const flew = this.navigation.controls === 'fly' && this.#flight.press(event);
    if (flew || pressCameraKey(event, this.#viewer, this.#steering)) event.preventDefault();
  }
}
