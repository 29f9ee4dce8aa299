import { screen } from '@testing-library/react';
import { AtomCloud, createViewerStore, PickableMesh, ReadError } from 'facetry';
import { expect, test, vi } from 'vitest';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { nextFrame } from '../../../../testing/input.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { readPixels } from '../../../../testing/pixels.ts';
import {
  FRONT,
  onScreen,
  SQUARE,
  stripStl,
  THREE_ATOMS,
  WATER_XYZ,
} from '../../../../testing/shapes.ts';

const selected = (store, id = 'model') => [...store.getState().selection[id]];

test.each([
  { kind: 'mesh', count: 2, src: stripStl(2, 5e6) },
  { kind: 'atoms', count: 3, src: new Blob([WATER_XYZ]) },
])(
  'src shows $kind, fitted, drawn and pickable by the time of onLoad',
  async ({ src, ...expected }) => {
    const store = createViewerStore();
    const seen = [];
    const onLoad = (info) => {
      const row = Array.from({ length: 40 }, (_, i) =>
        store
          .getState()
          .getViewer()
          .pick(5 * i, 80),
      );
      const { data } = readPixels(document.querySelector('canvas'));
      seen.push({
        ...info,
        picked: row.some(Boolean),
        drawn: data.some((value, i) => i % 4 < 3 && value > 0),
      });
    };
    const onProgress = vi.fn();
    await mountViewer(null, { store, src, onLoad, onProgress });
    expect(seen).toMatchObject([
      { ...expected, id: 'model', status: 'ready', picked: true, drawn: true },
    ]);
    expect(onProgress.mock.lastCall[0]).toEqual({ loaded: src.size, total: src.size });
  },
);

test.each([
  { code: 'empty', src: new File([], 'bad.stl') },
  { code: 'truncated', src: new File(['5\n\nO 0 0 0\n'], 'bad.xyz') },
  { code: 'malformed', src: new File(['1\n\nO 0 zero 0\n'], 'bad.xyz') },
  { code: 'fetch-failed', src: `blob:${location.origin}/bad.stl` },
])('a bad file gives $code and a message, and the state survives', async ({ code, src }) => {
  const good = stripStl(3);
  const { store, errors, update } = await mountViewer(null, { src: good });
  store.getState().select('model', [2]);
  const { camera } = store.getState();
  await update(null, { src });
  expect(errors).toHaveLength(1);
  expect(errors[0]).toBeInstanceOf(ReadError);
  expect(errors[0].code).toBe(code);
  expect((await screen.findByRole('alert')).textContent).toContain(errors[0].message);
  expect(store.getState().camera).toBe(camera);
  await update(null, { src: good });
  expect(selected(store)).toEqual([2]);
  await expect.poll(() => screen.queryByRole('alert')).toBeNull();
});

test('a file of the other kind names the component to use', async () => {
  const { errors } = await mountViewer(<PickableMesh src={new File([WATER_XYZ], 'water.xyz')} />);
  expect(errors[0].message).toMatch(/water\.xyz.*<AtomCloud>/);
});

test('a failing model and a throwing child leave their siblings running', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const swallow = (event) => event.preventDefault();
  addEventListener('error', swallow);
  function Broken() {
    throw new Error('broken child');
  }
  const onError = vi.fn();
  const good = <PickableMesh key="good" id="good" data={SQUARE} />;
  const { viewer, errors, update } = await mountViewer(
    [
      <AtomCloud key="bad" src={new File([], 'empty.xyz')} onError={onError} />,
      <Broken key="broken" />,
      good,
    ],
    { defaultCamera: FRONT },
  );
  removeEventListener('error', swallow);
  vi.restoreAllMocks();
  expect(errors.map((error) => error.code ?? error.message)).toEqual(['broken child', 'empty']);
  expect(onError).toHaveBeenCalledOnce();
  expect(viewer.pick(...onScreen(1, -1)).objectId).toBe('good');
  await update([good]);
  await expect.poll(() => screen.queryByRole('alert')).toBeNull();
});

test('of sources that change quickly only the last one loads, and the camera goes to it', async () => {
  const onLoad = vi.fn();
  const { store, update } = await mountViewer(null, { src: stripStl(1), onLoad });
  store.getState().setCamera({ position: [9, 9, 9] });
  for (const count of [20_000, 30_000]) {
    void update(null, { src: stripStl(count) });
    await nextFrame();
  }
  onLoad.mockClear();
  await update(null, { src: stripStl(4, 100) });
  expect(onLoad.mock.calls.map(([info]) => info.count)).toEqual([4]);
  expect(store.getState().camera.target[0]).toBeCloseTo(102);
});

