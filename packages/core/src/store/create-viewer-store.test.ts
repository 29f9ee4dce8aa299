import { expect, test, vi } from 'vitest';
import { createViewerStore } from './create-viewer-store.ts';
import { linksOf } from './links.ts';
import { watch } from './watch.ts';

const selected = (store, id = 'a') => [...(store.getState().selection[id] ?? [])];

test('each selection mode is one step of undo and redo', () => {
  const store = createViewerStore();
  const { select, clearSelection, undo, redo } = store.getState();
  select('a', [3, 1]);
  select('a', [5], 'add');
  select('a', [1], 'remove');
  select('a', [3, 4], 'toggle');
  clearSelection();
  const steps = [[], [1, 3], [1, 3, 5], [3, 5], [4, 5], []];
  for (const step of steps.toReversed()) {
    expect(selected(store)).toEqual(step);
    undo();
  }
  for (const step of steps) {
    expect(selected(store)).toEqual(step);
    redo();
  }
});

test('a change to the same value wakes no subscriber', () => {
  const store = createViewerStore({ selection: { a: [1] } });
  store.getState().setObject('a', { position: [1, 2, 3] });
  const listener = vi.fn();
  store.subscribe(listener);
  store.getState().select('a', [1]);
  store.getState().setObject('a', { position: [1, 2, 3] });
  expect(listener).not.toHaveBeenCalled();
});

test('a plane or a position that is changed in place and passed again is a change', () => {
  const store = createViewerStore();
  const [plane, position] = [{ normal: [1, 0, 0], constant: 0 }, [0, 0, 0]];
  const seen = [];
  watch(
    store,
    ({ clipPlanes }) => clipPlanes,
    ([first]) => first && seen.push(first.constant),
  );
  watch(
    store,
    ({ objects }) => objects.a,
    (entry) => entry && seen.push(entry.position[0]),
  );
  for (const step of [1, 2]) {
    plane.constant = position[0] = step;
    store.getState().setClipPlanes([plane]);
    store.getState().setObject('a', { position });
  }
  expect(seen).toEqual([1, 1, 2, 2]);
});

test('a controlled setting is reported but not written, and the others are both', () => {
  const store = createViewerStore();
  const notify = vi.fn();
  linksOf(store).bindings.add({ id: 'a', controls: (key) => key === 'filter', notify });
  store.getState().setObject('a', { filter: 'x > 0', frame: 2 });
  expect(store.getState().objects.a.filter).toBeUndefined();
  expect(store.getState().objects.a.frame).toBe(2);
  expect(notify.mock.calls).toEqual([
    ['filter', 'x > 0'],
    ['frame', 2],
  ]);
});

test('a camera patch is applied as given and keeps the rest', () => {
  const store = createViewerStore({ camera: { fov: 20 } });
  store.getState().setCamera({ position: [1e7, 2, 3], up: [0, 0, 2] });
  expect(store.getState().camera).toMatchObject({ position: [1e7, 2, 3], up: [0, 0, 2], fov: 20 });
});

test('more lights or planes than the shaders hold are refused, and nothing changes', () => {
  const { getState } = createViewerStore();
  const before = getState();
  expect(() => before.setLights(Array(17).fill(before.lights[0]))).toThrow('at most 16 lights');
  expect(() => before.setClipPlanes(Array(9).fill({ normal: [1, 0, 0], constant: 0 }))).toThrow(
    'at most 8',
  );
  expect(getState()).toBe(before);
});

test.each([{ index: -1 }, { index: 0.5 }, { point: [0, NaN, 0] }, { index: 1, image: [1] }, {}])(
  'an anchor that would spoil a saved state is refused: %o',
  (place) => {
    const { addMeasurement } = createViewerStore().getState();
    const anchors = [{ index: 0 }, place].map((it) => ({ objectId: 'a', ...it }));
    expect(() => addMeasurement(anchors)).toThrow(RangeError);
  },
);

test('a misspelt mode, tool or group is refused, and changes nothing', async () => {
  const { getState } = createViewerStore({ selection: { a: [1, 2] } });
  const before = getState();
  expect(() => before.select('a', [1], 'subtract')).toThrow('not "subtract"');
  expect(() => before.setTool({ name: 'laso' })).toThrow('not "laso"');
  expect(() => before.setTool({ brushRadius: NaN })).toThrow('brushRadius');
  expect(getState()).toBe(before);
  await expect(before.expandSelection('residues')).rejects.toThrow('not "residues"');
});

test('a tool is busy from its call on, while its code still loads', async () => {
  const { getState } = createViewerStore();
  const done = getState().selectAll();
  expect(getState().busy).toBe(true);
  await done;
  expect(getState().busy).toBe(false);
});

test.each([
  { normal: [0, 0, 0], constant: 1 },
  { normal: [1, 0, 0], constant: NaN },
])('a plane that would spoil a saved state is refused: %o', (plane) => {
  const { getState } = createViewerStore();
  expect(() => getState().setClipPlanes([plane])).toThrow(RangeError);
  expect(() => getState().restore(getState().save())).not.toThrow();
});
