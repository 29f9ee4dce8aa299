import { loadMeshFigures, unitOf } from '@facetry/core';
import type { LengthUnit, MeshAnalysis } from '@facetry/formats';
import { useMemo } from 'react';
import { useModelValue, type Compute, type Progress } from '../model/use-model-value.ts';
import { useViewer } from '../store/viewer-provider.tsx';

const analyze: Compute<MeshAnalysis> = async (store, id) =>
  (await loadMeshFigures()).analyzeModel(store, id);

const sumArea: Compute<number> = async (store, id) =>
  (await loadMeshFigures()).selectionArea(store, id);

/** `analyzeMesh` of a loaded mesh, computed in a worker. It gives nothing for atoms. */
export function useMeshAnalysis(id: string): Progress & { analysis?: MeshAnalysis } {
  const { value, ...progress } = useModelValue(id, 'faces', analyze);
  const unit = useViewer(({ objects }) => unitOf(objects[id]));
  const analysis = useMemo(() => value && { ...value, unit }, [value, unit]);
  return { ...progress, analysis };
}

/** The area of a mesh's selected faces, in its unit squared. While pending, it is the last one. */
export function useSelectionArea(id: string): Progress & { area?: number; unit?: LengthUnit } {
  const selection = useViewer((state) => state.selection[id]);
  const { value, ...progress } = useModelValue(id, 'faces', sumArea, selection);
  const unit = useViewer(({ objects }) => unitOf(objects[id]));
  return { ...progress, area: value, unit };
}
