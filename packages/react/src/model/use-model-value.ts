import { findModel, toError, type ViewerStore } from '@facetry/core';
import { useEffect, useRef, useState } from 'react';
import { useViewer, useViewerStore } from '../store/viewer-provider.tsx';

export interface Progress {
  /** Whether the model is still loading, or the worker still at it. */
  pending: boolean;
  error?: Error;
}

export type Compute<Value> = (store: ViewerStore, id: string) => Promise<Value>;

/**
 * Computes a value of a loaded model again whenever `input` changes, skipping inputs that are
 * outdated. It gives nothing for a model that is drawn with the other kind of element.
 */
export function useModelValue<Value>(
  id: string,
  drawnAs: 'faces' | 'spheres',
  compute: Compute<Value>,
  input?: unknown,
): Progress & { value?: Value } {
  const store = useViewerStore();
  const loading = useViewer(({ objects }) => objects[id]?.status === 'loading');
  const engine = useViewer(({ objects }) => {
    const loaded = objects[id]?.status === 'ready' ? findModel(store, id)?.engine : undefined;
    return drawnAs === (loaded?.spheres ? 'spheres' : 'faces') ? loaded : undefined;
  });
  const [done, setDone] = useState<{
    engine: object;
    input: unknown;
    value?: Value;
    error?: Error;
  }>();
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (!engine) return undefined;
    let current = true;
    queue.current = queue.current.then(async () => {
      if (!current) return;
      try {
        setDone({ engine, input, value: await compute(store, id) });
      } catch (error) {
        setDone({ engine, input, error: toError(error) });
      }
    });
    return () => {
      current = false;
    };
  }, [store, id, compute, engine, input]);

  // Or a model that is gone would stay in memory.
  if (done && done.engine !== engine) setDone(undefined);
  if (!engine || done?.engine !== engine) return { pending: loading || !!engine };
  return { value: done.value, error: done.error, pending: done.input !== input };
}
