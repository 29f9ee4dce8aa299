import { describe, expect, test } from 'vitest';
import { IndexSet } from '../selection/index-set.ts';
import { createViewerStore } from './create-viewer-store.ts';
import { linksOf } from './links.ts';
import { remapMarks } from './move-marks.ts';
import { commit } from './requests.ts';

const selected = (store) => [...(store.getState().selection.a ?? [])];
const labelled = (store) =>
  Object.fromEntries(store.getState().labels.map((it) => [it.name, [...(it.members.a ?? [])]]));

describe('labels', () => {
  test('take the selection, and an element belongs to one at most', () => {
    const store = createViewerStore();
    const { select, labelSelection, selectLabel } = store.getState();
    select('a', [1, 2, 3]);
    labelSelection('gum');
    select('a', [3, 4]);
    labelSelection('tooth');
    select('a', [1]);
    labelSelection(null);
    expect(labelled(store)).toEqual({ gum: [2], tooth: [3, 4] });
    expect(selected(store)).toEqual([]);
    selectLabel('gum');
    selectLabel('tooth', 'add');
    expect(selected(store)).toEqual([2, 3, 4]);
  });

  test('are renamed, recoloured and removed in one undo step each', () => {
    const store = createViewerStore({ selection: { a: [7] } });
    const { labelSelection, setLabel, removeLabel, undo } = store.getState();
    labelSelection('old');
    setLabel('old', { name: 'new', color: 'teal' });
    removeLabel('new');
    undo();
    expect(store.getState().labels).toMatchObject([{ name: 'new', color: 'teal' }]);
    undo();
    expect(labelled(store)).toEqual({ old: [7] });
    undo();
    expect([labelled(store), selected(store), store.getState().canUndo]).toEqual([{}, [7], false]);
  });

  test('refuse a taken name, a colour that is none, and a 256th, and change nothing', () => {
    const { getState } = createViewerStore();
    for (let n = 0; n < 255; n++) getState().setLabel(`label ${n}`);
    const before = getState();
    expect(new Set(before.labels.map((label) => label.color)).size).toBe(255);
    expect(() => before.setLabel('label 0', { name: 'label 1' })).toThrow('already a label');
    expect(() => before.setLabel('label 0', { color: 'url(x.png)' })).toThrow('colour');
    expect(() => before.labelSelection('one more')).toThrow('at most 255');
    expect(getState()).toBe(before);
  });
});

describe('under a prop that controls the selection', () => {
  /** The parent answers when told to, as React does some time after the request. */
  function controlled() {
    const store = createViewerStore();
    let asked;
    const notify = (_key, value) => (asked = value);
    linksOf(store).bindings.add({ id: 'a', controls: (key) => key === 'selection', notify });
    return { store, accept: () => commit(store, [{ id: 'a', key: 'selection', value: asked }]) };
  }

  test('a change that the parent refuses is no undo step, and keeps redo', () => {
    const { store, accept } = controlled();
    store.getState().select('a', [1]);
    accept();
    store.getState().undo();
    accept();
    store.getState().select('a', [2]);
    expect(store.getState()).toMatchObject({ canUndo: false, canRedo: true });
  });

  test('undoing faster than the parent answers loses no step', () => {
    const { store, accept } = controlled();
    const { select, undo, redo } = store.getState();
    for (const index of [1, 2, 3]) {
      select('a', [index]);
      accept();
    }
    undo();
    undo();
    accept();
    const seen = [selected(store)];
    for (let n = 0; n < 2; n++) {
      redo();
      accept();
      seen.push(selected(store));
    }
    expect(seen).toEqual([[1], [2], [3]]);
  });
});

test('undo forgets its oldest steps once they hold 128 MiB', () => {
  const store = createViewerStore();
  const words = new Uint32Array(2 ** 21);
  for (let n = 1; n <= 20; n++) store.getState().select('a', IndexSet.fromBits(words.fill(n)));
  expect(linksOf(store).history.past).toHaveLength(16);
});

test('measurements follow their atoms to other rows, and go when one does', () => {
  const store = createViewerStore();
  const anchors = (...rows) => rows.map((index) => ({ objectId: 'a', index }));
  store.getState().addMeasurement(anchors(1, 2));
  store.getState().addMeasurement(anchors(0, 1, 2));
  remapMarks(store, 'a', (rows) => IndexSet.from([...rows].filter(Boolean).map((row) => row - 1)));
  expect(store.getState().measurements).toEqual([{ id: 1, anchors: anchors(0, 1) }]);
});

test('removing measurements can be undone', () => {
  const { getState } = createViewerStore();
  getState().addMeasurement([
    { objectId: 'a', index: 0 },
    { objectId: 'a', point: [1, 2, 3] },
  ]);
  const { measurements } = getState();
  getState().removeMeasurement();
  expect(getState().measurements).toEqual([]);
  getState().undo();
  expect(getState().measurements).toBe(measurements);
  expect(() => getState().addMeasurement([{ objectId: 'a', index: 0 }])).toThrow('2 to 4');
});
