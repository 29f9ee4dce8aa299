import { MathUtils, Vector3, type Box3, type Plane, type Ray } from 'three';
import { cameraRay } from '../../input/pick-scene.ts';
import { distance, pointOf, toClip, toScreen } from '../../input/screen-point.ts';
import { toPlane } from '../../model/model-planes.ts';
import type { ClipPlane } from '../../store/viewer-state.ts';
import type { Viewer } from '../../viewer/viewer.ts';
import type { Point } from '../region/pixel-region.ts';
import { alongLine, onBall, planeThrough, sheetOf, travelOf } from '../section-geometry.ts';
import {
  ACCENT,
  addSvg,
  circle,
  HALO,
  Line,
  polyline,
  setAttributes,
  type Style,
} from './overlay.ts';

/** From the knob that slides a plane to the one that turns it, in CSS pixels. */
const ARM = 64;
/** Shares of a plane's travel. */
const KEY_STEPS: Record<string, number> = {
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  PageUp: 0.1,
  PageDown: -0.1,
  Home: -1,
  End: 1,
};

interface Pose {
  plane: Plane;
  bounds: Box3;
  centre: Vector3;
  /** `ARM` in world units. */
  arm: number;
}

/** Given the pose and the pointer at the press, makes the plane for each later place of the pointer. */
type Gesture = (pose: Pose, from: Point) => (to: Point) => ClipPlane;

/** One clip plane's outline, with a knob that slides it and one that turns it. */
export class PlaneHandle {
  readonly element: SVGGElement;
  readonly #viewer: Viewer;
  readonly #place: number;
  readonly #sheet: Line;
  readonly #stem: Line;
  readonly #slider: SVGPathElement;
  readonly #turner: SVGPathElement;
  #pose?: Pose;
  /** What the plane turns about, while it is being dragged. */
  #pivot?: Vector3;

  constructor(viewer: Viewer, parent: Element, place: number) {
    this.#viewer = viewer;
    this.#place = place;
    this.element = addSvg(parent, 'g');
    this.#sheet = new Line(this.element, { strokeWidth: '1.25' });
    this.#stem = new Line(this.element);
    this.#turner = this.#addKnob({ fill: HALO, stroke: ACCENT }, this.#turn);
    this.#slider = this.#addKnob({ fill: ACCENT, stroke: HALO }, this.#slide);
    setAttributes(this.#slider, { role: 'slider', tabindex: 0 });
    this.#slider.addEventListener('keydown', (event) => this.#key(event));
  }

  draw(clipPlane: ClipPlane, bounds: Box3): void {
    const viewer = this.#viewer;
    const plane = toPlane(clipPlane);
    const centre = plane.projectPoint(
      this.#pivot ?? bounds.getCenter(new Vector3()),
      new Vector3(),
    );
    const at = toScreen(viewer, centre);
    this.element.style.display = at ? '' : 'none';
    if (!at) return;
    const arm = this.#rayAt([at[0], at[1] + ARM]).distanceToPoint(centre);
    this.#pose = { plane, bounds, centre, arm };
    const tip = toScreen(viewer, centre.clone().addScaledVector(plane.normal, -arm)) ?? at;
    const sheet = sheetOf(plane, bounds).map((corner) => toScreen(viewer, corner));
    this.#sheet.draw(sheet.every((corner) => corner !== null) ? polyline(sheet, true) : '');
    this.#stem.draw(polyline([at, tip]));
    // Seen end on, it becomes a ring around the other knob.
    this.#turner.setAttribute('d', circle(tip, distance(at, tip) < 10 ? 17 : 7));
    const [min, max] = travelOf(plane.normal, bounds);
    setAttributes(this.#slider, {
      d: circle(at, 11),
      'aria-label': `${viewer.options.words.clipPlane} ${this.#place + 1}`,
      'aria-valuenow': Math.round(
        MathUtils.clamp((100 * (plane.constant - min)) / (max - min || 1), 0, 100),
      ),
    });
  }

  readonly #slide: Gesture = ({ plane, bounds, centre, arm }, from) => {
    const { normal } = plane;
    const endOn = Math.abs(normal.dot(this.#rayAt(from).direction)) > 0.97;
    const along = (point: Point): number =>
      endOn ? (-point[1] * arm) / ARM : alongLine(centre, normal, this.#rayAt(point));
    const start = along(from);
    return (to) => ({
      normal: normal.toArray(),
      constant: MathUtils.clamp(plane.constant + start - along(to), ...travelOf(normal, bounds)),
    });
  };

  readonly #turn: Gesture = ({ plane, centre, arm }, from) => {
    const near = plane.normal.dot(this.#rayAt(from).direction) >= 0;
    return (to) =>
      planeThrough(centre, new Vector3().sub(onBall(centre, arm, this.#rayAt(to), near)));
  };

  #addKnob(colors: Style, gesture: Gesture): SVGPathElement {
    const grip = { pointerEvents: 'all', cursor: 'grab', strokeWidth: '2.5' };
    const knob = addSvg(this.element, 'path', { ...colors, ...grip });
    knob.addEventListener('pointerdown', (press) => {
      if (!this.#pose || press.button !== 0) return;
      const planeAt = gesture(this.#pose, pointOf(this.#viewer, press));
      const drag = new AbortController();
      const move = (event: PointerEvent): void => this.#set(planeAt(pointOf(this.#viewer, event)));
      const end = (): void => {
        drag.abort();
        this.#pivot = undefined;
        const plane = this.#viewer.store.getState().clipPlanes[this.#place];
        if (plane) this.draw(plane, this.#pose!.bounds);
      };
      this.#pivot = this.#pose.centre;
      press.stopPropagation();
      knob.setPointerCapture(press.pointerId);
      knob.addEventListener('pointermove', move, drag);
      knob.addEventListener('lostpointercapture', end, drag);
    });
    return knob;
  }

  #key(event: KeyboardEvent): void {
    if (!this.#pose || !(event.key in KEY_STEPS)) return;
    event.preventDefault();
    const { normal, constant } = toPlane(this.#viewer.store.getState().clipPlanes[this.#place]);
    const [min, max] = travelOf(normal, this.#pose.bounds);
    const moved = MathUtils.clamp(constant + KEY_STEPS[event.key] * (max - min), min, max);
    this.#set({ normal: normal.toArray(), constant: moved });
  }

  #set(plane: ClipPlane): void {
    const { clipPlanes, setClipPlanes } = this.#viewer.store.getState();
    if (Number.isFinite(plane.constant)) setClipPlanes(clipPlanes.with(this.#place, plane));
  }

  #rayAt(point: Point): Ray {
    return cameraRay(this.#viewer.camera, ...toClip(this.#viewer, point)).ray;
  }
}
