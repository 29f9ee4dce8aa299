import { readMeasurement, sameValue, watchModels, type Reading } from '@facetry/core';
import { useMemo, useSyncExternalStore } from 'react';
import { useViewerStore } from '../store/viewer-provider.tsx';

/** The store's measurements with their values, which follow the frame, moved atoms and the unit. */
export function useMeasurements(): readonly Reading[] {
  const store = useViewerStore();
  const { subscribe, read } = useMemo(() => {
    let last: readonly Reading[] = [];
    return {
      subscribe: (changed: () => void) => watchModels(store, changed),
      read(): readonly Reading[] {
        const now = store.getState().measurements.map((it) => readMeasurement(store, it));
        if (!sameValue(now, last)) last = now;
        return last;
      },
    };
  }, [store]);
  return useSyncExternalStore(subscribe, read, read);
}
