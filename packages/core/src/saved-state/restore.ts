import { IndexSet } from '../selection/index-set.ts';
import type { Marks } from '../store/history.ts';
import { linksOf } from '../store/links.ts';
import {
  applyRestored,
  markRemover,
  SET_ASIDE_WARNING,
  setAside,
  takeBack,
} from '../store/mark-ownership.ts';
import { changesOf, commit, requestMarks } from '../store/requests.ts';
import { currentMarks } from '../store/selection-actions.ts';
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
  const { markedOn, selectedAhead, history } = linksOf(store);
  const { id, fingerprint } = model;
  const previous = markedOn.get(id);
  selectedAhead.delete(id);
  if (fingerprint === undefined) markedOn.delete(id);
  else markedOn.set(id, fingerprint);
  if (previous === undefined || previous === fingerprint) return before;
  // Undo must not put the marks of the last model on the next.
  setAside(store, before, { id, fingerprint: previous });
  const remove = markRemover(id);
  history.rewrite(remove);
  return remove(before);
}

function warnOfSetAside(store: ViewerStore, strangers: Set<string>): void {
  for (const { id, warnings: old } of Object.values(store.getState().objects)) {
    const warnings = old.filter((warning) => warning !== SET_ASIDE_WARNING);
    if (strangers.has(id)) warnings.push(SET_ASIDE_WARNING);
    commit(store, changesOf(id, { warnings }));
  }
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

  links.restored.clear();
  for (const it of shelved) links.setAside.set(`${it.id} ${it.fingerprint}`, it);
  for (const model of models) {
    const { id, fingerprint, unit, frame } = model;
    const shown = objects[id]?.fingerprint;
    if (shown === undefined) before = awaitModel(store, before, model);
    if (shown === undefined || fingerprint === undefined || fingerprint === shown) {
      links.restored.set(id, model);
      if (!shelved.some((it) => it.id === id && it.fingerprint === fingerprint)) {
        links.setAside.delete(`${id} ${fingerprint}`);
      }
    } else {
      if (setAside(store, marks, { id, fingerprint, unit, frame })) strangers.add(id);
      marks = takeBack(store, markRemover(id)(marks), id, shown);
    }
    // A view chosen for the saved model must survive its loading.
    if (shown !== fingerprint) links.framed = undefined;
  }

  store.setState({ lights, clipPlanes });
  links.history.expect(before);
  requestMarks(store, marks);
  warnOfSetAside(store, strangers);
  for (const { id } of models) if (objects[id]?.fingerprint !== undefined) applyRestored(store, id);
}
