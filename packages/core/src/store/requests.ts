import { IndexSet } from '../selection/index-set.ts';
import { marksOf, type Marks } from './history.ts';
import { linksOf } from './links.ts';
import { emptyEntry, type ObjectEntry, type ObjectSettings } from './object-entry.ts';
import { sameValue } from './same-value.ts';
import type { ViewerData, ViewerStore } from './viewer-state.ts';

export interface Change {
  id: string;
  /** A field of the object's entry, or `'selection'`. */
  key: string;
  value: unknown;
}

/** Leaves out what would change nothing, so that equal values keep their identity. */
function realChanges(store: ViewerStore, changes: Change[]): Change[] {
  const { objects, selection } = store.getState();
  return changes.filter(({ id, key, value }) =>
    key === 'selection'
      ? !(value as IndexSet).equals(selection[id] ?? IndexSet.empty)
      : !sameValue(value, objects[id]?.[key as keyof ObjectEntry]),
  );
}

export function changesOf(id: string, patch: object): Change[] {
  return Object.entries(patch).map(([key, value]) => ({ id, key, value }));
}

/** Writes a patch together with what it does to undo and redo, if anything differs. */
function write(store: ViewerStore, patch: Partial<ViewerData>): void {
  const { history } = linksOf(store);
  const state = store.getState();
  history.observe(marksOf({ ...state, ...patch }));
  const next = { ...patch, canUndo: history.past.length > 0, canRedo: history.future.length > 0 };
  const differs = Object.entries(next).some(([key, it]) => it !== state[key as keyof ViewerData]);
  if (differs) store.setState(next);
}

/** Writes to the store, whoever controls the setting, and tells no component. */
export function commit(store: ViewerStore, changes: Change[]): void {
  const real = realChanges(store, changes);
  if (real.length === 0) return;
  let { objects, selection } = store.getState();
  for (const { id, key, value } of real) {
    if (key === 'selection') {
      selection = { ...selection, [id]: value as IndexSet };
      if (objects[id]?.status === 'loading') linksOf(store).selectedAhead.add(id);
    } else {
      objects = { ...objects, [id]: { ...(objects[id] ?? emptyEntry(id)), [key]: value } };
    }
  }
  write(store, { objects, selection });
}

/**
 * The one way to change what a prop may control. An uncontrolled change is committed and reported;
 * a controlled one is only reported, and reaches the store if the parent passes it back.
 */
export function request(store: ViewerStore, changes: Change[]): void {
  const real = realChanges(store, changes);
  const bindings = [...linksOf(store).bindings];
  const free = ({ id, key }: Change): boolean =>
    !bindings.some((binding) => binding.id === id && binding.controls(key));
  commit(store, real.filter(free));
  for (const { id, key, value } of real) {
    for (const binding of bindings) if (binding.id === id) binding.notify(key, value);
  }
}

export function requestSettings(store: ViewerStore, id: string, patch: ObjectSettings): void {
  // Copies, since callers that animate tend to reuse their arrays.
  const copied = changesOf(id, patch).map((change) =>
    Array.isArray(change.value) ? { ...change, value: change.value.slice() } : change,
  );
  request(store, copied);
}

/** Shows these marks. It is no undo step by itself. */
export function requestMarks(store: ViewerStore, { selection, labels, measurements }: Marks): void {
  write(store, { labels, measurements });
  const ids = Object.keys({ ...store.getState().selection, ...selection });
  request(
    store,
    ids.map((id) => ({ id, key: 'selection', value: selection[id] ?? IndexSet.empty })),
  );
}
