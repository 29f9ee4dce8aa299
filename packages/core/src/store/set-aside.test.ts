import { expect, test } from 'vitest';
import { createViewerStore } from './create-viewer-store.ts';
import { adoptMarks } from './mark-ownership.ts';
import { changesOf, commit } from './requests.ts';

function show(store, fingerprint) {
  adoptMarks(store, 'a', fingerprint);
  commit(store, changesOf('a', { fingerprint }));
}

function marks(store) {
  const { selection, labels } = store.getState();
  return [[...(selection.a ?? [])], labels.flatMap((it) => [...(it.members.a ?? [])])];
}

/** The model "first" has been marked, and "second" has taken its place. */
function replaced() {
  const store = createViewerStore();
  const { select, labelSelection } = store.getState();
  show(store, 'first');
  for (const face of [1, 2]) {
    select('a', [face]);
    labelSelection('weld');
  }
  select('a', [7]);
  show(store, 'second');
  return store;
}

test.each(['before', 'after'])(
  'marks saved while no model was mounted come back, when restored %s theirs loads',
  (when) => {
    const old = replaced();
    old.setState({ objects: {} });
    const store = createViewerStore();
    if (when === 'after') show(store, 'first');
    store.getState().restore(old.getState().save());
    if (when === 'before') show(store, 'first');
    expect(marks(store)).toEqual([[7], [1, 2]]);
    expect(store.getState().save().setAside).toEqual([]);
  },
);

test('undoing a step on another model keeps the marks that have come back since', () => {
  const store = replaced();
  store.getState().select('b', [3]);
  show(store, 'first');
  store.getState().undo();
  expect([marks(store), store.getState().selection.b.size]).toEqual([[[7], [1, 2]], 0]);
});

test('the steps that marked a replaced model are gone, but for the one that made the label', () => {
  const { getState } = replaced();
  getState().undo();
  expect(getState()).toMatchObject({ labels: [], canUndo: false });
});

test('a label that had no room to come back is still kept when its model goes again', () => {
  const store = replaced();
  const { removeLabel, setLabel } = store.getState();
  removeLabel('weld');
  for (let n = 0; n < 255; n++) setLabel(`label ${n}`);
  show(store, 'first');
  show(store, 'second');
  removeLabel('label 0');
  show(store, 'first');
  expect(marks(store)).toEqual([[7], [1, 2]]);
});

test('clearing what is set aside drops it and its warning, for that id alone', () => {
  const store = replaced();
  const { clearSetAside, save, select } = store.getState();
  select('a', [4]);
  clearSetAside('b');
  expect([save().setAside.length, store.getState().objects.a.warnings.length]).toEqual([1, 1]);
  clearSetAside('a');
  expect([save().setAside, store.getState().objects.a.warnings]).toEqual([[], []]);
  expect(marks(store)).toEqual([[4], []]);
  show(store, 'first');
  expect(marks(store)).toEqual([[], []]);
});
