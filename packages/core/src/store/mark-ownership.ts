import { IndexSet } from '../selection/index-set.ts';
import { MAX_LABELS } from '../shading/mark-textures.ts';
import type { Measurement } from '../measure/measurement.ts';
import type { Marks } from './history.ts';
import { linksOf, type SetAside } from './links.ts';
import { requestMarks, requestSettings } from './requests.ts';
import { currentMarks } from './selection-actions.ts';
import type { Label, Selection, ViewerStore } from './viewer-state.ts';

export const SET_ASIDE_WARNING =
  'The selection, labels and measurements were made on a different model, so they are set aside.';

type Move = (rows: IndexSet) => IndexSet;

/** Keeps the list's identity where no item changes. An item that becomes undefined is dropped. */
function mapList<T>(list: readonly T[], change: (item: T) => T | undefined): readonly T[] {
  const changed = list.map(change);
  if (changed.every((item, n) => item === list[n])) return list;
  return changed.filter((item) => item !== undefined);
}

function once<In, Out>(compute: (value: In) => Out): (value: In) => Out {
  const known = new Map<In, Out>();
  return (value) => (known.has(value) ? known : known.set(value, compute(value))).get(value)!;
}

function isOn(id: string, { anchors }: Measurement): boolean {
  return anchors.some((anchor) => anchor.objectId === id);
}

/** Undo steps share their sets and lists, so each is moved once and stays shared. */
function markMover(
  id: string,
  move: Move,
  moveMeasurement: (measurement: Measurement) => Measurement | undefined,
): (marks: Marks) => Marks {
  const moveOnce = once(move);
  const moveSets = (sets: Selection): Selection => {
    const rows = sets[id]?.size ? moveOnce(sets[id]) : sets[id];
    return rows === sets[id] ? sets : { ...sets, [id]: rows };
  };
  const moveLabel = (label: Label): Label => {
    const members = moveSets(label.members);
    return members === label.members ? label : { ...label, members };
  };
  const moveLabels = once((labels: Marks['labels']) => mapList(labels, moveLabel));
  const moveMeasurements = once((list: Marks['measurements']) => mapList(list, moveMeasurement));
  return ({ selection, labels, measurements }) => ({
    selection: moveSets(selection),
    labels: moveLabels(labels),
    measurements: moveMeasurements(measurements),
  });
}

/** Makes a function that takes away every mark on an object. */
export function markRemover(id: string): (marks: Marks) => Marks {
  return markMover(
    id,
    () => IndexSet.empty,
    (measurement) => (isOn(id, measurement) ? undefined : measurement),
  );
}

/** An object's elements moved to other rows: its marks and undo steps go with them. */
export function remapMarks(store: ViewerStore, id: string, move: Move): void {
  const { history, restored, rowFollowers } = linksOf(store);
  for (const follow of rowFollowers) follow(id, move);
  // Restored marks already count in the rows of the frame that is on its way.
  if (restored.get(id)?.frame !== undefined) return;
  const moveIndex = once(
    (index: number): number | undefined => [...move(IndexSet.from([index]))][0],
  );
  const moveMarks = markMover(id, move, (measurement) => {
    const anchors = mapList(measurement.anchors, (anchor) => {
      if (anchor.objectId !== id || anchor.index === undefined) return anchor;
      const index = moveIndex(anchor.index);
      if (index === undefined) return undefined;
      return index === anchor.index ? anchor : { ...anchor, index };
    });
    if (anchors.length < measurement.anchors.length) return undefined;
    return anchors === measurement.anchors ? measurement : { ...measurement, anchors };
  });
  history.rewrite(moveMarks);
  requestMarks(store, moveMarks(currentMarks(store)));
}

