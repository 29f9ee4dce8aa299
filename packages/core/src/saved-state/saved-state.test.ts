import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../testing/solids.ts';
import { IndexSet } from '../selection/index-set.ts';
import { createViewerStore } from '../store/create-viewer-store.ts';

const fixture = () =>
  JSON.parse(readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8'));

function throughJson(set) {
  const text = JSON.stringify(
    createViewerStore({ selection: { a: set } })
      .getState()
      .save(),
  );
  const store = createViewerStore();
  store.getState().restore(JSON.parse(text));
  return { length: text.length, restored: store.getState().selection.a ?? IndexSet.empty };
}

test('a version 1 state is in the store at once, before any model has loaded', () => {
  const { getState } = createViewerStore();
  const saved = fixture();
  getState().restore(saved);
  const { camera, lights, clipPlanes, measurements, selection, labels } = getState();
  expect(saved).toMatchObject({ camera, lights, clipPlanes, measurements });
  expect([...selection.part]).toEqual([2, 3, 4, 300]);
  expect([...selection.grain]).toEqual([0, 2, 4, 6, 8]);
  expect(labels.map((it) => [it.name, [...it.members.part]])).toEqual([['weld', range(10, 14)]]);
});

test('saving what was restored gives the same JSON, with the marks set aside', () => {
  const { getState } = createViewerStore();
  getState().restore(fixture());
  expect(getState().save()).toStrictEqual(fixture());
});

test('the marks that a restore replaces come back with one undo', () => {
  const { getState } = createViewerStore({ selection: { other: [5] } });
  getState().restore(fixture());
  expect(getState().selection.other.size).toBe(0);
  getState().undo();
  expect([[...getState().selection.other], getState().labels]).toEqual([[5], []]);
});

test('any set of indices survives', async () => {
  const run = fc.tuple(fc.nat(200_000), fc.oneof(fc.nat(3), fc.nat(200), fc.constant(70_000)));
  const survives = (runs) => {
    const set = IndexSet.from(runs.flatMap(([start, length]) => range(start, start + length)));
    return throughJson(set).restored.equals(set);
  };
  await fc.assert(fc.property(fc.array(run, { maxLength: 6 }), survives), { seed: 4, numRuns: 60 });
  for (const end of [31, 32, 33, 65_536]) expect(survives([[0, end]])).toBe(true);
});

test('fifty million in a run take a few bytes, and scattered ones about a bit each', () => {
  const run = IndexSet.all(50_000_000).difference(IndexSet.from([123]));
  const noise = IndexSet.fromBits(new Uint32Array(100_000).map((_, n) => Math.imul(n, 0x9e3779b9)));
  const [few, many] = [throughJson(run), throughJson(noise)];
  expect(few.length).toBeLessThan(1000);
  expect(many.length).toBeLessThan(1000 + 3_200_000 / 6);
  expect([few.restored.equals(run), many.restored.equals(noise)]).toEqual([true, true]);
});

describe('an invalid state is refused whole', () => {
  const everything = { runs: btoa('\x00\x80\x80\x80\x80\x01') };
  const FAULTS = {
    'version: this release reads version 1, not 2': (it) => (it.version = 2),
    'camera.fov': (it) => (it.camera.fov = 0),
    'camera.position.1': (it) => (it.camera.position[1] = null),
    'lights.0.type': (it) => (it.lights[0].type = 'spot'),
    'clipPlanes.0.normal': (it) => (it.clipPlanes[0].normal = [0, 0, 0]),
    'clipPlanes: ': (it) => (it.clipPlanes = Array(9).fill(it.clipPlanes[0])),
    'models.1.selection': (it) => (it.models[1].selection.runs = '*'),
    'cut short': (it) => (it.models[1].selection.runs = btoa('\x02\x83')),
    'an index past': (it) => (it.models[1].selection.runs = btoa('\xff\xff\xff\xff\x0f\x01')),
    'the same id': (it) => (it.models[1].id = 'grain'),
    'cannot be an id': (it) => (it.models[1].id = '__proto__'),
    'labels.0.color': (it) => (it.labels[0].color = 'url(picture.png)'),
    'measurements.1.anchors': (it) => (it.measurements[1].anchors.length = 1),
    'setAside.0.fingerprint': (it) => delete it.setAside[0].fingerprint,
    'more than 512 MiB': (it) =>
      (it.labels = range(0, 255).map((n) => ({
        name: `${n}`,
        color: 'red',
        members: { a: everything },
      }))),
  };

  test.each(Object.entries(FAULTS))('and the error says "%s"', (words, spoil) => {
    const { getState } = createViewerStore({ selection: { part: [1] } });
    const [before, savedBefore, saved] = [getState(), getState().save(), fixture()];
    spoil(saved);
    expect(() => before.restore(saved)).toThrow(words);
    expect(getState()).toBe(before);
    expect(getState().save()).toEqual(savedBefore);
  });

  test.each([null, undefined, 7, '{"version":1}', [[]]])('also when it is %j', (saved) => {
    expect(() => createViewerStore().getState().restore(saved)).toThrow('was refused');
  });
});
