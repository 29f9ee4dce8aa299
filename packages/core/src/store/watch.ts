import { shallow } from 'zustand/vanilla/shallow';
import type { ViewerState, ViewerStore } from './viewer-state.ts';

/** Calls `apply` now and whenever the selected value changes, shallowly. Returns how to stop. */
export function watch<T>(
  store: ViewerStore,
  select: (state: ViewerState) => T,
  apply: (value: T) => void,
): () => void {
  let last = select(store.getState());
  const stop = store.subscribe(() => {
    // Not the state that zustand passes: an earlier listener may have changed it since.
    const value = select(store.getState());
    // zustand would compare two index sets member by member.
    const comparable = Array.isArray(value);
    if (value === last || (comparable && shallow(value, last))) return;
    apply((last = value));
  });
  apply(last);
  return stop;
}
