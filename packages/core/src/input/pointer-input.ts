import { IndexSet } from '../selection/index-set.ts';
import type { Stage } from '../model/stage.ts';
import { sameValue } from '../store/same-value.ts';
import { editMarks } from '../store/selection-actions.ts';
import type { SelectMode } from '../store/viewer-state.ts';
import { clipPoint } from './clip-point.ts';
import type { ModelHit } from './pick-scene.ts';
import { wandered } from './wandered.ts';

export interface PointerTarget {
  readonly stage: Stage;
  /** Takes the events. */
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** The point is in clip space. */
  pickAt(x: number, y: number): ModelHit | null;
  /** Whether something else, such as a gizmo, has taken the press. */
  claimed(): boolean;
  /** Offers a click, or without an event the Enter key, to a tool. Returns whether it took it. */
  offer?(found: ModelHit | null, mode: SelectMode, event?: PointerEvent): boolean;
}

/** What the modifier keys ask for, if any is held. */
export function modeOf(event: MouseEvent | KeyboardEvent): SelectMode | undefined {
  if (event.altKey) return 'remove';
  if (event.ctrlKey || event.metaKey) return 'toggle';
  return event.shiftKey ? 'add' : undefined;
}

function elementOf(found: ModelHit | null): unknown {
  return found && [found.model, found.hit.index, found.hit.image, found.hit.value];
}

/** Turns the pointer into hover and selection, for every model of a stage. */
export class PointerInput {
  readonly #target: PointerTarget;
  readonly #listening = new AbortController();
  #hovered: ModelHit | null = null;
  #pointer?: PointerEvent;
  /** The press that may still become a click. */
  #press?: PointerEvent;

  constructor(target: PointerTarget) {
    this.#target = target;
    const options = { signal: this.#listening.signal };
    const { element } = target;
    element.addEventListener('pointerdown', (event) => this.#down(event), options);
    element.addEventListener('pointermove', (event) => this.#move(event), options);
    // A gizmo that has the press lets go in its own handler, which runs between these two.
    const yieldPress = (): unknown => target.claimed() && (this.#press = undefined);
    element.addEventListener('pointerup', yieldPress, { ...options, capture: true });
    element.addEventListener('pointerup', (event) => this.#up(event), options);
    for (const type of ['pointerleave', 'pointercancel']) {
      element.addEventListener(type, () => this.#leave(), options);
    }
  }

  /** The element under the pointer or the keyboard's cursor, while its model is on show. */
  get hovered(): ModelHit | null {
    const found = this.#hovered;
    return found?.model.store.getState().hover === found?.hit ? found : null;
  }

  get claimed(): boolean {
    return this.#target.claimed();
  }

  /** Hovers an element for the keyboard, until the pointer moves. */
  setCursor(found: ModelHit): void {
    this.#pointer = undefined;
    this.hover(found);
  }

  dropCursor(): void {
    if (!this.#pointer) this.hover(null);
  }

  /** The press in progress is no click. */
  dropPress(): void {
    this.#press = undefined;
  }

  /** Picks again under a pointer that stayed still while the scene moved. */
  refresh(): void {
    if (this.#pointer) this.hover(this.#pick(this.#pointer));
  }

  hover(found: ModelHit | null): void {
    const before = this.#hovered;
    const shown = !before || before.model.store.getState().hover === before.hit;
    if (shown && sameValue(elementOf(before), elementOf(found))) return;
    this.#hovered = found;
    if (before && before.model.store !== found?.model.store) {
      before.model.store.setState({ hover: null });
    }
    found?.model.store.setState({ hover: found.hit });
    if (before && before.model !== found?.model) before.model.events.onHover?.(null);
    found?.model.events.onHover?.(found.hit);
  }

  /** What a click does. Without a modifier it also clears the stage's other models. */
  choose(found: ModelHit | null, given?: SelectMode, event?: PointerEvent): void {
    const [first] = this.#target.stage.models;
    const mode = given ?? (found?.model ?? first)?.store.getState().tool.mode ?? 'replace';
    if (this.#target.offer?.(found, mode, event) || found?.hit.cap) {
      // A tool has taken it, or it is on a cap, which is no face of the file.
    } else if (mode === 'replace') {
      const models = [...this.#target.stage.models].filter((it) => it.entry.pickable !== false);
      for (const store of new Set(models.map((model) => model.store))) {
        const selection = { ...store.getState().selection };
        for (const model of models.filter((it) => it.store === store)) {
          selection[model.objectId] = IndexSet.from(
            model === found?.model ? [found.hit.index] : [],
          );
        }
        editMarks(store, { selection });
      }
    } else {
      found?.model.store.getState().select(found.hit.objectId, [found.hit.index], mode);
    }
    found?.model.events.onPick?.(found.hit);
  }

  dispose(): void {
    this.#listening.abort();
  }

  #pick(event: PointerEvent): ModelHit | null {
    const { x, y } = clipPoint(event, this.#target.canvas);
    return this.#target.pickAt(x, y);
  }

  /** A fiber canvas with an `eventSource` lets events through to whatever lies under it. */
  #onPicture({ target, clientX: x, clientY: y }: PointerEvent): boolean {
    const { canvas } = this.#target;
    if (target === canvas) return true;
    const { left, right, top, bottom } = canvas.getBoundingClientRect();
    const inside = x >= left && x <= right && y >= top && y <= bottom;
    return inside && getComputedStyle(canvas).pointerEvents === 'none';
  }

  #down(event: PointerEvent): void {
    const plain = event.button === 0 && event.isPrimary && this.#onPicture(event);
    this.#press = plain ? event : undefined;
  }

  #move(event: PointerEvent): void {
    if (this.#press && wandered(this.#press, event)) this.#press = undefined;
    if (this.#press) return;
    const free = event.buttons === 0 && this.#onPicture(event);
    this.#pointer = free ? event : undefined;
    this.hover(free ? this.#pick(event) : null);
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    this.#press = undefined;
    if (event.pointerType === 'mouse') this.#pointer = event;
    if (!press || wandered(press, event) || this.#target.claimed()) return;
    this.choose(this.#pick(event), modeOf(event), event);
  }

  #leave(): void {
    this.#press = this.#pointer = undefined;
    this.hover(null);
  }
}
