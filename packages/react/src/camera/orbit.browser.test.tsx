import { useFrame } from '@react-three/fiber';
import { AtomCloud } from 'facetry';
import { Profiler } from 'react';
import { Vector3 } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { click, drag, input, nextFrame } from '../../../../testing/input.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { countDifferences } from '../../../../testing/pixels.ts';
import { FRONT, onScreen, THREE_ATOMS } from '../../../../testing/shapes.ts';
import { dragWith, mountAtoms, near, pause, press, swipe } from '../../../../testing/camera.tsx';

afterEach(() => {
  document.body.style.height = '';
  scrollTo(0, 0);
});

test('a drag orbits about the target, commits nothing in React and selects nothing', async () => {
  const onRender = vi.fn();
  const { camera, store, update } = await mountAtoms();
  await update(
    <Profiler id="scene" onRender={onRender}>
      <AtomCloud id="it" data={THREE_ATOMS} />
    </Profiler>,
  );
  onRender.mockClear();
  await dragWith('left', [100, 75], [130, 90]);
  const [x, y, z] = camera().position;
  expect([x < -1, y > 0.5]).toEqual([true, true]);
  expect(Math.hypot(x, y, z)).toBeCloseTo(3, 9);
  expect(camera()).toMatchObject({ target: [0, 0, 0], up: [0, 1, 0] });
  expect(store.getState().selection.it.size).toBe(0);
  expect(onRender).not.toHaveBeenCalled();
});

test('a click, also a shaky one, selects and leaves the camera alone', async () => {
  const { camera, store } = await mountAtoms();
  const before = camera();
  await click(onScreen(2, 0));
  await dragWith('left', [100, 75], [103, 77]);
  expect([...store.getState().selection.it]).toEqual([1]);
  expect(camera()).toBe(before);
});

test('after a drag the viewer comes to rest and asks for no frame', async () => {
  const frames = vi.fn();
  const Counter = () => useFrame(frames);
  const { viewer } = await mountAtoms({}, <Counter />);
  await dragWith('left', [100, 75], [130, 90]);
  await viewer.whenSettled();
  frames.mockClear();
  const { draws } = await glCallsDuring(() => pause(300));
  expect([draws.length, frames.mock.calls.length]).toEqual([0, 0]);
});

test.each([
  { up: [0, 0, 1], size: 1e-7 },
  { up: [1, 2, -3], size: 1e8 },
])('orbiting goes on from any camera that was set: up $up at a scale of $size', async (given) => {
  const { camera, store } = await mountAtoms();
  const position = [given.size, 0, 0];
  store.getState().setCamera({ position, up: given.up });
  await nextFrame();
  expect(camera()).toMatchObject({ position, up: given.up });
  await dragWith('left', [40, 20], [80, 20]);
  const [before, after, up] = [position, camera().position, given.up].map((it) =>
    new Vector3(...it).divideScalar(given.size),
  );
  expect(after.angleTo(up)).toBeCloseTo(before.angleTo(up), 6);
  expect(after.length()).toBeCloseTo(1, 9);
  expect(after.distanceTo(before)).toBeGreaterThan(0.5);
});

test.each(['perspective', 'orthographic'])(
  'in %s view, a pan keeps the model under the pointer',
  async (projection) => {
    const { project } = await mountAtoms({ defaultCamera: { ...FRONT, projection, zoom: 2 } });
    await dragWith('right', [100, 75], [130, 60]);
    expect(project([0, 0, 0])).toEqual(near([130, 60]));
    await dragWith('middle', [50, 50], [40, 70]);
    expect(project([0, 0, 0])).toEqual(near([120, 80]));
    await drag(
      [
        [20, 20],
        [30, 20],
      ],
      'Shift',
    );
    expect(project([0, 0, 0])).toEqual(near([130, 80]));
  },
);

test.each([
  { projection: 'perspective' },
  { projection: 'orthographic' },
  { frustum: { left: -0.9, right: 1.5, bottom: -1, top: 0.8 } },
])('the wheel zooms toward what is under the pointer: %j', async (lens) => {
  const { camera, viewer, project } = await mountAtoms({ defaultCamera: { ...FRONT, ...lens } });
  const at = project([2, 0.2, 0]).map(Math.round);
  const { point } = viewer.pick(...at);
  const width = () => project([2, 0, 0])[0] - project([0, 0, 0])[0];
  const before = width();
  await input({ move: at }, { wheel: -300 });
  await expect.poll(width).toBeGreaterThan(1.3 * before);
  expect(project(point)).toEqual(near(at));
  expect(camera().zoom > 1).toBe(lens.projection === 'orthographic');
});

test('one finger orbits, and two pan and pinch', async () => {
  const { camera, project } = await mountAtoms();
  await swipe(
    [
      [80, 75],
      [120, 75],
    ],
    [
      [100, 95],
      [140, 95],
    ],
  );
  expect(project([0, 0, 0])).toEqual(near([120, 95], 2));
  await swipe(
    [
      [100, 95],
      [140, 95],
    ],
    [
      [60, 95],
      [180, 95],
    ],
  );
  expect(camera().position[2]).toBeLessThan(2);
  expect(project([0, 0, 0])).toEqual(near([120, 95], 10));
  const before = camera();
  await swipe([[100, 40]], [[100, 100]]);
  expect(camera().position[1]).toBeGreaterThan(before.position[1] + 0.5);
  expect(camera().target).toEqual(before.target);
});

