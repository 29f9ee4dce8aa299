import type { Point } from '../region/pixel-region.ts';

export const ACCENT = 'var(--facetry-accent, #2f6feb)';
export const HALO = 'var(--facetry-surface, #fff)';

export type Style = Partial<Record<keyof CSSStyleDeclaration & string, string>>;
type Attributes = Record<string, string | number>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

export function addSvg<Tag extends keyof SVGElementTagNameMap>(
  parent: Element,
  tag: Tag,
  style: Style = {},
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.assign(element.style, style);
  return parent.appendChild(element);
}

export function polyline(points: readonly Point[], closed = false): string {
  const path = points
    .map(([x, y], n) => `${n ? 'L' : 'M'}${x.toFixed(1)} ${y.toFixed(1)}`)
    .join('');
  return closed && path ? `${path}Z` : path;
}

export function circle([x, y]: Point, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${(x - radius).toFixed(1)} ${y.toFixed(1)}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
}

/** A path with a pale edge, so that it shows on any model and any background. */
export class Line {
  readonly #paths: SVGPathElement[];

  constructor(parent: Element, style: Style = {}) {
    this.#paths = [
      addSvg(parent, 'path', { stroke: HALO, strokeWidth: '4', strokeOpacity: '0.85' }),
      addSvg(parent, 'path', { stroke: ACCENT, strokeWidth: '1.75', ...style }),
    ];
  }

  draw(path: string): void {
    for (const element of this.#paths) element.setAttribute('d', path);
  }
}

/** What the tools draw over a canvas. It is no part of the picture, and takes no pointer events. */
export class Overlay {
  readonly element = document.createElement('div');
  readonly svg: SVGSVGElement;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    const cover = { position: 'absolute', inset: '0', width: '100%', height: '100%' };
    Object.assign(this.element.style, cover, { pointerEvents: 'none', userSelect: 'none' });
    const lines = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' };
    this.svg = addSvg(this.element, 'svg', { ...cover, ...lines });
    canvas.after(this.element);
    signal.addEventListener('abort', () => this.element.remove());
  }
}
