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
import type { ViewerStore } from '../store/viewer-state.ts';
import { parseSavedState, type ParsedState } from './parse-saved-state.ts';

/** While no model is on show under the id, the marks wait for the one that they were made on. */
function awaitModel(store: ViewerStore, before: Marks, model: ParsedState['models'][0]): Marks {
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

export function restore(store: ViewerStore, saved: unknown): void {
  const { camera, lights, clipPlanes, models, labels, measurements, ...parsed } =
    parseSavedState(saved);
  const links = linksOf(store);
  const { objects } = store.getState();
  const selection = Object.fromEntries(models.map((model) => [model.id, model.selection]));
  const strangers = new Set<string>();
  let before = currentMarks(store);
  let marks: Marks = { selection, labels, measurements };

  links.restored.clear();
  for (const it of parsed.setAside) links.setAside.set(`${it.id} ${it.fingerprint}`, it);
  for (const model of models) {
    const { id, fingerprint, unit, frame } = model;
    const shown = objects[id]?.fingerprint;
    if (shown === undefined) before = awaitModel(store, before, model);
    if (shown === undefined || fingerprint === undefined || fingerprint === shown) {
      links.restored.set(id, model);
      if (!parsed.setAside.some((it) => it.id === id && it.fingerprint === fingerprint)) {
        links.setAside.delete(`${id} ${fingerprint}`);
      }
    } else {
      if (setAside(store, marks, { id, fingerprint, unit, frame })) strangers.add(id);
      marks = takeBack(store, markRemover(id)(marks), id, shown);
      // A view chosen for the saved model must survive its loading.
      links.framed = undefined;
    }
    if (shown === undefined) links.framed = undefined;
  }

  store.getState().setCamera(camera);
  store.setState({ lights, clipPlanes });
  links.history.expect(before);
  requestMarks(store, marks);
  warnOfSetAside(store, strangers);
  for (const { id } of models) if (objects[id]?.fingerprint !== undefined) applyRestored(store, id);
}
