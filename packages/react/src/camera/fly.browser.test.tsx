import { useFrame } from '@react-three/fiber';
import { expect, test } from 'vitest';
import { dragWith, mountAtoms, near, pause } from '../../../../testing/camera.tsx';
import { click, input } from '../../../../testing/input.ts';

/** Holds a key, and returns for how many seconds the page saw it down. */
async function hold(key, milliseconds) {
  const times = [];
  for (const type of ['keydown', 'keyup']) {
    addEventListener(type, (event) => times.push(event.timeStamp), { once: true });
  }
  await input({ keyDown: key });
  await pause(milliseconds);
  await input({ keyUp: key });
  return (times[1] - times[0]) / 1000;
}

/** The models' diagonal, in three seconds. */
const speedOf = (viewer) => {
  const { min, max } = viewer.bounds();
  return Math.hypot(...max.map((it, i) => it - min[i])) / 3;
};

test('each key flies its own way, for as long as it is held', async () => {
  const { camera, viewer } = await mountAtoms({ controls: 'fly' });
  await click([10, 10]);
  const ways = {
    w: [0, 0, -1],
    ArrowDown: [0, 0, 1],
    a: [-1, 0, 0],
    d: [1, 0, 0],
    e: [0, 1, 0],
    q: [0, -1, 0],
  };
  for (const [key, way] of Object.entries(ways)) {
    const before = camera();
    const length = speedOf(viewer) * (await hold(key, 30));
    for (const point of ['position', 'target']) {
      expect(camera()[point]).toEqual(near(before[point].map((it, i) => it + length * way[i])));
    }
  }
});

test('the distance flown does not depend on the frame rate', async () => {
  const Slow = () =>
    useFrame(() => {
      for (const end = performance.now() + 150; performance.now() < end;);
    });
  const { camera, viewer } = await mountAtoms(
    { controls: 'fly', flySpeed: 2 },
    <Slow key="slow" />,
  );
  await click([10, 10]);
  const seconds = await hold('s', 400);
  expect(camera().position).toEqual(near([0, 0, 3 + 2 * speedOf(viewer) * seconds]));
});

test('keys need the focus, and losing it stops the flight', async () => {
  const { camera, viewer } = await mountAtoms({ controls: 'fly' });
  await hold('s', 30);
  expect(camera().position).toEqual([0, 0, 3]);
  await click([10, 10]);
  await input({ keyDown: 's' });
  await expect.poll(() => camera().position[2]).toBeGreaterThan(3);
  document.activeElement.blur();
  const stopped = camera();
  await viewer.whenSettled();
  await input({ keyUp: 's' });
  expect(camera()).toBe(stopped);
});

test('a drag looks around on the spot, by the sensitivity, and stops at the pole', async () => {
  const { camera, store } = await mountAtoms();
  const yaw = () => Math.atan2(camera().target[0], 3 - camera().target[2]);
  store.getState().setNavigation({ controls: 'fly' });
  await dragWith('left', [100, 75], [130, 75]);
  const once = yaw();
  expect(once).toBeGreaterThan(0.1);
  store.getState().setNavigation({ sensitivity: 3 });
  await dragWith('left', [100, 75], [130, 75]);
  expect(yaw()).toBeCloseTo(4 * once, 6);
  await dragWith('left', [100, 145], [100, 5]);
  expect(camera()).toMatchObject({ position: [0, 0, 3], target: near([0, 3, 3]) });
  expect(yaw()).toBeCloseTo(4 * once, 3);
});
