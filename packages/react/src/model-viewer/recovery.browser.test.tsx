import { Canvas } from '@react-three/fiber';
import { render, screen } from '@testing-library/react';
import { AtomCloud, createViewerStore, ModelViewer, PickableMesh } from 'facetry';
import { Activity, createRef, useImperativeHandle, useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { readPixels } from '../../../../testing/pixels.ts';
import { FRONT, SQUARE, stripStl, THREE_ATOMS } from '../../../../testing/shapes.ts';
import { linksOf } from '../../../core/src/store/links.ts';

const SIZE = { width: 200, height: 150 };

test('a child that throws while it is drawn gives onError, and nothing waits for ever', async () => {
  const failure = new Error('No paint.');
  const fail = () => {
    throw failure;
  };
  const onLoad = vi.fn();
  const model = <PickableMesh key="model" data={SQUARE} onLoad={onLoad} />;
  const thrower = (
    <mesh key="thrower" onBeforeRender={fail}>
      <boxGeometry />
    </mesh>
  );
  const { errors, update, pixels } = await mountViewer([model, thrower], { defaultCamera: FRONT });
  expect(errors).toEqual([failure]);
  expect(onLoad).toHaveBeenCalledOnce();
  await update([model]);
  expect(pixels().at(100, 75)[0]).toBeGreaterThan(0);
});

test('a model that threw for a bad prop comes back once the prop is mended', async () => {
  // fiber passes what a boundary has caught to the page's error event too.
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const swallow = (event) => event.preventDefault();
  addEventListener('error', swallow);
  onTestFinished(() => {
    removeEventListener('error', swallow);
    logged.mockRestore();
  });
  const atoms = (row) => <AtomCloud id="atoms" data={THREE_ATOMS} selection={[row]} />;
  const { store, errors, update } = await mountViewer(atoms(-1));
  await update(atoms(-1));
  expect(errors).toHaveLength(1);
  await update(atoms(1));
  await expect.poll(() => store.getState().objects.atoms?.status).toBe('ready');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a second viewer of a model that closes in mid-load leaves the entry as it was', async () => {
  const { store } = await mountViewer(null, { src: stripStl(3) });
  const entry = store.getState().objects.model;
  const stalled = vi.spyOn(window, 'fetch').mockReturnValue(new Promise(() => {}));
  onTestFinished(() => stalled.mockRestore());
  const second = render(<ModelViewer store={store} src="/strip.stl" style={SIZE} />);
  await expect.poll(() => store.getState().objects.model.status).toBe('loading');
  second.unmount();
  await expect.poll(() => store.getState().objects.model).toEqual(entry);
});

test('a model that takes over an id inherits neither the props nor the facts of the last', async () => {
  const { store, update } = await mountViewer(
    <PickableMesh id="it" src={stripStl(2)} position={[9, 0, 0]} defaultScale={2} />,
  );
  const atoms = <AtomCloud id="it" data={THREE_ATOMS} defaultScale={3} />;
  await update(atoms);
  const fresh = await mountViewer(atoms);
  expect(store.getState().objects.it).toEqual(fresh.store.getState().objects.it);
});

test('whenSettled waits for a change of React state that was made just before', async () => {
  const [viewer, show, store] = [createRef(), createRef(), createViewerStore()];
  function App() {
    const [src, setSrc] = useState(null);
    useImperativeHandle(show, () => setSrc);
    return <ModelViewer ref={viewer} store={store} src={src} style={SIZE} background="black" />;
  }
  const { container } = render(<App />);
  await viewer.current.whenSettled();
  show.current(stripStl(1));
  await viewer.current.whenSettled();
  expect(store.getState().objects.model?.status).toBe('ready');
  const { data } = readPixels(container.querySelector('canvas'));
  expect(data.some((value, i) => i % 4 < 3 && value > 0)).toBe(true);
});

test('in a plain canvas, a failure that no onError takes goes to the console', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const onError = vi.fn();
  render(
    <Canvas style={SIZE} frameloop="demand">
      <PickableMesh src={new File([], 'heard.stl')} onError={onError} />
      <PickableMesh src={new File([], 'unheard.stl')} />
    </Canvas>,
  );
  await expect.poll(() => onError.mock.calls.length + logged.mock.calls.length).toBe(2);
  expect(logged.mock.lastCall[0].message).toContain('unheard.stl');
});

test('a viewer that <Activity> hides comes back with its camera, selection and settings', async () => {
  const [store, ref, file] = [createViewerStore(), createRef(), stripStl(3)];
  const tab = (mode) => (
    <Activity mode={mode}>
      <ModelViewer ref={ref} store={store} style={SIZE}>
        <PickableMesh id="it" src={file} defaultWireframe position={null} />
      </ModelViewer>
    </Activity>
  );
  const { rerender } = render(tab('visible'));
  await ref.current.whenSettled();
  const { select, setCamera, setObject } = store.getState();
  const settings = { wireframe: false, cull: 'back', unit: 'in' };
  select('it', [1]);
  setCamera({ position: [1, 2, 9] });
  setObject('it', settings);
  rerender(tab('hidden'));
  await expect.poll(() => store.getState().objects).toEqual({});
  rerender(tab('visible'));
  await expect.poll(() => store.getState().objects.it?.status).toBe('ready');
  const { objects, selection, camera } = store.getState();
  expect(objects.it).toMatchObject(settings);
  expect([[...selection.it], camera.position]).toEqual([[1], [1, 2, 9]]);
});

test('the last child leaves the canvas, even if its picture is shown again as it goes', async () => {
  const box = (
    <mesh name="box">
      <boxGeometry />
      <meshBasicMaterial color="red" />
    </mesh>
  );
  const { store, viewer, pixels } = await mountViewer(box, { defaultCamera: FRONT });
  expect(pixels().at(100, 75)).toEqual([255, 0, 0, 255]);
  const [own] = linksOf(store).viewers;
  own.scene.getObjectByName('box').visible = false;
  // As refining does, until the frame that fiber has been asked for.
  own.subject.present();
  own.invalidate();
  await viewer.whenSettled();
  expect(pixels().at(100, 75)).toEqual([0, 0, 0, 255]);
});

test('a first model whose scale is not finite yet is framed once it is', async () => {
  const scaled = (scale) => (
    <group scale={scale}>
      <PickableMesh data={SQUARE} />
    </group>
  );
  const { pixels, update } = await mountViewer(scaled(Infinity));
  await update(scaled(100));
  expect(pixels().at(100, 75)).not.toEqual([0, 0, 0, 255]);
  expect(pixels().at(2, 2)).toEqual([0, 0, 0, 255]);
});