test('in a long page the wheel scrolls, until Ctrl is held or the viewer is pressed', async () => {
  document.body.style.height = '3000px';
  const { camera } = await mountAtoms({ style: { width: 200, height: 400 } });
  const before = camera();
  await input({ move: [100, 100] }, { wheel: 50 });
  await expect.poll(() => scrollY).toBe(50);
  expect(camera()).toBe(before);
  await input({ move: [120, 120] }, { keyDown: 'Control' }, { wheel: -50 }, { keyUp: 'Control' });
  await expect.poll(() => camera().position[2]).toBeLessThan(2.9);
  await click([20, 20]);
  await input({ wheel: 400 });
  await expect.poll(() => camera().position[2]).toBeGreaterThan(3);
  expect(scrollY).toBe(50);
});

test('in a long page a vertical swipe scrolls, until the viewer is tapped', async () => {
  document.body.style.height = '3000px';
  const { camera } = await mountAtoms({ style: { width: 200, height: 400 } });
  const before = camera();
  await swipe([[100, 300]], [[104, 200]]);
  await expect.poll(() => scrollY).toBeGreaterThan(50);
  expect(camera()).toBe(before);
  await expect.poll(async () => scrollY === (await pause(200).then(() => scrollY))).toBe(true);
  scrollTo(0, 0);
  await pause(100);
  await swipe([[20, 20]], [[20, 20]]);
  await swipe([[100, 300]], [[104, 200]]);
  expect(camera().position[1]).toBeLessThan(-1);
  expect(scrollY).toBe(0);
});

test('keys orbit, pan, zoom and choose views, in the focused viewer alone', async () => {
  const { camera, viewer, canvas, project } = await mountAtoms();
  const other = await mountAtoms();
  const untouched = other.camera();
  canvas.closest('[tabindex]').focus();
  await press('Alt', 'ArrowRight');
  expect(camera().position).toEqual([0, 0, 3]);
  await press('+');
  expect(camera().position).toEqual(near([0, 0, 2.5]));
  await press('Shift', 'ArrowRight');
  expect(project([0, 0, 0])).toEqual(near([106, 75]));
  await press('ArrowRight');
  expect(camera().position[0]).toBeLessThan(camera().target[0] - 0.2);
  await press('4');
  await press('0');
  await viewer.whenSettled();
  expect(camera().position.map((it) => Math.sign(Math.round(it)) + 0)).toEqual([1, 0, 0]);
  expect(camera().projection).toBe('orthographic');
  expect(other.camera()).toBe(untouched);
});

test('with controls={false} nothing moves the camera, and the prop can change', async () => {
  const { camera, update } = await mountAtoms({ controls: false });
  const before = camera();
  await dragWith('left', [100, 75], [130, 90]);
  await input({ wheel: -100 });
  await press('ArrowLeft');
  expect(camera()).toBe(before);
  await update(null, { controls: 'orbit' });
  await dragWith('left', [100, 75], [130, 90]);
  expect(camera().position[0]).toBeLessThan(-1);
});

test('while a drag tool has the left button, the right one orbits', async () => {
  const { camera, store } = await mountAtoms();
  const before = camera();
  store.getState().setTool({ name: 'box' });
  await dragWith('left', [100, 75], [130, 90]);
  expect(camera()).toBe(before);
  await dragWith('right', [100, 75], [130, 90]);
  expect(camera().position[0]).toBeLessThan(-1);
  expect(camera().target).toEqual([0, 0, 0]);
});

test('a drag in either of two viewers on one store turns both', async () => {
  const first = await mountAtoms();
  const second = await mountAtoms({ store: first.store });
  const before = first.pixels();
  await dragWith('left', [100, 225], [130, 240]);
  await dragWith('left', [100, 75], [100, 85]);
  await input({ move: [600, 600] });
  await Promise.all([first, second].map(({ viewer }) => viewer.whenSettled()));
  expect(countDifferences(first.pixels(), before)).toBeGreaterThan(500);
  expect(countDifferences(first.pixels(), second.pixels())).toBe(0);
});

test('a drag before any model has loaded does not keep the model from being fitted', async () => {
  const { store, update } = await mountViewer(null);
  await dragWith('left', [100, 75], [130, 90]);
  await update(<AtomCloud data={THREE_ATOMS} position={[500, 0, 0]} />);
  expect(store.getState().camera.target).toEqual(near([500, 0, 0]));
});

test('a drag goes on outside the viewer, and ends there', async () => {
  const { camera, project } = await mountAtoms();
  await dragWith('right', [100, 75], [400, 300]);
  const dropped = camera();
  await input({ move: [50, 50], steps: 2 });
  expect(project([0, 0, 0])).toEqual(near([400, 300]));
  expect(camera()).toBe(dropped);
});
