import { createViewerStore, type ViewerState, type ViewerStore } from '@facetry/core';
import { createContext, use, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';

export const StoreContext = createContext<ViewerStore | null>(null);

export interface ViewerProviderProps {
  /** Default: a store of its own. */
  store?: ViewerStore;
  /** Viewers, panels and any components that call `useViewer`. */
  children?: ReactNode;
}

/** Shares one store between the viewers, panels and other UI inside it. */
export function ViewerProvider({ store, children }: ViewerProviderProps): ReactNode {
  const [own] = useState(() => createViewerStore());
  return <StoreContext value={store ?? own}>{children}</StoreContext>;
}

/** The given store, else the nearest provider's, else one of the component's own. */
export function useAnyStore(given?: ViewerStore): ViewerStore {
  const provided = use(StoreContext);
  const [own] = useState(() => createViewerStore());
  return given ?? provided ?? own;
}

/** The nearest store itself, for reading and acting without a render. */
export function useViewerStore(): ViewerStore {
  const store = use(StoreContext);
  if (store) return store;
  throw new Error('There is no viewer store here. Wrap this and the viewer in a <ViewerProvider>.');
}

/** Reads the nearest store, and renders again when the selected value changes. */
export function useViewer<T>(selector: (state: ViewerState) => T): T {
  return useStore(useViewerStore(), selector);
}
