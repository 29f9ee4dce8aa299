import { IndexSet } from '../selection/index-set.ts';
import { whenIdle } from './busy.ts';
import { checkChoice } from './check-choice.ts';
import { marksOf, type Marks } from './history.ts';
import { linksOf } from './links.ts';
import { requestMarks } from './requests.ts';
import { SELECT_MODES } from './tool-state.ts';
import type { SelectionActions, SelectMode, ViewerStore } from './viewer-state.ts';

export function currentMarks(store: ViewerStore): Marks {
  return marksOf(store.getState());
}

/** Changes marks as one undo step, unless nothing differs. Edits of one `stroke` share a step. */
export function editMarks(store: ViewerStore, patch: Partial<Marks>, stroke?: object): void {
  const before = currentMarks(store);
  linksOf(store).history.expect(before, stroke);
  requestMarks(store, { ...before, ...patch });
}

export function combine(current: IndexSet, given: IndexSet, mode: SelectMode): IndexSet {
  checkChoice('mode', mode, SELECT_MODES);
  if (mode === 'add') return current.union(given);
  if (mode === 'remove') return current.difference(given);
  return mode === 'toggle' ? current.symmetricDifference(given) : given;
}

export function selectionActions(store: ViewerStore): SelectionActions {
  // Undo is meant for the stroke that is still being worked out, not for the one before it.
  const travel = (way: 'undo' | 'redo'): void =>
    whenIdle(store, () => {
      const marks = linksOf(store).history.travel(way, currentMarks(store));
      if (marks) requestMarks(store, marks);
    });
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
    clearHistory() {
      linksOf(store).history.clear();
      store.setState({ canUndo: false, canRedo: false });
    },
  };
}
