import type { ModelHit } from '../input/pick-scene.ts';
import { DRAG_TOOLS, GROUPS, isOneOf, MEASURES, type ToolName } from '../store/tool-state.ts';
import type { SelectMode } from '../store/viewer-state.ts';
import { watch } from '../store/watch.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { DragTool } from './drag-tool.ts';
import { groupTool } from './group-tool.ts';
import { MeasureTool } from './measure-tool.ts';
import { MeasurementMarks } from './overlay/measurement-marks.ts';
import { Overlay } from './overlay/overlay.ts';
import { sectionTool } from './section-tool.ts';
import type { Tool } from './tool.ts';
import { keepWarm } from './warm-up.ts';

/** Keeps the store's tool in a viewer's hand, and draws what it and the measurements show. */
export class ViewerTools {
  readonly #viewer: Viewer;
  readonly #overlay: Overlay;
  readonly #marks: MeasurementMarks;
  #tool: Tool = {};
  #inHand = new AbortController();

  constructor(viewer: Viewer) {
    const { store, signal, canvas } = viewer;
    this.#viewer = viewer;
    this.#overlay = new Overlay(canvas, signal);
    this.#marks = new MeasurementMarks(viewer, this.#overlay);
    viewer.afterFrame.add(this.#draw);
    const stops = [
      watch(
        store,
        ({ tool }) => tool.name,
        (name) => this.#take(name),
      ),
      watch(store, ({ tool, measurements }) => [tool, measurements], this.#draw),
      () => this.#inHand.abort(),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
  }

  click(found: ModelHit | null, mode: SelectMode, event?: PointerEvent): boolean {
    return this.#tool.click?.(found, mode, event) ?? false;
  }

  /** An event from while this code was loading. */
  replay(event: PointerEvent): void {
    this.#tool.pointer?.(event);
  }

  cancel(): boolean {
    return this.#tool.cancel?.() ?? false;
  }

  readonly #draw = (): void => {
    this.#tool.draw?.();
    this.#marks.draw(this.#tool.draft ?? []);
  };

  #take(name: ToolName): void {
    const [viewer, overlay] = [this.#viewer, this.#overlay];
    this.#inHand.abort();
    const { signal } = (this.#inHand = new AbortController());
    if (isOneOf(DRAG_TOOLS, name)) this.#tool = new DragTool(viewer, name, overlay, signal);
    else if (isOneOf(GROUPS, name)) this.#tool = groupTool(viewer, name);
    else if (isOneOf(MEASURES, name))
      this.#tool = new MeasureTool(viewer, name, this.#draw, signal);
    else this.#tool = name === 'section' ? sectionTool(viewer, overlay, signal) : {};
    viewer.canvas.style.cursor = name === 'pick' || name === 'section' ? '' : 'crosshair';
    keepWarm(viewer, name, signal);
  }
}