test("one model's selection is set aside for another, and comes back with it", async () => {
  const { store, update } = await mountViewer(null, { src: stripStl(3) });
  store.getState().select('model', [1]);
  await update(null, { src: stripStl(3, 7) });
  expect(selected(store)).toEqual([]);
  expect(store.getState().objects.model.warnings.join()).toContain('set aside');
  await update(null, { src: stripStl(3) });
  expect(selected(store)).toEqual([1]);
});

test("one file's unit does not pass to the next, and comes back with it", async () => {
  const mesh = (count) => <PickableMesh id="model" src={stripStl(count)} defaultUnit="mm" />;
  const { store, update } = await mountViewer(mesh(2));
  store.getState().setObject('model', { unit: 'in', wireframe: true });
  await update(mesh(3));
  expect(store.getState().objects.model).toMatchObject({ unit: 'mm', wireframe: true });
  await update(mesh(2));
  expect(store.getState().objects.model.unit).toBe('in');
});

test('a selection given together with a new source is kept', async () => {
  const onSelectionChange = vi.fn();
  const mesh = (src, selection) => (
    <PickableMesh id="model" {...{ src, selection, onSelectionChange }} />
  );
  const { store, update } = await mountViewer(mesh(stripStl(2), [0]));
  await update(mesh(stripStl(5), [4]));
  expect(selected(store)).toEqual([4]);
  expect(onSelectionChange).not.toHaveBeenCalled();
});

test('atoms that grow or shrink keep the camera, and the selection that still exists', async () => {
  const cloud = (positions) => (
    <AtomCloud id="model" data={{ positions }} defaultSelection={[0, 2]} />
  );
  const { store, update } = await mountViewer(cloud(THREE_ATOMS.positions));
  const { camera } = store.getState();
  await update(cloud(new Float32Array([...THREE_ATOMS.positions, 0, 9, 0])));
  expect([store.getState().objects.model.count, selected(store)]).toEqual([4, [0, 2]]);
  await update(cloud(new Float32Array(3)));
  expect(selected(store)).toEqual([0]);
  expect(store.getState().camera).toBe(camera);
});

test('the camera fits atoms that start out as none', async () => {
  const cloud = (...positions) => <AtomCloud data={{ positions: new Float32Array(positions) }} />;
  const { store, errors, update } = await mountViewer(cloud());
  await update(cloud(500, 0, 0));
  expect(errors).toEqual([]);
  expect(store.getState().camera.target[0]).toBeCloseTo(500);
});

test('inline props that are new objects on each render load and draw nothing', async () => {
  const [onLoad, src] = [vi.fn(), stripStl(2)];
  const scene = () => (
    <>
      <PickableMesh
        src={[src]}
        readOptions={{ resolve: async () => src }}
        onLoad={onLoad}
        selection={[1]}
      />
      <AtomCloud
        data={{ ...THREE_ATOMS }}
        material={{ diffuse: [1, 0, 0] }}
        position={[0, 1, 0]}
        onLoad={onLoad}
      />
    </>
  );
  const { update } = await mountViewer(scene());
  const { draws } = await glCallsDuring(() => update(scene(), { defaultCamera: { fov: 30 } }));
  expect(draws).toEqual([]);
  expect(onLoad).toHaveBeenCalledTimes(2);
});

test('a prop controls its setting, a default seeds it, and both report requests', async () => {
  const [onPositionChange, onScaleChange] = [vi.fn(), vi.fn()];
  const { store, update } = await mountViewer(
    <PickableMesh
      id="it"
      data={SQUARE}
      position={[1, 0, 0]}
      defaultScale={2}
      {...{ onPositionChange, onScaleChange }}
    />,
  );
  expect(store.getState().objects.it.scale).toBe(2);
  store.getState().setObject('it', { position: [5, 0, 0], scale: 3 });
  expect(store.getState().objects.it).toMatchObject({ position: [1, 0, 0], scale: 3 });
  expect([onPositionChange.mock.calls, onScaleChange.mock.calls]).toEqual([[[[5, 0, 0]]], [[3]]]);
  await update(null);
  expect(store.getState().objects).toEqual({});
});

test('every visible string can be replaced', async () => {
  const messages = { viewer: 'Vue 3D', failed: 'Échec', error: ({ code }) => `code ${code}` };
  await mountViewer(null, { src: new File([], 'a.stl'), messages });
  expect((await screen.findByRole('alert')).textContent).toBe('Écheccode empty');
  expect(screen.getByLabelText('Vue 3D').tabIndex).toBe(0);
});
