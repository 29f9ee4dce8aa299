import type { IndexSet } from '../selection/index-set.ts';
import { linksOf } from '../store/links.ts';
import type { Label, ViewerStore } from '../store/viewer-state.ts';
import { packIndices, type PackedIndices } from './packed-indices.ts';
import type { SavedLabel, SavedModel, SavedState } from './saved-state.ts';

function packAny(set: IndexSet | undefined): PackedIndices | undefined {
  return set?.size ? packIndices(set) : undefined;
}

function packLabel({ name, color, members }: Label): SavedLabel {
  const sets = Object.entries(members).filter(([, set]) => set.size > 0);
  return {
    name,
    color,
    members: Object.fromEntries(sets.map(([id, set]) => [id, packIndices(set)])),
  };
}

function saveModel(store: ViewerStore, id: string): SavedModel {
  const { objects, selection } = store.getState();
  const { markedOn, awaited } = linksOf(store);
  const { unit, shownFrame, frameCount } = objects[id] ?? {};
  return {
    id,
    fingerprint: markedOn.get(id),
    unit: awaited.get(id)?.unit ?? unit,
    frame: awaited.get(id)?.frame ?? (frameCount === 1 ? undefined : shownFrame),
    selection: packAny(selection[id]),
  };
}

export function save(store: ViewerStore): SavedState {
  const { camera, lights, clipPlanes, objects, selection, labels, measurements } = store.getState();
  const { awaited, shelf } = linksOf(store);
  const marked = [selection, ...labels.map((label) => label.members)].flatMap((sets) =>
    Object.keys(sets).filter((id) => sets[id].size > 0),
  );
  const measured = measurements.flatMap(({ anchors }) => anchors.map((it) => it.objectId));
  const ids = new Set([...Object.keys(objects), ...awaited.keys(), ...marked, ...measured]);
  const saved: SavedState = {
    version: 1,
    camera,
    lights,
    clipPlanes,
    models: [...ids].sort().map((id) => saveModel(store, id)),
    labels: labels.map(packLabel),
    measurements,
    setAside: [...shelf.values()].map((marks) => ({
      ...marks,
      selection: packAny(marks.selection),
      labels: marks.labels.map(packLabel),
    })),
  };
  // Shares nothing with the store, and holds no undefined.
  return JSON.parse(JSON.stringify(saved)) as SavedState;
}
