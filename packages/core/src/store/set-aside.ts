import { IndexSet } from '../selection/index-set.ts';
import { MAX_LABELS } from '../shading/mark-textures.ts';
import type { Marks } from './history.ts';
import { linksOf, type SetAside } from './links.ts';
import { isOn } from './move-marks.ts';
import { changesOf, commit } from './requests.ts';
import type { Label, ViewerStore } from './viewer-state.ts';

const WARNING =
  'The selection, labels and measurements were made on a different model, so they are set aside.';

type OwnMarks = Pick<SetAside, keyof Marks>;

export function shelfKey({ id, fingerprint }: { id: string; fingerprint?: string }): string {
  return `${id} ${fingerprint}`;
}

/** An object's warnings, with ours for as long as it applies. */
export function withSetAsideWarning(store: ViewerStore, id: string, warnings: string[]): string[] {
  const others = warnings.filter((warning) => warning !== WARNING);
  return linksOf(store).warnedOfSetAside.has(id) ? [...others, WARNING] : others;
}

export function warnOfSetAside(store: ViewerStore, id: string, warns: boolean): void {
  linksOf(store).warnedOfSetAside[warns ? 'add' : 'delete'](id);
  const entry = store.getState().objects[id];
  if (!entry) return;
  commit(store, changesOf(id, { warnings: withSetAsideWarning(store, id, entry.warnings) }));
}

/** Nothing where the object has no marks. */
export function marksOn(marks: Marks, id: string): OwnMarks | undefined {
  const selection = marks.selection[id] ?? IndexSet.empty;
  const labels = marks.labels
    .filter((label) => label.members[id]?.size)
    .map((label) => ({ ...label, members: { [id]: label.members[id] } }));
  const measurements = marks.measurements.filter((it) => isOn(id, it));
  const any = selection.size + labels.length + measurements.length > 0;
  return any ? { selection, labels, measurements } : undefined;
}

/** Copies the marks on an object to the shelf. Returns whether there were any. */
export function setAside(
  store: ViewerStore,
  marks: Marks,
  { id, fingerprint, unit, frame }: Omit<SetAside, keyof Marks>,
): boolean {
  const own = marksOn(marks, id);
  if (!own) return false;
  const { shelf, markedOn } = linksOf(store);
  const key = shelfKey({ id, fingerprint });
  // Of the model that was on show, the shelf holds only the labels that had no room to come back.
  const surplus = (markedOn.get(id) === fingerprint && shelf.get(key)?.labels) || [];
  const labels = withLabels(own.labels, surplus, id);
  shelf.set(key, { id, fingerprint, unit, frame, ...own, labels });
  return true;
}

function withLabels(own: readonly Label[], added: readonly Label[], id: string): Label[] {
  const labels = [...own];
  for (const label of added) {
    const place = labels.findIndex(({ name }) => name === label.name);
    if (place >= 0) {
      const { members } = labels[place];
      const rows = label.members[id] ?? IndexSet.empty;
      const all = members[id]?.size ? members[id].union(rows) : rows;
      labels[place] = { ...labels[place], members: { ...members, [id]: all } };
    } else if (labels.length < MAX_LABELS) labels.push(label);
  }
  return labels;
}

/**
 * Takes a model's marks off the shelf, but for the labels that `current` has no room for. Returns
 * a function that adds them to any marks, if there were some.
 */
export function takeBack(
  store: ViewerStore,
  current: Marks,
  model: Pick<SetAside, 'id' | 'fingerprint'>,
): ((marks: Marks) => Marks) | undefined {
  const { shelf, awaited } = linksOf(store);
  const [{ id }, key] = [model, shelfKey(model)];
  const shelved = shelf.get(key);
  if (!shelved) return undefined;
  const names = new Set(withLabels(current.labels, shelved.labels, id).map((it) => it.name));
  const returning = shelved.labels.filter((label) => names.has(label.name));
  const labels = shelved.labels.filter((label) => !names.has(label.name));
  if (labels.length === 0) shelf.delete(key);
  else shelf.set(key, { ...shelved, selection: IndexSet.empty, labels, measurements: [] });
  if (awaited.get(id)?.frame === undefined) awaited.set(id, shelved);
  return (marks) => {
    let lastId = marks.measurements.reduce((most, it) => Math.max(most, it.id), 0);
    const numbered = shelved.measurements.map((it) => ({ ...it, id: ++lastId }));
    const selection = marks.selection[id]?.size ? marks.selection[id] : shelved.selection;
    return {
      selection: { ...marks.selection, [id]: selection },
      labels: withLabels(marks.labels, returning, id),
      measurements: [...marks.measurements, ...numbered],
    };
  };
}

export function clearSetAside(store: ViewerStore, id?: string): void {
  const { shelf, warnedOfSetAside } = linksOf(store);
  for (const [key, marks] of shelf) if ((id ?? marks.id) === marks.id) shelf.delete(key);
  for (const it of id === undefined ? [...warnedOfSetAside] : [id]) {
    warnOfSetAside(store, it, false);
  }
}
