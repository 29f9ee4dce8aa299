import { toError } from '../model/to-error.ts';
import { GROUPS, isOneOf, MEASURES } from '../store/tool-state.ts';
import type { SelectMode } from '../store/viewer-state.ts';
import { watch } from '../store/watch.ts';
import type { ViewerTools } from '../tools/viewer-tools.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { ModelHit } from './pick-scene.ts';
import { modeOf } from './pointer-input.ts';

type Early = (tools: ViewerTools) => void;

const HEADINGS: Record<string, number> = {
  ArrowRight: 0,
  ArrowDown: Math.PI / 2,
  ArrowLeft: Math.PI,
  ArrowUp: -Math.PI / 2,
};

/** A viewer's selection keys, and its link to the tools, which load when one is first chosen. */
export class ToolInput {
  readonly #viewer: Viewer;
  #tools?: ViewerTools;
  /** While the tools load: the input that they will have to catch up on. */
  #early?: Early[];
  /** Keys take effect in order, although some wait for code to load. */
  #keys: Promise<unknown> = Promise.resolve();

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  connect(): void {
    const { store, element, signal, pointer } = this.#viewer;
    const stop = watch(
      store,
      ({ tool, measurements }) => tool.name !== 'pick' || measurements.length > 0,
      (needed) => needed && !this.#tools && !this.#early && this.#viewer.track(this.#load()),
    );
    signal.addEventListener('abort', stop);
    element.addEventListener('keydown', (event) => this.#key(event), { signal });
    element.addEventListener('blur', () => pointer.dropCursor(), { signal });
  }

  /** Offers a click to the tool. Returns whether the tool took it. */
  click(found: ModelHit | null, mode: SelectMode, event?: PointerEvent): boolean {
    if (this.#tools) return this.#tools.click(found, mode, event);
    const { name } = this.#viewer.store.getState().tool;
    const needsTool = isOneOf([...GROUPS, ...MEASURES], name);
    if (needsTool) this.#early?.push((tools) => tools.click(found, mode, event));
    return needsTool || name === 'brush';
  }

  async #load(): Promise<void> {
    const viewer = this.#viewer;
    const early = (this.#early = [] as Early[]);
    const recording = new AbortController();
    const record = (event: PointerEvent): void => void early.push((tools) => tools.replay(event));
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      const options = { capture: true, signal: recording.signal };
      viewer.element.ownerDocument.addEventListener(type, record, options);
    }
    try {
      const { ViewerTools } = await import('../tools/viewer-tools.ts');
      if (viewer.signal.aborted) return;
      this.#tools = new ViewerTools(viewer);
      for (const act of early) act(this.#tools);
    } catch (error) {
      viewer.fail(toError(error));
    } finally {
      recording.abort();
      this.#early = undefined;
    }
  }

  #key(event: KeyboardEvent): void {
    const viewer = this.#viewer;
    if (event.target !== viewer.element || event.defaultPrevented) return;
    const act = this.#actionFor(event);
    if (!act) return;
    event.preventDefault();
    this.#keys = this.#keys.then(act).catch((error: unknown) => viewer.fail(toError(error)));
    viewer.track(this.#keys);
  }

  /** Nothing for a key that would do nothing, so that a dialog around the viewer still gets it. */
  #actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { store, pointer } = this.#viewer;
    const { tool, selection, ...actions } = store.getState();
    const { key, altKey, shiftKey } = event;
    if (altKey && key in HEADINGS) return () => this.#moveCursor(HEADINGS[key], shiftKey);
    if (key === 'Enter') {
      return () =>
        pointer.hovered ? pointer.choose(pointer.hovered, modeOf(event)) : this.#moveCursor(0);
    }
    if (key === 'Escape') {
      if (this.#tools?.cancel()) return () => {};
      return Object.values(selection).some((it) => it.size) ? actions.clearSelection : undefined;
    }
    if (tool.name === 'brush' && (key === '[' || key === ']')) {
      const radius = tool.brushRadius * (key === ']' ? 1.25 : 0.8);
      return () => actions.setTool({ brushRadius: Math.min(200, Math.max(2, Math.round(radius))) });
    }
    if (!(event.ctrlKey || event.metaKey) || altKey) return undefined;
    const letter = key.toLowerCase();
    if (letter === 'z') return shiftKey ? actions.redo : actions.undo;
    if (shiftKey) return undefined;
    if (letter === 'y') return actions.redo;
    if (letter === 'a') return () => actions.selectAll();
    return letter === 'i' ? () => actions.invertSelection() : undefined;
  }

  async #moveCursor(heading: number, extend = false): Promise<void> {
    const { firstElement, nextElement } = await import('./key-cursor.ts');
    const viewer = this.#viewer;
    const from = viewer.pointer.hovered;
    const found = from ? nextElement(viewer, from, heading) : firstElement(viewer);
    if (!found) return;
    viewer.pointer.setCursor(found);
    if (extend) viewer.pointer.choose(found, 'add');
  }
}
