import { IndexSet } from '../selection/index-set.ts';
import type { Marks } from './history.ts';
import { linksOf } from './links.ts';
import { requestMarks } from './requests.ts';
import type { SelectionActions, SelectMode, ViewerStore } from './viewer-state.ts';

export function currentMarks(store: ViewerStore): Marks {
  const { selection, labels } = store.getState();
  return { selection, labels };
}

/** Changes the selection or labels as one undo step, unless nothing differs. */
export function editMarks(store: ViewerStore, patch: Partial<Marks>): void {
  const before = currentMarks(store);
  const after = { ...before, ...patch };
  const same = Object.keys({ ...before.selection, ...after.selection }).every((id) =>
    (before.selection[id] ?? IndexSet.empty).equals(after.selection[id] ?? IndexSet.empty),
  );
  if (same && before.labels === after.labels) return;
  linksOf(store).history.record(before, after);
  requestMarks(store, after);
}

export function combine(current: IndexSet, given: IndexSet, mode: SelectMode): IndexSet {
  if (mode === 'add') return current.union(given);
  if (mode === 'remove') return current.difference(given);
  return mode === 'toggle' ? current.symmetricDifference(given) : given;
}

export function selectionActions(store: ViewerStore): SelectionActions {
  const travel = (way: 'undo' | 'redo'): void => {
    const marks = linksOf(store).history.travel(way, currentMarks(store));
    if (marks) requestMarks(store, marks);
  };
  return {
    select(id, indices, mode = 'replace') {
      const { selection, objects } = store.getState();
      let next = combine(selection[id] ?? IndexSet.empty, IndexSet.from(indices), mode);
      if (objects[id]?.status === 'ready') next = next.below(objects[id].count);
      editMarks(store, { selection: { ...selection, [id]: next } });
    },
    clearSelection: () => editMarks(store, { selection: {} }),
    undo: () => travel('undo'),
    redo: () => travel('redo'),
  };
}
