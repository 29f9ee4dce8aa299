import { Canvas } from '@react-three/fiber';
import { render, screen } from '@testing-library/react';
import { Annotation, AtomCloud, ModelViewer, PickableMesh, useViewer } from 'facetry';
import { createContext, StrictMode, use, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { click } from '../../../../testing/input.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { FRONT, onScreen, THREE_ATOMS } from '../../../../testing/shapes.ts';
import { cube } from '../../../../testing/solids.ts';

const defaultCamera = { ...FRONT, projection: 'orthographic' };
const CUBE = cube();
const near = (point) => point.map((value) => expect.closeTo(value, 0));

function pinOf(text) {
  const pin = screen.getByText(text).closest('[style*="transition"]');
  const { x, y } = pin.getBoundingClientRect();
  return pin.style.display === 'none' ? null : { at: [x, y], opacity: +pin.style.opacity };
}

test('an annotation follows its face, and fades when that turns away or is cut off', async () => {
  const { store } = await mountViewer(
    <PickableMesh id="a" data={CUBE}>
      <Annotation index={8}>face</Annotation>
      <Annotation point={[0.5, 0.5, -1]}>back</Annotation>
    </PickableMesh>,
    { defaultCamera },
  );
  await expect.poll(() => pinOf('face')).toEqual({ at: near(onScreen(-1 / 3, 1 / 3)), opacity: 1 });
  expect(pinOf('back').opacity).toBe(0.2);
  store.getState().setObject('a', { position: [1, 0, 0], rotation: [0, Math.PI, 0] });
  await expect
    .poll(() => pinOf('face'))
    .toEqual({ at: near(onScreen(4 / 3, 1 / 3)), opacity: 0.2 });
  expect(pinOf('back').opacity).toBe(1);
  store.getState().setClipPlanes([{ normal: [0, -1, 0], constant: 0 }]);
  await expect.poll(() => pinOf('back').opacity).toBe(0.2);
  store.getState().setObject('a', { visible: false });
  await expect.poll(() => pinOf('face')).toBeNull();
});

test('an annotation names a model by id, follows a moved atom, and hides without one', async () => {
  const { store } = await mountViewer(
    <>
      <AtomCloud id="a" data={THREE_ATOMS} />
      <Annotation object="a" index={2}>
        atom
      </Annotation>
      <Annotation object="a" index={3}>
        absent
      </Annotation>
      <Annotation point={[0, 2, 0]}>free</Annotation>
    </>,
    { defaultCamera },
  );
  await expect.poll(() => pinOf('atom')).toEqual({ at: near(onScreen(2, 0)), opacity: 1 });
  expect([pinOf('absent'), pinOf('free').at]).toEqual([null, near(onScreen(0, 2))]);
  store
    .getState()
    .getModel('a')
    .setPositions(Float32Array.of(-2, 0, 0, 0, 0, 0, -2, 0, -2));
  await expect.poll(() => pinOf('atom')).toEqual({ at: near(onScreen(-2, 0)), opacity: 0.2 });
});

test('an atom whose centre is covered counts as showing while its edge does, and a filtered one does not', async () => {
  const data = { positions: Float32Array.of(0, 0, 0, 0.6, 0, 1) };
  const { store } = await mountViewer(
    <AtomCloud id="a" data={data} radius={1}>
      <Annotation index={0}>behind</Annotation>
    </AtomCloud>,
    { defaultCamera },
  );
  await expect.poll(() => pinOf('behind').opacity).toBe(1);
  store.getState().setObject('a', { filter: 'index == 1' });
  await expect.poll(() => pinOf('behind').opacity).toBe(0.2);
});

test('its content keeps context and state, takes clicks from the viewer, and goes on unmount', async () => {
  const [Outer, Inner] = [createContext('none'), createContext('none')];
  function Content() {
    const [clicks, setClicks] = useState(0);
    const size = useViewer(({ selection }) => selection.a?.size);
    return (
      <button onClick={() => setClicks(clicks + 1)}>
        {[use(Outer), use(Inner), size, clicks].join()}
      </button>
    );
  }
  const app = (outer, inner) => (
    <StrictMode>
      <Outer value={outer}>
        <ModelViewer style={{ width: 200, height: 150 }} defaultCamera={defaultCamera}>
          <PickableMesh id="a" data={CUBE} defaultSelection={[1, 2]}>
            <Inner value={inner}>
              <Annotation point={[0, -1, 1]}>
                <Content />
              </Annotation>
            </Inner>
          </PickableMesh>
        </ModelViewer>
      </Outer>
    </StrictMode>
  );
  const complaints = vi.spyOn(console, 'error');
  const { rerender, unmount } = render(app('a', 'b'));
  const button = await screen.findByRole('button', { name: 'a,b,2,0' }, { timeout: 30_000 });
  const { x, y } = button.getBoundingClientRect();
  await click([x + 5, y + 5]);
  rerender(app('c', 'd'));
  await expect.poll(() => button.textContent).toBe('c,d,2,1');
  unmount();
  await expect.poll(() => button.isConnected).toBe(false);
  expect(complaints).not.toHaveBeenCalled();
  complaints.mockRestore();
});

test('it works in a plain fiber canvas', async () => {
  render(
    <Canvas
      style={{ width: 200, height: 150 }}
      camera={{ position: [0, 0, 3], fov: 90 }}
      frameloop="demand"
    >
      <AtomCloud data={THREE_ATOMS}>
        <Annotation index={0}>first</Annotation>
      </AtomCloud>
    </Canvas>,
  );
  await expect.poll(() => pinOf('first')).toEqual({ at: near(onScreen(-2, 0)), opacity: 1 });
});
