import { OrbitControls } from '@react-three/drei/core/OrbitControls.js';
import { AtomCloud, createViewerStore, linkCameras, PickableMesh } from 'facetry';
import { expect, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { dragWith, mountAtoms, mountFront, near, pause } from '../../../../testing/camera.tsx';
import { input, nextFrame } from '../../../../testing/input.ts';
import { onScreen, stripStl } from '../../../../testing/shapes.ts';

function recordCameras(store) {
  const seen = new Set();
  store.subscribe(({ camera }) => seen.add(camera));
  return seen;
}

test('a move passes through frames between, and one order builds on the last', async () => {
  const { viewer, store, camera } = await mountAtoms();
  const seen = recordCameras(store);
  viewer.setView('right', { fit: false });
  viewer.moveCamera({ zoom: 2 });
  expect(camera().position).toEqual([0, 0, 3]);
  await viewer.whenSettled();
  expect(camera()).toMatchObject({ position: near([3, 0, 0]), zoom: 2 });
  expect(seen.size).toBeGreaterThan(1);
  for (const { position } of seen) expect(Math.hypot(...position)).toBeCloseTo(3, 6);
});

test('setCamera ends a move, unless it changes only the lens', async () => {
  const { viewer, store, camera } = await mountAtoms();
  viewer.setView('left');
  store.getState().setCamera({ position: [0, 0, 7] });
  await viewer.whenSettled();
  expect(camera().position).toEqual([0, 0, 7]);
  viewer.setView('left', { fit: false });
  store.getState().setCamera({ fov: 50 });
  await viewer.whenSettled();
  expect(camera()).toMatchObject({ position: near([-7, 0, 0]), fov: 50 });
});

test('under reduced motion a move is a cut, and the turntable prop stands still', async () => {
  const emulate = (value) =>
    cdp().send('Emulation.setEmulatedMedia', {
      features: [{ name: 'prefers-reduced-motion', value }],
    });
  await emulate('reduce');
  try {
    const { viewer, camera } = await mountAtoms({ turntable: true });
    viewer.setView('back', { fit: false });
    expect(camera().position).toEqual(near([0, 0, -3]));
  } finally {
    await emulate('');
  }
});

test('fit shows everything, and fitSelection the chosen faces of a moved model', async () => {
  const { viewer, store, camera, project } = await mountFront(
    <PickableMesh id="it" src={stripStl(100)} position={[0, 10, 0]} scale={[-2, 1, 1]} />,
  );
  viewer.fit();
  await viewer.whenSettled();
  expect(camera().target).toEqual(near([-100, 10.5, 0.5]));
  expect(project([0, 10, 0])[0]).toSatisfy((x) => x > 150 && x < 200);
  store.getState().select('it', [40, 44]);
  viewer.fitSelection();
  await viewer.whenSettled();
  expect(camera().target).toEqual(near([-85, 10.5, 0.5]));
  expect(project([-80, 10, 0])[0]).toSatisfy((x) => x > 140 && x < 200);
});

test('fitSelection centres on one atom, or on many across blocks of the selection', async () => {
  const positions = new Float32Array(3 * 70_000).map((_, i) => (i % 3 ? 0 : i / 3));
  const { viewer, store, camera } = await mountFront(
    <AtomCloud id="it" data={{ positions }} radius={0.5} />,
  );
  for (const rows of [[123], Array.from({ length: 1001 }, (_, i) => 65_000 + i)]) {
    store.getState().select('it', rows);
    viewer.fitSelection({ animate: false });
    await expect.poll(() => camera().target).toEqual(near([(rows[0] + rows.at(-1)) / 2, 0, 0]));
    expect(camera().position[2]).toBeLessThan(2 * rows.length);
  }
});

test('a double-click makes the surface under it the pivot', async () => {
  const { viewer, camera, project } = await mountAtoms();
  const { point } = viewer.pick(...onScreen(2, 0.2));
  await input({ doubleClick: onScreen(2, 0.2) });
  await viewer.whenSettled();
  expect([camera().target, project(point)]).toEqual([near(point), near([100, 75])]);
});

test('the turntable circles at its speed, also with two viewers, and rests when off', async () => {
  const { store, viewer, camera } = await mountAtoms();
  await mountAtoms({ store });
  const angle = () => (Math.atan2(-camera().position[0], camera().position[2]) * 180) / Math.PI;
  store.getState().setNavigation({ turntable: true, turntableSpeed: 10 });
  await expect.poll(angle).toBeGreaterThan(1);
  await nextFrame();
  const [start, from] = [performance.now(), angle()];
  await pause(1000);
  await nextFrame();
  expect((angle() - from) / (performance.now() - start)).toSatisfy(
    (it) => it > 0.005 && it < 0.015,
  );
  store.getState().setNavigation({ turntable: false });
  await viewer.whenSettled();
  expect(Math.hypot(...camera().position)).toBeCloseTo(3, 6);
});

test('linked viewers fit their first model, z up for an STL, and then move together', async () => {
  const stores = [createViewerStore(), createViewerStore()];
  linkCameras(...stores);
  const [first, second] = await Promise.all(
    stores.map((store) =>
      mountFront(null, { store, defaultCamera: undefined, src: stripStl(2, 50) }),
    ),
  );
  const before = second.camera();
  expect(before).toMatchObject({ target: near([51, 0.5, 0.5]), up: [0, 0, 1] });
  await dragWith('left', [100, 75], [130, 90]);
  expect(second.camera()).not.toEqual(before);
  expect(second.camera()).toBe(first.camera());
});

test("drei's own controls can take over, and the store still tells where the camera is", async () => {
  const { camera, viewer } = await mountAtoms(
    {},
    <OrbitControls key="c" makeDefault enableDamping={false} />,
  );
  await dragWith('left', [100, 75], [115, 75]);
  await viewer.whenSettled();
  const turned = (2 * Math.PI * 15) / 150;
  expect(camera().position).toEqual(near([-3 * Math.sin(turned), 0, 3 * Math.cos(turned)]));
  expect(camera().target).toEqual(near([0, 0, 0]));
});
