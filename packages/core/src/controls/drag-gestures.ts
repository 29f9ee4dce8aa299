import { Vector2 } from 'three';
import { clipPoint } from '../input/clip-point.ts';
import { wandered } from '../input/wandered.ts';

/** A piece of a drag. Lengths are in clip space. */
export interface DragStep {
  kind: 'turn' | 'slide';
  by: Vector2;
  /** How much the fingers have spread, and about which point. */
  pinch?: { by: number; at: Vector2 };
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

/** From the first pointer's press to the last one's release. */
interface Gesture {
  /** Each pointer's last event that counted, by its id. */
  pointers: Map<number, PointerEvent>;
  first: PointerEvent;
  phase: 'press' | 'drag' | 'ignored';
  pageScrolls: boolean;
  listening: AbortController;
}

function kindOf({ pointers, first }: Gesture, lent: boolean): DragStep['kind'] | undefined {
  if (pointers.size > 1) return lent && pointers.size > 2 ? 'turn' : 'slide';
  if (lent && first.button === 0) return undefined;
  return first.button === (lent ? 2 : 0) && !first.shiftKey ? 'turn' : 'slide';
}

/** Reads drags of the mouse, a pen and fingers. */
export class DragGestures {
  readonly #target: DragTarget;
  #gesture?: Gesture;

  constructor(target: DragTarget, signal: AbortSignal) {
    const { canvas } = (this.#target = target);
    canvas.addEventListener('pointerdown', (event) => this.#down(event), { signal });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    // The middle button would start the browser's autoscroll.
    canvas.addEventListener('mousedown', (it) => it.button === 1 && it.preventDefault(), {
      signal,
    });
    Object.assign(canvas.style, { touchAction: 'pan-y', userSelect: 'none' });
    signal.addEventListener('abort', () => {
      this.#end();
      Object.assign(canvas.style, { touchAction: '', userSelect: '' });
    });
  }

  /** Whether a press has gone too far to be a click. */
  get dragging(): boolean {
    return this.#gesture?.phase === 'drag';
  }

  /** Whether the touch in progress is the camera's, and must not scroll the page. */
  get hasTouch(): boolean {
    return (this.dragging || this.#gesture?.pageScrolls === false) && !this.#target.claimed;
  }

  #down(event: PointerEvent): void {
    if (event.button > 2) return;
    if (event.isPrimary) this.#end();
    const gesture = (this.#gesture ??= this.#begin(event));
    gesture.pointers.set(event.pointerId, event);
    if (gesture.pointers.size > 1 && gesture.phase === 'press') gesture.phase = 'drag';
  }

  #begin(first: PointerEvent): Gesture {
    const listening = new AbortController();
    // On the document, since capturing the pointer would take it from a gizmo.
    const { ownerDocument: page } = this.#target.canvas;
    const options = { signal: listening.signal, capture: true };
    page.addEventListener('pointermove', (event) => this.#move(event), options);
    page.addEventListener('pointerup', (event) => this.#up(event), options);
    page.addEventListener('pointercancel', (event) => this.#up(event), options);
    const pageScrolls = first.pointerType !== 'mouse' && !this.#target.takesSwipe(first);
    return { pointers: new Map(), first, phase: 'press', pageScrolls, listening };
  }

  #move(event: PointerEvent): void {
    const gesture = this.#gesture!;
    const last = gesture.pointers.get(event.pointerId);
    if (!last) return;
    // The release was lost, as over a native menu.
    if (event.buttons === 0) return this.#up(event);
    if (this.#target.claimed) gesture.phase = 'ignored';
    if (gesture.phase === 'press') {
      if (!wandered(last, event)) return;
      const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      const scrolls = gesture.pageScrolls && Math.abs(down) > Math.abs(across);
      gesture.phase = scrolls && !this.#target.lent ? 'ignored' : 'drag';
    }
    const before = this.#hand(gesture);
    gesture.pointers.set(event.pointerId, event);
    const { centre, spread } = this.#hand(gesture);
    const kind = kindOf(gesture, this.#target.lent);
    if (!kind || gesture.phase !== 'drag') return;
    const pinches = gesture.pointers.size === 2 && spread > 0 && before.spread > 0;
    const pinch = pinches ? { by: spread / before.spread, at: centre } : undefined;
    this.#target.dragged({ kind, by: centre.clone().sub(before.centre), pinch });
  }

  #up({ pointerId }: PointerEvent): void {
    const { pointers } = this.#gesture!;
    if (pointers.delete(pointerId) && pointers.size === 0) this.#end();
  }

  #end(): void {
    this.#gesture?.listening.abort();
    this.#gesture = undefined;
  }

  /** The pointers' centre in clip space, and how many pixels the first two are apart. */
  #hand({ pointers }: Gesture): { centre: Vector2; spread: number } {
    const centre = new Vector2();
    for (const pointer of pointers.values()) centre.add(clipPoint(pointer, this.#target.canvas));
    const [a, b = a] = pointers.values();
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    return { centre: centre.divideScalar(pointers.size), spread };
  }
}
