import { Quaternion, Vector3 } from 'three';
import { distance, toScreen } from '../../input/screen-point.ts';
import { formatQuantity } from '../../measure/format-quantity.ts';
import { toWorld } from '../../measure/locate.ts';
import type { Anchor } from '../../measure/measurement.ts';
import { placesOf, readMeasurement } from '../../measure/read-measurement.ts';
import type { Viewer } from '../../viewer/viewer.ts';
import type { Point } from '../region/pixel-region.ts';
import { ACCENT, circle, Line, polyline, type Overlay } from './overlay.ts';

const ARC_STEPS = 24;

const TAG_STYLE: Partial<CSSStyleDeclaration> = {
  position: 'absolute',
  left: '0',
  top: '0',
  padding: '2px 8px',
  borderRadius: '9px',
  background: 'var(--facetry-surface, #fff)',
  color: 'var(--facetry-text, #1c2330)',
  boxShadow: '0 0 0 1px #0002, 0 2px 6px #0003',
  font: '600 12px/1.35 system-ui, sans-serif',
  fontVariantNumeric: 'tabular-nums',
  textAlign: 'center',
  whiteSpace: 'pre',
};

/** The arc of an angle or a dihedral, and the point that it turns about. */
function arcOf([a, b, c, d]: Vector3[]): { centre: Vector3; points: Vector3[] } {
  const centre = d ? b.clone().lerp(c, 0.5) : b;
  const arms = [a.clone().sub(b), (d ?? c).clone().sub(d ? c : b)];
  if (d) for (const arm of arms) arm.projectOnPlane(c.clone().sub(b).normalize());
  const radius = (d ? 0.6 : 0.3) * Math.min(arms[0].length(), arms[1].length());
  const turn = new Quaternion().setFromUnitVectors(arms[0].normalize(), arms[1].normalize());
  const points = Array.from({ length: ARC_STEPS + 1 }, (_, n) => {
    const part = new Quaternion().slerp(turn, n / ARC_STEPS);
    return arms[0].clone().applyQuaternion(part).multiplyScalar(radius).add(centre);
  });
  return { centre, points };
}

interface Figure {
  points: Point[];
  wedge: Point[];
  tagAt: Point;
}

/** Null while any of it is behind the eye. */
function figureOf(viewer: Viewer, world: Vector3[]): Figure | null {
  const arc = world.length > 2 ? arcOf(world) : undefined;
  const all = [...world, ...(arc ? [arc.centre, ...arc.points] : [])].map((it) =>
    toScreen(viewer, it),
  );
  if (!all.every((point) => point !== null)) return null;
  const [points, wedge] = [all.slice(0, world.length), all.slice(world.length)];
  const [first, last] = [points[0], points.at(-1)!];
  if (!arc) {
    // Over a short line, the tag would hide its ends.
    const lift = distance(first, last) < 100 ? 20 : 0;
    return { points, wedge, tagAt: [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2 - lift] };
  }
  const [centre, middle] = [wedge[0], wedge[1 + ARC_STEPS / 2]];
  const reach = 1 + 32 / (distance(centre, middle) || 1);
  const along = (k: number): number => centre[k] + reach * (middle[k] - centre[k]);
  return { points, wedge, tagAt: [along(0), along(1)] };
}

/** Draws measurements as lines and arcs, each with its value. */
export class MeasurementMarks {
  readonly #viewer: Viewer;
  readonly #overlay: Overlay;
  readonly #wedges: Line;
  readonly #lines: Line;
  readonly #dots: Line;
  readonly #tags: HTMLElement[] = [];

  constructor(viewer: Viewer, overlay: Overlay) {
    this.#viewer = viewer;
    this.#overlay = overlay;
    this.#wedges = new Line(overlay.svg, { fill: ACCENT, fillOpacity: '0.25', strokeWidth: '1' });
    this.#lines = new Line(overlay.svg);
    this.#dots = new Line(overlay.svg, { fill: ACCENT });
  }

  /** `draft` is the measurement being made, which may have any number of anchors yet. */
  draw(draft: readonly Anchor[]): void {
    const viewer = this.#viewer;
    const { store } = viewer;
    const shown = [...store.getState().measurements, { id: 0, anchors: draft }].flatMap((it) => {
      const places = placesOf(store, it.anchors);
      if (!places?.length || places.some(({ model }) => !model.visible)) return [];
      const world = places.map(({ model, point }) => toWorld(model, point));
      const figure = figureOf(viewer, world);
      return figure ? [{ ...figure, measurement: it }] : [];
    });
    this.#wedges.draw(shown.map(({ wedge }) => polyline(wedge, true)).join(''));
    this.#lines.draw(shown.map(({ points }) => polyline(points)).join(''));
    this.#dots.draw(shown.flatMap(({ points }) => points.map((it) => circle(it, 2.75))).join(''));

    const tagged = shown.filter(({ points }) => points.length > 1);
    for (const spare of this.#tags.splice(tagged.length)) spare.remove();
    tagged.forEach(({ measurement, tagAt: [x, y] }, n) => {
      const { text, unit, minimumImage } = readMeasurement(store, measurement);
      const image = minimumImage === undefined ? '' : formatQuantity(minimumImage, unit);
      const content = image ? `${text}\n${viewer.options.words.minimumImage} ${image}` : text;
      const tag = (this.#tags[n] ??= this.#addTag());
      if (tag.textContent !== content) tag.textContent = content;
      tag.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -50%)`;
    });
  }

  #addTag(): HTMLElement {
    const tag = document.createElement('div');
    Object.assign(tag.style, TAG_STYLE);
    return this.#overlay.element.appendChild(tag);
  }
}
