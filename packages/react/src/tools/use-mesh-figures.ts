import { findModel, loadMeshFigures, toError, unitOf, type ViewerStore } from '@facetry/core';
import type { LengthUnit, MeshAnalysis } from '@facetry/formats';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useViewer, useViewerStore } from '../store/viewer-provider.tsx';

interface Progress {
  /** Whether the model is still loading, or the worker still at it. */
  pending: boolean;
  error?: Error;
}

type Compute<Value> = (store: ViewerStore, id: string) => Promise<Value>;

/** Computes a figure of a mesh again whenever `input` changes, skipping inputs that are outdated. */
function useFigure<Value>(
  id: string,
  compute: Compute<Value>,
  input?: unknown,
): Progress & { value?: Value } {
  const store = useViewerStore();
  const loading = useViewer(({ objects }) => objects[id]?.status === 'loading');
  const mesh = useViewer(({ objects }) => {
    const engine = objects[id]?.status === 'ready' ? findModel(store, id)?.engine : undefined;
    return engine?.spheres ? undefined : engine;
  });
  const [done, setDone] = useState<{
    mesh: object;
    input: unknown;
    value?: Value;
    error?: Error;
  }>();
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (!mesh) return undefined;
    let current = true;
    queue.current = queue.current.then(async () => {
      if (!current) return;
      try {
        setDone({ mesh, input, value: await compute(store, id) });
      } catch (error) {
        setDone({ mesh, input, error: toError(error) });
      }
    });
    return () => {
      current = false;
    };
  }, [store, id, compute, mesh, input]);

  if (!mesh || done?.mesh !== mesh) return { pending: loading || !!mesh };
  return { value: done.value, error: done.error, pending: done.input !== input };
}

const analyze: Compute<MeshAnalysis> = async (store, id) =>
  (await loadMeshFigures()).analyzeModel(store, id);

const sumArea: Compute<number> = async (store, id) =>
  (await loadMeshFigures()).selectionArea(store, id);

/** `analyzeMesh` of a loaded mesh, computed in a worker. It gives nothing for atoms. */
export function useMeshAnalysis(id: string): Progress & { analysis?: MeshAnalysis } {
  const { value, ...progress } = useFigure(id, analyze);
  const unit = useViewer(({ objects }) => unitOf(objects[id]));
  const analysis = useMemo(() => value && { ...value, unit }, [value, unit]);
  return { ...progress, analysis };
}

/** The area of a mesh's selected faces, in its unit squared. While pending, it is the last one. */
export function useSelectionArea(id: string): Progress & { area?: number; unit?: LengthUnit } {
  const selection = useViewer((state) => state.selection[id]);
  const { value, ...progress } = useFigure(id, sumArea, selection);
  const unit = useViewer(({ objects }) => unitOf(objects[id]));
  return { ...progress, area: value, unit };
}
