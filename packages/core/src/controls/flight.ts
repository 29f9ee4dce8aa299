import type { Vec3 } from '@facetry/formats';
import { Vector3 } from 'three';
import type { Ticker } from '../frame/tickers.ts';
import type { Viewer } from '../viewer/viewer.ts';

/** Right, up and forward, by the key's place, so that other layouts keep the shape of WASD. */
const WAYS: Record<string, Vec3> = {
  KeyW: [0, 0, 1],
  KeyS: [0, 0, -1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
  ArrowUp: [0, 0, 1],
  ArrowDown: [0, 0, -1],
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  PageUp: [0, 1, 0],
  PageDown: [0, -1, 0],
};

const SHIFT_BOOST = 3;

/** Flies for exactly as long as keys are down, however few frames are drawn meanwhile. */
export class Flight {
  readonly #viewer: Viewer;
  readonly #travel: (seconds: Vector3) => void;
  readonly #held = new Set<string>();
  #boost = 1;
  #flownUntil = 0;

  /** `travel` takes the seconds flown to the right, up and forward. */
  constructor(viewer: Viewer, travel: (seconds: Vector3) => void) {
    [this.#viewer, this.#travel] = [viewer, travel];
  }

  /** Returns whether the key is one that flies. */
  press(event: KeyboardEvent): boolean {
    this.#catchUp(event);
    if (!(event.code in WAYS)) return false;
    this.#held.add(event.code);
    this.#viewer.tickers.add(this.#ticker);
    this.#viewer.invalidate();
    return true;
  }

  release(event: KeyboardEvent): void {
    this.#catchUp(event);
    this.#held.delete(event.code);
  }

  stop(): void {
    this.#held.clear();
    this.#viewer.tickers.delete(this.#ticker);
  }

  readonly #ticker: Ticker = () => {
    this.#flyUntil(performance.now());
    if (this.#held.size === 0) this.stop();
    return this.#held.size > 0;
  };

  #catchUp(event: KeyboardEvent): void {
    this.#flyUntil(event.timeStamp);
    this.#boost = event.shiftKey ? SHIFT_BOOST : 1;
  }

  #flyUntil(time: number): void {
    // Negative where a key's event waited behind a slow frame, which then flew too far.
    const seconds = (time - this.#flownUntil) / 1000;
    this.#flownUntil = time;
    const way = new Vector3();
    for (const code of this.#held) way.add(new Vector3(...WAYS[code]));
    if (way.lengthSq() > 0) this.#travel(way.setLength(seconds * this.#boost));
  }
}
