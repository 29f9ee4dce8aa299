import { Vector2 } from 'three';
import { STANDARD_VIEWS } from '../camera/standard-views.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { Steering } from './steering.ts';

/** An arrow key counts as a drag of this share of half the canvas's height. */
const ARROW_STEP = 0.08;
const ZOOM_STEP = 1.2;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Does what a key asks of the camera. Returns whether it asked anything. */
export function pressCameraKey(event: KeyboardEvent, viewer: Viewer, steering: Steering): boolean {
  const { key, code, shiftKey } = event;
  const { camera, setProjection } = viewer.store.getState();
  // The top row of a French keyboard has its digits under Shift.
  const digit = Number(/^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1]);
  if (key in ARROWS) {
    const [x, y] = ARROWS[key];
    const by = new Vector2(x / viewer.aspect, y).multiplyScalar(ARROW_STEP);
    steering.drag({ kind: shiftKey ? 'slide' : 'turn', by });
  } else if (key === '+' || key === '=') steering.zoom(ZOOM_STEP);
  else if (key === '-' || key === '_') steering.zoom(1 / ZOOM_STEP);
  else if (key === 'f' || key === 'F') viewer.fitSelection();
  else if (key === 'Home') viewer.fit();
  else if (digit === 0) {
    setProjection(camera.projection === 'perspective' ? 'orthographic' : 'perspective');
  } else if (STANDARD_VIEWS[digit - 1]) viewer.setView(STANDARD_VIEWS[digit - 1]);
  else return false;
  return true;
}
