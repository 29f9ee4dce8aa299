import { createStore, type StoreApi } from 'zustand';

export interface FrameTime {
  milliseconds?: number;
  record(milliseconds: number): void;
}

/** Frames that start within this long of the last one's end belong to one movement. */
const PAUSE_MS = 200;
const [FEWEST, MOST] = [3, 7];

/** The median of a movement's last frames, since one may have compiled shaders or uploaded data. */
export function createFrameTime(): StoreApi<FrameTime> {
  let lastEnd = -Infinity;
  let times: number[] = [];
  return createStore<FrameTime>((set) => ({
    record(time) {
      const end = performance.now();
      times = end - time - lastEnd < PAUSE_MS ? [...times, time].slice(-MOST) : [];
      lastEnd = end;
      if (times.length < FEWEST) return;
      set({ milliseconds: times.toSorted((a, b) => a - b)[times.length >> 1] });
    },
  }));
}
