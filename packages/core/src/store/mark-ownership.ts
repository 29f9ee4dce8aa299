import { IndexSet } from '../selection/index-set.ts';
import type { Marks } from './history.ts';
import { linksOf } from './links.ts';
import { requestMarks } from './requests.ts';
import { currentMarks } from './selection-actions.ts';
import type { Label, Selection, ViewerStore } from './viewer-state.ts';

type Move = (rows: IndexSet) => IndexSet;

function moveMarks({ selection, labels }: Marks, id: string, move: Move): Marks {
  const moved = (sets: Selection): Selection => {
    const rows = sets[id]?.size ? move(sets[id]) : sets[id];
    return rows === sets[id] ? sets : { ...sets, [id]: rows };
  };
  const movedLabels = labels.map((label) => {
    const members = moved(label.members);
    return members === label.members ? label : { ...label, members };
  });
  const same = movedLabels.every((label, n) => label === labels[n]);
  return { selection: moved(selection), labels: same ? labels : movedLabels };
}

/** An object's elements moved to other rows: its selection, labels and undo steps go with them. */
export function remapMarks(store: ViewerStore, id: string, move: Move): void {
  const known = new Map<IndexSet, IndexSet>();
  const moveOnce: Move = (rows) => known.get(rows) ?? known.set(rows, move(rows)).get(rows)!;
  linksOf(store).history.rewrite((marks) => moveMarks(marks, id, moveOnce));
  requestMarks(store, moveMarks(currentMarks(store), id, moveOnce));
}

function withMembers(labels: readonly Label[], id: string, returning: Label[]): Label[] {
  const missing = returning.filter(({ name }) => !labels.some((label) => label.name === name));
  return [...labels, ...missing].map((label) => {
    const rows = returning.find(({ name }) => name === label.name)?.members[id];
    return rows ? { ...label, members: { ...label.members, [id]: rows } } : label;
  });
}

/**
 * A model with this fingerprint is now on show under `id`. Marks made on another model are set
 * aside, and any that were set aside for this one come back. Returns warnings for the user.
 */
export function adoptMarks(store: ViewerStore, id: string, fingerprint: string): string[] {
  const { markedOn, selectedAhead, setAside, history } = linksOf(store);
  const previous = markedOn.get(id) ?? fingerprint;
  const ahead = selectedAhead.delete(id);
  markedOn.set(id, fingerprint);
  if (previous === fingerprint) return [];

  const before = currentMarks(store);
  const selected = before.selection[id] ?? IndexSet.empty;
  const leaving = {
    selection: ahead ? IndexSet.empty : selected,
    labels: before.labels
      .filter((label) => label.members[id]?.size)
      .map((label) => ({ ...label, members: { [id]: label.members[id] } })),
  };
  const anyLeaving = leaving.selection.size > 0 || leaving.labels.length > 0;
  if (anyLeaving) setAside.set(`${id} ${previous}`, leaving);
  const returning = setAside.get(`${id} ${fingerprint}`);
  setAside.delete(`${id} ${fingerprint}`);

  history.rewrite((marks) => moveMarks(marks, id, () => IndexSet.empty));
  const { selection, labels } = moveMarks(before, id, () => IndexSet.empty);
  requestMarks(store, {
    selection: { ...selection, [id]: ahead ? selected : (returning?.selection ?? IndexSet.empty) },
    labels: returning ? withMembers(labels, id, returning.labels) : labels,
  });
  return anyLeaving
    ? ['The selection and labels were made on a different model, so they are set aside.']
    : [];
}
