import { render } from '@testing-library/react';
import { createViewerStore, DEFAULT_LIGHTS, Light, PickableMesh, ViewerProvider } from 'facetry';
import { Activity, StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { dragWith, mountAtoms, mountFront, near, swipe } from '../../../../testing/camera.tsx';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { countDifferences, readPixels } from '../../../../testing/pixels.ts';
import { onScreen, SQUARE } from '../../../../testing/shapes.ts';

const MATTE = { ambient: 'white', diffuse: 'white', specular: 'black' };
const toByte = (linear) => 255 * (1.055 * linear ** (1 / 2.4) - 0.055);

function declare(children) {
  const store = createViewerStore();
  const wrap = (content) => (
    <StrictMode>
      <ViewerProvider store={store}>{content}</ViewerProvider>
    </StrictMode>
  );
  const { rerender } = render(wrap(children));
  return { store, lights: () => store.getState().lights, update: (next) => rerender(wrap(next)) };
}

test('lights replace the default ones, which return when the last has gone', () => {
  const lamp = <Light key="a" id="lamp" type="point" position={[1, 2, 3]} />;
  const { lights, update } = declare([
    lamp,
    <Light key="b" type="directional" direction={[0, -1, 0]} />,
  ]);
  expect(lights()).toEqual([
    { id: 'lamp', type: 'point', position: [1, 2, 3] },
    { id: 'light 1', type: 'directional', direction: [0, -1, 0] },
  ]);
  update([lamp]);
  expect(lights().map(({ id }) => id)).toEqual(['lamp']);
  update(null);
  expect(lights()).toBe(DEFAULT_LIGHTS);
});

test("equal inline props write nothing, and a changed prop leaves a panel's edit alone", () => {
  const onChange = vi.fn();
  const lamp = (more) => <Light type="point" position={[1, 2, 3]} onChange={onChange} {...more} />;
  const { store, lights, update } = declare(lamp({ diffuse: [1, 0, 0] }));
  store.getState().setLight(0, { position: [4, 5, 6] });
  const edited = lights();
  update(lamp({ diffuse: [1, 0, 0] }));
  expect(lights()).toBe(edited);
  update(lamp({ ambient: 'blue' }));
  expect(lights()).toEqual([
    { id: 'light 1', type: 'point', position: [4, 5, 6], ambient: 'blue' },
  ]);
  expect(onChange.mock.calls).toEqual([[edited[0]]]);
});

test("a panel's edit outlasts being hidden by <Activity>", () => {
  const tab = (mode, diffuse) => (
    <Activity mode={mode}>
      <Light type="point" position={[1, 2, 3]} diffuse={diffuse} />
    </Activity>
  );
  const { store, lights, update } = declare(tab('visible', 'red'));
  store.getState().setLight(0, { position: [4, 5, 6] });
  update(tab('hidden', 'red'));
  expect(lights()).toBe(DEFAULT_LIGHTS);
  update(tab('visible', 'blue'));
  expect(lights()).toEqual([
    { id: 'light 1', type: 'point', position: [4, 5, 6], diffuse: 'blue' },
  ]);
});

test('a light without a place is refused, and nothing changes', () => {
  const { getState } = createViewerStore();
  expect(() => getState().setLights([{ type: 'point' }])).toThrow('needs a position');
  expect(() => getState().setLight('sun', {})).toThrow('no light "sun"');
  expect(getState().lights).toBe(DEFAULT_LIGHTS);
});

test('our models and plain children take the same light, with falloff, and compile nothing', async () => {
  const { store, viewer, pixels } = await mountFront(
    <>
      <Light type="point" position={[0, 0, 2]} />
      <PickableMesh data={SQUARE} material={MATTE} position={[-2, 0, 0]} />
      <mesh position={[2, 0, 0]}>
        <planeGeometry args={[4, 4]} />
        <meshLambertMaterial />
      </mesh>
    </>,
  );
  const { compiles, bufferUploads } = await glCallsDuring(async () => {
    for (const [linear, quadratic] of [
      [0, 0],
      [0.35, 0.44],
      [0.09, 0.032],
    ]) {
      const lit = {
        ambient: [0.05, 0, 0],
        diffuse: [0.9, 0, 0],
        attenuation: { linear, quadratic },
      };
      store.getState().setLight(0, lit);
      await viewer.whenSettled();
      for (const x of [0.5, 2.1, 3.7]) {
        const d = Math.hypot(x, 2);
        const wanted = toByte(0.05 + (0.9 * (2 / d)) / (1 + linear * d + quadratic * d * d));
        const reds = [-x, x].map((place) => pixels().at(...onScreen(place, 0))[0]);
        expect(reds).toEqual(near([wanted, wanted], 2));
      }
    }
  });
  expect([compiles.length, bufferUploads.length]).toEqual([0, 0]);
});

test('a light in camera space follows the camera, and one in the world stays', async () => {
  const { store, viewer, pixels } = await mountFront(
    <PickableMesh data={SQUARE} material={MATTE} />,
  );
  store.getState().setCamera({ position: [0, 0, -3] });
  for (const [space, red] of [
    ['camera', 255],
    ['world', 0],
  ]) {
    store.getState().setLights([{ type: 'directional', direction: [0, 0, -1], space }]);
    await viewer.whenSettled();
    expect(pixels().at(90, 70)[0]).toBe(red);
  }
});

test("a marker has its light's colour, and dragging it moves the light alone", async () => {
  const lamp = <Light key="l" type="point" position={[0, 2, 0]} diffuse="lime" marker />;
  const { store, camera, pixels } = await mountAtoms({}, lamp);
  const before = camera();
  expect(pixels().at(...onScreen(0, 2))[1]).toBeGreaterThan(200);
  await dragWith('left', [102, 26], [152, 101]);
  expect(store.getState().lights[0].position).toEqual(near([2, -1, 0]));
  await swipe([onScreen(2, -1)], [onScreen(2, 2)]);
  expect(store.getState().lights[0].position).toEqual(near([2, 2, 0]));
  expect([camera(), store.getState().selection.it.size]).toEqual([before, 0]);
  store.getState().setLight(0, { position: [0, 0, -5] });
  await dragWith('left', [100, 75], [130, 75]);
  expect(store.getState().lights[0].position).toEqual([0, 0, -5]);
  expect(camera().position[0]).toBeLessThan(-1);
});

test('a far marker shows, but changes neither the planes nor a screenshot', async () => {
  const { store, viewer, pixels } = await mountAtoms(
    {},
    <Light key="l" type="point" position={[0, 1e6, -2e6]} />,
  );
  const [matrices, plain] = [viewer.getMatrices(), pixels()];
  store.getState().setLight(0, { marker: true });
  await viewer.whenSettled();
  expect(countDifferences(pixels(), plain)).toSatisfy((count) => count > 150 && count < 600);
  expect(viewer.getMatrices()).toEqual(matrices);
  const screenshot = readPixels(await createImageBitmap(await viewer.screenshot()));
  expect(countDifferences(screenshot, plain, 2)).toBe(0);
});
