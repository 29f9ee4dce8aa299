/** Overflow of no more than this, in CSS pixels, is a body's margins and nothing to scroll to. */
const SLACK = 20;
/** After this long without a touch, a viewer that fills the screen lets swipes pass again. */
const RELEASE_MS = 3000;

function scrolls(element: Element): boolean {
  if (element.scrollHeight - element.clientHeight <= SLACK) return false;
  const { scrollingElement, documentElement, body } = element.ownerDocument;
  if (element !== scrollingElement) return /auto|scroll/.test(getComputedStyle(element).overflowY);
  return [documentElement, body].every((it) => !/hidden|clip/.test(getComputedStyle(it).overflowY));
}

/** Whether anything around an element can scroll up or down, through shadow roots and frames. */
function insideScroller(element: Element): boolean {
  const root = element.getRootNode() as Partial<
    Pick<ShadowRoot, 'host'> & Pick<Document, 'defaultView'>
  >;
  const frame = root.defaultView?.frameElement;
  const parent = element.assignedSlot ?? element.parentElement ?? root.host ?? frame;
  if (parent) return scrolls(parent) || insideScroller(parent);
  // A page of another origin does not tell.
  return root.defaultView?.parent !== root.defaultView;
}

/** Shares the wheel and vertical swipes between a viewer and the page around it. */
export class PageScroll {
  readonly #element: HTMLElement;
  #lastTouch = -Infinity;

  constructor(element: HTMLElement, canvas: HTMLElement, signal: AbortSignal) {
    this.#element = element;
    // A touch that became a scroll ends in `pointercancel`, and so does not come here.
    const engage = (event: PointerEvent): void => {
      if (event.pointerType === 'mouse') return;
      this.#lastTouch = event.timeStamp;
      if (!this.#focused) element.focus({ preventScroll: true });
    };
    canvas.addEventListener('pointerup', engage, { signal });
  }

  takesWheel(event: WheelEvent): boolean {
    // A pinch on a trackpad arrives as a wheel with Ctrl.
    return event.ctrlKey || event.metaKey || this.#focused || !insideScroller(this.#element);
  }

  takesSwipe(event: PointerEvent): boolean {
    // With no page in sight to tap, there would be no way out.
    const fills = this.#element.getBoundingClientRect().height > 0.85 * innerHeight;
    const lapsed = fills && event.timeStamp - this.#lastTouch > RELEASE_MS;
    return (this.#focused && !lapsed) || !insideScroller(this.#element);
  }

  get #focused(): boolean {
    return this.#element.contains((this.#element.getRootNode() as Document).activeElement);
  }
}
