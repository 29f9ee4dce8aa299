import { createStore, type StoreApi } from 'zustand';

export interface FrameTime {
  milliseconds?: number;
  record(milliseconds: number): void;
}

/** Frames that start within this long of the last one's end belong to one movement. */
const PAUSE_MS = 200;

/** Leaves out a frame that follows a pause, since it may have compiled shaders or uploaded data. */
export function createFrameTime(): StoreApi<FrameTime> {
  let lastEnd = -Infinity;
  return createStore<FrameTime>((set) => ({
    record(milliseconds) {
      const end = performance.now();
      if (end - milliseconds - lastEnd < PAUSE_MS) set({ milliseconds });
      lastEnd = end;
    },
  }));
}
