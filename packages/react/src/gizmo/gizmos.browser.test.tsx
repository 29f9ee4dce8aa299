import { PivotControls } from '@react-three/drei/web/pivotControls/index.js';
import { render, screen } from '@testing-library/react';
import { createViewerStore, ModelViewer, PickableMesh, TransformGizmo } from 'facetry';
import { createRef, StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { dragWith, mountAtoms, mountFront, near, pause } from '../../../../testing/camera.tsx';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { click, drag } from '../../../../testing/input.ts';
import { FRONT, SQUARE } from '../../../../testing/shapes.ts';

/** Its centre is at (10, 0, 0), away from the origin that it turns about. */
const AWAY = { ...SQUARE, positions: SQUARE.positions.map((it, i) => (i % 3 ? it : it + 10)) };

function mountGizmo(modes, props) {
  return mountFront(
    <>
      <PickableMesh id="it" data={AWAY} defaultPosition={[-10, 0, 0]} {...props} />
      <TransformGizmo objectId="it" modes={modes} size={50} />
    </>,
    { defaultCamera: { ...FRONT, projection: 'orthographic' } },
  );
}

test("dragging drei's PivotControls neither orbits nor selects", async () => {
  const onDrag = vi.fn();
  const { store, camera, viewer } = await mountFront(
    <PivotControls scale={2} depthTest={false} onDrag={onDrag}>
      <PickableMesh id="it" data={SQUARE} />
    </PivotControls>,
  );
  const before = camera();
  await click([146, 75]);
  await dragWith('left', [146, 75], [171, 75]);
  await viewer.whenSettled();
  expect(onDrag.mock.lastCall[0].elements[12]).toBeCloseTo(1, 1);
  expect(viewer.pick(170, 100)?.objectId).toBe('it');
  expect([camera(), store.getState().selection.it.size]).toEqual([before, 0]);
  await dragWith('left', [20, 140], [50, 140]);
  expect(camera().position[0]).toBeLessThan(-1);
});

test('an arrow moves the model through the store, and the handles follow and then rest', async () => {
  const { store, camera, viewer } = await mountGizmo(['move']);
  const before = camera();
  await dragWith('left', [140, 75], [165, 80]);
  await viewer.whenSettled();
  await dragWith('left', [125, 35], [125, 60]);
  await viewer.whenSettled();
  const { position, rotation, scale } = store.getState().objects.it;
  expect([position, rotation, scale]).toEqual([near([-9, -1, 0]), undefined, undefined]);
  expect([camera(), store.getState().selection.it.size]).toEqual([before, 0]);
  expect((await glCallsDuring(() => pause(300))).draws).toEqual([]);
});

test('an arc turns the model about its centre', async () => {
  const { store } = await mountGizmo(['turn']);
  await dragWith('left', [123, 52], [77, 52]);
  const { position, rotation } = store.getState().objects.it;
  expect([position, rotation]).toEqual([near([0, -10, 0], 0.3), near([0, 0, Math.PI / 2], 0.03)]);
});

test('a ball stretches one axis about the centre, or all with Shift, and a mirror stays a mirror', async () => {
  const { store, viewer } = await mountGizmo(['scale'], { defaultScale: [1, -1, 1] });
  await dragWith('left', [160, 75], [185, 75]);
  const { position, scale } = store.getState().objects.it;
  expect(scale[0]).toBeGreaterThan(1.2);
  expect([scale.slice(1), position]).toEqual([near([-1, 1]), near([-10 * scale[0], 0, 0])]);
  await viewer.whenSettled();
  await drag(
    [
      [160, 75],
      [135, 75],
    ],
    'Shift',
  );
  const shrunk = store.getState().objects.it.scale;
  expect(shrunk[2]).toBeLessThan(0.8);
  expect(shrunk).toEqual(near(scale.map((it) => it * shrunk[2])));
});

test('under StrictMode, handles inside a tiny model move it, and the camera still orbits', async () => {
  const camera = { ...FRONT, position: [0, 0, 3e-6], projection: 'orthographic' };
  const [store, ref] = [createViewerStore({ camera }), createRef()];
  render(
    <StrictMode>
      <ModelViewer ref={ref} store={store} style={{ width: 200, height: 150 }}>
        <PickableMesh id="it" data={SQUARE} scale={1e-6}>
          <TransformGizmo objectId="it" modes={['move']} size={50} />
        </PickableMesh>
      </ModelViewer>
    </StrictMode>,
  );
  await ref.current.whenSettled();
  await dragWith('left', [140, 75], [165, 75]);
  expect(store.getState().objects.it.position).toEqual(near([1e-6, 0, 0], 1e-8));
  await dragWith('left', [20, 140], [50, 140]);
  expect(store.getState().camera.position[0]).toBeLessThan(-1e-6);
});

test('where a prop controls the position, a drag only asks', async () => {
  const onPositionChange = vi.fn();
  const { store } = await mountGizmo(['move'], { position: [-10, 0, 0], onPositionChange });
  await dragWith('left', [140, 75], [165, 75]);
  expect(onPositionChange).toHaveBeenLastCalledWith(near([-9, 0, 0]));
  expect(store.getState().objects.it.position).toEqual([-10, 0, 0]);
});

test('the orientation gizmo follows the camera, and a click looks along its axis', async () => {
  const { viewer, camera, store } = await mountAtoms({ orientationGizmo: true });
  const centreOf = async (axis) => {
    const button = await screen.findByRole(
      'button',
      { name: `View from ${axis}` },
      { timeout: 30_000 },
    );
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const middle = await centreOf('+Z');
  store.getState().select('it', [1]);
  await click(await centreOf('+X'));
  await viewer.whenSettled();
  expect([camera().position, await centreOf('+X')]).toEqual([near([3, 0, 0]), near(middle)]);
  await click(middle);
  await viewer.whenSettled();
  expect(camera().position).toEqual(near([-3, 0, 0]));
  expect(store.getState().selection.it.size).toBe(1);
});
