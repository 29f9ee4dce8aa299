import { Vector3 } from 'three';
import type { ModelHit } from '../input/pick-scene.ts';
import { pointOf, toScreen } from '../input/screen-point.ts';
import type { Anchor } from '../measure/measurement.ts';
import { linksOf } from '../store/links.ts';
import { anchorMover, type Move } from '../store/move-marks.ts';
import { sameValue } from '../store/same-value.ts';
import { MEASURES, type MeasureKind } from '../store/tool-state.ts';
import type { Viewer } from '../viewer/viewer.ts';
import { anchorAt } from './snap.ts';
import type { Tool } from './tool.ts';

/** How far a vertex draws a click to itself, in CSS pixels. The keyboard's cursor takes any. */
const SNAP_REACH = { mouse: 10, touch: 22, keyboard: 10_000 };

function samePlace(a: Anchor | undefined, b: Anchor): boolean {
  return a?.objectId === b.objectId && (b.point ? sameValue(a.point, b.point) : sameValue(a, b));
}

/** Collects clicked points until they make a measurement. */
export class MeasureTool implements Tool {
  readonly #viewer: Viewer;
  readonly #needed: number;
  readonly #redraw: () => void;
  #anchors: readonly Anchor[] = [];
  #pointed: Anchor | null = null;

  constructor(viewer: Viewer, kind: MeasureKind, redraw: () => void, signal: AbortSignal) {
    this.#viewer = viewer;
    this.#needed = MEASURES.indexOf(kind) + 2;
    this.#redraw = redraw;
    const point = (event: PointerEvent): void => {
      const free =
        event.type === 'pointermove' && event.buttons === 0 && event.target === viewer.canvas;
      this.#pointed = free ? anchorAt(viewer, pointOf(viewer, event), SNAP_REACH.mouse) : null;
      redraw();
    };
    viewer.element.addEventListener('pointermove', point, { signal });
    viewer.element.addEventListener('pointerleave', point, { signal });
    // The points so far mean nothing on another model.
    const stop = viewer.store.subscribe(({ objects }) => {
      if (this.#anchors.some((it) => objects[it.objectId]?.status !== 'ready')) this.cancel();
    });
    const follow = (id: string, move: Move): void => {
      this.#anchors = anchorMover(id, move)(this.#anchors) ?? [];
      this.#pointed = null;
    };
    const { rowFollowers } = linksOf(viewer.store);
    rowFollowers.add(follow);
    signal.addEventListener('abort', () => {
      stop();
      rowFollowers.delete(follow);
    });
  }

  /** The points so far, and the one that a click would add. */
  get draft(): readonly Anchor[] {
    const pointed = this.#pointed;
    return pointed && !samePlace(this.#anchors.at(-1), pointed)
      ? [...this.#anchors, pointed]
      : this.#anchors;
  }

  click(found: ModelHit | null, _mode: unknown, event?: PointerEvent): boolean {
    const viewer = this.#viewer;
    const at = event
      ? pointOf(viewer, event)
      : found && toScreen(viewer, new Vector3(...found.hit.point));
    const device = !event ? 'keyboard' : event.pointerType === 'touch' ? 'touch' : 'mouse';
    const anchor = at && anchorAt(viewer, at, SNAP_REACH[device]);
    if (anchor && !samePlace(this.#anchors.at(-1), anchor))
      this.#anchors = [...this.#anchors, anchor];
    if (this.#anchors.length === this.#needed) {
      viewer.store.getState().addMeasurement(this.#anchors);
      this.#anchors = [];
    }
    this.#redraw();
    return true;
  }

  cancel(): boolean {
    if (this.#anchors.length === 0) return false;
    this.#anchors = [];
    this.#redraw();
    return true;
  }
}
