import { render } from '@testing-library/react';
import { Canvas } from '@react-three/fiber';
import { AtomCloud, createViewerStore, PickableMesh, ViewerProvider } from 'facetry';
import { describe, expect, test, vi } from 'vitest';
import { click, drag, input, nextFrame } from '../../../../testing/input.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { countDifferences, readPixels } from '../../../../testing/pixels.ts';
import { FRONT, onScreen, SQUARE, THREE_ATOMS } from '../../../../testing/shapes.ts';

const NOWHERE = onScreen(3.5, 2.7);
const selected = (store, id = 'it') => [...store.getState().selection[id]];

describe.each([
  { kind: 'face', Model: PickableMesh, data: SQUARE, spots: [onScreen(1, -1), onScreen(-1, 1)] },
  { kind: 'atom', Model: AtomCloud, data: THREE_ATOMS, spots: [onScreen(-2, 0), onScreen(0, 0)] },
])('with each $kind', ({ kind, Model, data, spots }) => {
  const mount = (props = {}) =>
    mountViewer(<Model id="it" data={data} {...props} />, { defaultCamera: FRONT });

  test('a click selects, Shift adds, Ctrl and Cmd toggle, and a click on nothing clears', async () => {
    const onPick = vi.fn();
    const { store } = await mount({ onPick });
    const steps = [
      [spots[0], undefined, [0]],
      [spots[1], undefined, [1]],
      [spots[0], 'Shift', [0, 1]],
      [spots[1], 'Control', [0]],
      [spots[1], 'Meta', [0, 1]],
      [NOWHERE, 'Shift', [0, 1]],
      [NOWHERE, undefined, []],
    ];
    for (const [spot, key, expected] of steps) {
      await click(spot, key);
      expect(selected(store)).toEqual(expected);
    }
    expect(onPick).toHaveBeenCalledTimes(5);
    expect(onPick.mock.calls[1][0]).toMatchObject({ objectId: 'it', kind, index: 1 });
    store.getState().undo();
    expect(selected(store)).toEqual([0, 1]);
  });

  test('a drag is not a click, even one that returns to its start', async () => {
    const { store } = await mount({ defaultSelection: [1] });
    await drag([spots[0], NOWHERE, spots[0]]);
    expect(selected(store)).toEqual([1]);
  });

  test('hover lights up one element, reports each change once, and leaves no trace', async () => {
    const onHover = vi.fn();
    await input({ move: [400, 400] });
    const { store, pixels } = await mount({ onHover });
    const plain = pixels();
    await input({ move: spots[0] }, { move: [spots[0][0] + 2, spots[0][1]] });
    await nextFrame();
    expect(store.getState().hover).toMatchObject({ kind, index: 0 });
    expect(pixels().at(...spots[0])).not.toEqual(plain.at(...spots[0]));
    expect(pixels().at(...spots[1])).toEqual(plain.at(...spots[1]));
    await input({ move: [400, 400] });
    await nextFrame();
    expect(onHover.mock.calls.map(([hit]) => hit?.index)).toEqual([0, undefined]);
    expect(countDifferences(pixels(), plain)).toBe(0);
  });

  test('a parent that controls the selection can refuse a click, or pass it back', async () => {
    const onSelectionChange = vi.fn();
    const { store, update } = await mount({ selection: [1], onSelectionChange });
    await click(spots[0]);
    expect(selected(store)).toEqual([1]);
    const [wanted] = onSelectionChange.mock.lastCall;
    await update(<Model id="it" data={data} selection={wanted} />);
    expect(selected(store)).toEqual([0]);
  });

  test('a selection shows in the next frame and is announced', async () => {
    await input({ move: [400, 400] });
    const { store, pixels } = await mount();
    const plain = pixels();
    store.getState().select('it', [1]);
    await nextFrame();
    expect(pixels().at(...spots[1])).not.toEqual(plain.at(...spots[1]));
    await expect
      .poll(() => document.querySelector('[aria-live]').textContent)
      .toMatch(/ 1 selected/);
  });

  test('a plain child in front takes the place of a pick', async () => {
    const { viewer } = await mountViewer(
      <>
        <Model data={data} />
        <mesh position={[-5, 0, 1]}>
          <planeGeometry args={[9.6, 10]} />
        </mesh>
      </>,
      { defaultCamera: FRONT },
    );
    expect(viewer.pick(...onScreen(-1.8, 0))).toBeNull();
    expect(viewer.pick(...onScreen(1.8, 0))).toMatchObject({ kind });
  });

  test('a plain fiber canvas shows it under its own light, and takes hover and clicks', async () => {
    const store = createViewerStore();
    const onLoad = vi.fn();
    const onClick = vi.fn();
    const { container } = render(
      <ViewerProvider store={store}>
        <Canvas
          camera={{ position: [0, 0, 3], fov: 90 }}
          frameloop="demand"
          gl={{ preserveDrawingBuffer: true }}
          style={{ width: 200, height: 150 }}
        >
          <ambientLight color="red" intensity={Math.PI} />
          <group onClick={onClick}>
            <Model id="it" data={data} onLoad={onLoad} />
          </group>
        </Canvas>
      </ViewerProvider>,
    );
    await expect.poll(() => onLoad).toHaveBeenCalledOnce();
    const [red, green] = readPixels(container.querySelector('canvas')).at(...spots[0]);
    expect([red > 50, green]).toEqual([true, 0]);
    await click(spots[1]);
    expect(selected(store)).toEqual([1]);
    expect(store.getState().hover.index).toBe(1);
    expect(onClick).toHaveBeenCalledOnce();
  });
});

test('a plain fiber canvas that takes its events from another element still takes clicks', async () => {
  const [onLoad, onPick] = [vi.fn(), vi.fn()];
  render(
    <Canvas
      eventSource={document.body}
      camera={{ position: [0, 0, 3], fov: 90 }}
      style={{ width: 200, height: 150 }}
    >
      <PickableMesh data={SQUARE} onLoad={onLoad} onPick={onPick} />
    </Canvas>,
  );
  await expect.poll(() => onLoad).toHaveBeenCalledOnce();
  await click(onScreen(-1, 1));
  expect(onPick.mock.calls.map(([hit]) => hit.index)).toEqual([1]);
});
