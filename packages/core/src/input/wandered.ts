/** How far a press may wander and still be a click, in CSS pixels. */
const CLICK_SLOP = { mouse: 4, other: 10 };

/** Whether a pointer has gone too far from its press for a click. */
export function wandered(press: PointerEvent, now: PointerEvent): boolean {
  const slop = CLICK_SLOP[press.pointerType === 'mouse' ? 'mouse' : 'other'];
  return Math.hypot(now.clientX - press.clientX, now.clientY - press.clientY) > slop;
}
