import { IndexSet } from '../selection/index-set.ts';
import type { Marks } from '../store/history.ts';
import { linksOf } from '../store/links.ts';
import { requestAwaited } from '../store/mark-ownership.ts';
import { markRemover } from '../store/move-marks.ts';
import { requestMarks } from '../store/requests.ts';
import { currentMarks } from '../store/selection-actions.ts';
import { setAside, shelfKey, takeBack, warnOfSetAside } from '../store/set-aside.ts';
import type { Label, ViewerStore } from '../store/viewer-state.ts';
import { unpackIndices } from './packed-indices.ts';
import { parseSavedState } from './parse-saved-state.ts';
import type { SavedLabel, SavedModel } from './saved-state.ts';

/** While no model is on show under the id, the marks wait for the one that they were made on. */
function awaitModel(
  store: ViewerStore,
  before: Marks,
  model: Pick<SavedModel, 'id' | 'fingerprint'>,
): Marks {
  const { markedOn, selectedAhead, awaited, history } = linksOf(store);
  const { id, fingerprint } = model;
  const previous = markedOn.get(id);
  const replaces = previous !== undefined && previous !== fingerprint;
  if (replaces) setAside(store, before, { ...awaited.get(id), id, fingerprint: previous });
  selectedAhead.delete(id);
  if (fingerprint === undefined) markedOn.delete(id);
  else markedOn.set(id, fingerprint);
  if (!replaces) return before;
  // Undo must not put the marks of the last model on the next.
  const remove = markRemover(id);
  history.rewrite(remove);
  return remove(before);
}

function withSelection<Model extends SavedModel>(
  model: Model,
): Omit<Model, 'selection'> & { selection: IndexSet } {
  return { ...model, selection: model.selection ? unpackIndices(model.selection) : IndexSet.empty };
}

function unpackLabel({ members, ...label }: SavedLabel): Label {
  const sets = Object.entries(members).map(([id, packed]) => [id, unpackIndices(packed)]);
  return { ...label, members: Object.fromEntries(sets) };
}

export function restore(store: ViewerStore, saved: unknown): void {
  const { camera, lights, clipPlanes, measurements, ...packed } = parseSavedState(saved);
  const models = packed.models.map(withSelection);
  const labels = packed.labels.map(unpackLabel);
  const shelved = packed.setAside.map((it) => ({
    ...withSelection(it),
    labels: it.labels.map(unpackLabel),
  }));
  // First, since it has checks of its own.
  store.getState().setCamera(camera);

  const links = linksOf(store);
  const { objects } = store.getState();
  const selection = Object.fromEntries(models.map((model) => [model.id, model.selection]));
  const strangers = new Set<string>();
  let before = currentMarks(store);
  let marks: Marks = { selection, labels, measurements };

  for (const model of models) {
    if (objects[model.id]?.fingerprint === undefined) before = awaitModel(store, before, model);
  }
  links.awaited.clear();
  for (const it of shelved) links.shelf.set(shelfKey(it), it);
  for (const model of models) {
    const { id, fingerprint } = model;
    const shown = objects[id]?.fingerprint;
    if (shown === undefined || fingerprint === undefined || fingerprint === shown) {
      links.awaited.set(id, model);
      const key = shelfKey(model);
      if (!shelved.some((it) => shelfKey(it) === key)) links.shelf.delete(key);
    } else {
      if (setAside(store, marks, { ...model, fingerprint })) strangers.add(id);
      marks = markRemover(id)(marks);
    }
    // A view chosen for the saved model must survive its loading.
    if (shown !== fingerprint) links.framed = undefined;
  }
  const onShow = Object.values(objects).flatMap(({ id, fingerprint }) =>
    fingerprint === undefined ? [] : [{ id, fingerprint }],
  );
  for (const model of onShow) {
    marks = takeBack(store, marks, model)?.(marks) ?? marks;
    links.awaited.set(model.id, { ...links.awaited.get(model.id), overShown: true });
  }

  store.setState({ lights, clipPlanes });
  links.history.expect(before);
  requestMarks(store, marks);
  for (const { id } of onShow) {
    warnOfSetAside(store, id, strangers.has(id));
    requestAwaited(store, id);
  }
}