/** Copies the marks on an object to the shelf. Returns whether there were any. */
export function setAside(
  store: ViewerStore,
  marks: Marks,
  model: Pick<SetAside, 'id' | 'fingerprint' | 'unit' | 'frame'>,
): boolean {
  const { id, fingerprint } = model;
  const selection = marks.selection[id] ?? IndexSet.empty;
  const labels = marks.labels
    .filter((label) => label.members[id]?.size)
    .map((label) => ({ ...label, members: { [id]: label.members[id] } }));
  const measurements = marks.measurements.filter((it) => isOn(id, it));
  if (selection.size + labels.length + measurements.length === 0) return false;
  const shelved = { ...model, selection, labels, measurements };
  linksOf(store).setAside.set(`${id} ${fingerprint}`, shelved);
  return true;
}

/** Adds to `marks` what was set aside for this model. Labels past the limit stay on the shelf. */
export function takeBack(store: ViewerStore, marks: Marks, id: string, fingerprint: string): Marks {
  const links = linksOf(store);
  const key = `${id} ${fingerprint}`;
  const returning = links.setAside.get(key);
  if (!returning) return marks;
  const labels = [...marks.labels];
  const surplus = returning.labels.filter((label) => {
    const place = labels.findIndex(({ name }) => name === label.name);
    if (place < 0 && labels.length >= MAX_LABELS) return true;
    if (place < 0) labels.push(label);
    else
      labels[place] = { ...labels[place], members: { ...labels[place].members, ...label.members } };
    return false;
  });
  const left = { ...returning, selection: IndexSet.empty, labels: surplus, measurements: [] };
  if (surplus.length > 0) links.setAside.set(key, left);
  else links.setAside.delete(key);
  links.restored.set(id, returning);
  let lastId = marks.measurements.reduce((most, it) => Math.max(most, it.id), 0);
  const numbered = returning.measurements.map((it) => ({ ...it, id: ++lastId }));
  return {
    selection: { ...marks.selection, [id]: returning.selection },
    labels,
    measurements: [...marks.measurements, ...numbered],
  };
}

/** The right model is on show, so ask for the unit and the frame that its marks were saved with. */
export function applyRestored(store: ViewerStore, id: string): void {
  const { restored } = linksOf(store);
  const saved = restored.get(id);
  if (!saved) return;
  const { unit, frame } = saved;
  if (unit) requestSettings(store, id, { unit });
  if (frame !== undefined) requestSettings(store, id, { frame });
  const settle = (): void => {
    const entry = store.getState().objects[id];
    const current = restored.get(id) === saved;
    if (current && entry && frame !== undefined && entry.shownFrame !== frame) return;
    if (current) restored.delete(id);
    stop();
  };
  const stop = store.subscribe(settle);
  settle();
}

/**
 * A model with this fingerprint is now on show under `id`. Marks made on another model are set
 * aside, and any that were set aside for this one come back. Returns warnings for the user.
 */
export function adoptMarks(store: ViewerStore, id: string, fingerprint: string): string[] {
  const { markedOn, selectedAhead, restored, history } = linksOf(store);
  const previous = markedOn.get(id) ?? fingerprint;
  const before = currentMarks(store);
  const selected = before.selection[id] ?? IndexSet.empty;
  const { selection: savedSelection, unit, frame } = restored.get(id) ?? {};
  // A parent that controls the selection passes a restored one back while the model loads.
  const ahead = selectedAhead.delete(id) && !savedSelection?.equals(selected);
  markedOn.set(id, fingerprint);
  let anyLeaving = false;
  if (previous !== fingerprint) {
    const leaving = ahead ? { ...before, selection: {} } : before;
    anyLeaving = setAside(store, leaving, { id, fingerprint: previous, unit, frame });
    restored.delete(id);
    const remove = markRemover(id);
    const after = takeBack(store, remove(before), id, fingerprint);
    history.rewrite(remove);
    history.prune(remove(before));
    const selection = ahead ? before.selection : after.selection;
    requestMarks(store, { ...after, selection });
  }
  applyRestored(store, id);
  return anyLeaving ? [SET_ASIDE_WARNING] : [];
}
