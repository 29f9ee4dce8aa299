import type { ModelHit } from '../input/pick-scene.ts';
import { modeOf } from '../input/pointer-input.ts';
import { distance, pointOf } from '../input/screen-point.ts';
import { wandered } from '../input/wandered.ts';
import type { DragTool as DragToolName } from '../store/tool-state.ts';
import type { SelectMode } from '../store/viewer-state.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { ACCENT, addSvg, circle, Line, polyline, type Overlay } from './overlay/overlay.ts';
import { RegionView } from './region-view.ts';
import type { Point, Region } from './region/pixel-region.ts';
import { Stroke } from './stroke.ts';
import { targetsIn } from './targets.ts';
import type { Tool } from './tool.ts';

interface Drag {
  press: PointerEvent;
  /** For a brush: from the last point that has been painted. */
  path: Point[];
  stroke: Stroke;
  /** Taken at the press, so that whatever it has to read is there by the release. */
  view: RegionView;
  /** Whether it has gone further than a click does. */
  moved: boolean;
  /** Whether a step of the brush is waiting for its turn. */
  queued: boolean;
}

/** The box, the lasso and the brush. */
export class DragTool implements Tool {
  readonly #viewer: Viewer;
  readonly #name: DragToolName;
  readonly #outline: Line;
  #drag?: Drag;
  #pointer?: Point;

  constructor(viewer: Viewer, name: DragToolName, overlay: Overlay, signal: AbortSignal) {
    this.#viewer = viewer;
    this.#name = name;
    const group = addSvg(overlay.svg, 'g');
    const strokeDasharray = name === 'brush' ? '' : '5 4';
    this.#outline = new Line(group, { fill: ACCENT, fillOpacity: '0.12', strokeDasharray });
    const listener = (event: PointerEvent): void => this.pointer(event);
    viewer.element.addEventListener('pointerdown', listener, { signal });
    // On the document, since a drag may leave the viewer, and others may capture the pointer.
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      viewer.element.ownerDocument.addEventListener(type, listener, { signal, capture: true });
    }
    signal.addEventListener('abort', () => {
      this.cancel();
      group.remove();
    });
  }

  pointer(event: PointerEvent): void {
    if (event.type === 'pointerdown') this.#down(event);
    else if (event.type === 'pointermove') this.#move(event);
    else if (event.type === 'pointerup') this.#up(event);
    else this.cancel();
  }

  /** A brush has already painted where it was pressed. */
  click(_found: ModelHit | null, _mode: SelectMode, event?: PointerEvent): boolean {
    return this.#name === 'brush' && !!event;
  }

  cancel(): boolean {
    if (!this.#drag) return false;
    this.#drag.stroke.cancel();
    this.#drag = undefined;
    this.#viewer.pointer.dropPress();
    this.draw();
    return true;
  }

  draw(): void {
    const { brushRadius } = this.#viewer.store.getState().tool;
    const path = this.#drag?.moved ? this.#drag.path : [];
    if (this.#name === 'brush') {
      this.#outline.draw(this.#pointer ? circle(this.#pointer, brushRadius) : '');
    } else if (this.#name === 'box' && path.length > 1) {
      const [a, b] = path;
      this.#outline.draw(polyline([a, [b[0], a[1]], b, [a[0], b[1]]], true));
    } else {
      this.#outline.draw(polyline(path, true));
    }
  }

  #down(event: PointerEvent): void {
    const viewer = this.#viewer;
    // A second finger means that the first was the start of a pinch.
    if (this.cancel() || !event.isPrimary) return;
    if (event.button !== 0 || event.target !== viewer.canvas) return;
    const { tool } = viewer.store.getState();
    const chosen = modeOf(event) ?? tool.mode;
    const mode = this.#name === 'brush' && chosen === 'replace' ? 'add' : chosen;
    const drag: Drag = {
      press: event,
      path: [(this.#pointer = pointOf(viewer, event))],
      stroke: new Stroke(viewer.store, targetsIn(viewer), mode),
      view: new RegionView(viewer, tool.through),
      moved: false,
      queued: false,
    };
    this.#drag = drag;
    if (this.#name === 'brush') this.#paint(drag);
    // Gizmos claim a press in handlers that run after this one.
    setTimeout(() => this.#drag === drag && viewer.pointer.claimed && this.cancel());
    this.draw();
  }

  #move(event: PointerEvent): void {
    const drag = event.pointerId === this.#drag?.press.pointerId ? this.#drag : undefined;
    const hovering = event.buttons === 0 && event.composedPath()[0] === this.#viewer.canvas;
    if (!drag && !hovering && !this.#pointer) return;
    const point = pointOf(this.#viewer, event);
    this.#pointer = drag || hovering ? point : undefined;
    if (drag) this.#extend(drag, event, point);
    this.draw();
  }

  #extend(drag: Drag, event: PointerEvent, point: Point): void {
    const { press, path } = drag;
    drag.moved ||= wandered(press, event);
    if (this.#name === 'box') path[1] = point;
    else if (distance(path.at(-1)!, point) >= 1) path.push(point);
    else return;
    if (this.#name === 'brush') this.#paint(drag);
  }

  #up(event: PointerEvent): void {
    const drag = this.#drag;
    if (event.pointerId !== drag?.press.pointerId) return;
    this.#drag = undefined;
    if (event.pointerType !== 'mouse') this.#pointer = undefined;
    const { path, moved, stroke } = drag;
    if (moved && this.#name !== 'brush') {
      this.#step(drag, () =>
        this.#name === 'box' ? { box: [path[0], path[1]] } : { lasso: path },
      );
    }
    stroke.end();
    this.draw();
  }

  /** However fast the pointer moves, one step waits, and takes all of the path that came meanwhile. */
  #paint(drag: Drag): void {
    if (drag.queued) return;
    drag.queued = true;
    this.#step(drag, () => {
      const { path } = drag;
      drag.queued = false;
      drag.path = path.slice(-1);
      return { brush: path, radius: this.#viewer.store.getState().tool.brushRadius };
    });
  }

  #step(drag: Drag, takeRegion: () => Region): void {
    const viewer = this.#viewer;
    if (!drag.view.matches(viewer)) {
      drag.view = new RegionView(viewer, viewer.store.getState().tool.through);
    }
    const { view } = drag;
    let region: Region | undefined;
    drag.stroke
      .step((model) => view.find(model, (region ??= takeRegion())))
      .catch((error: Error) => viewer.fail(error));
  }
}
