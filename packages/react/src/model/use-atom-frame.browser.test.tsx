import { expect, test } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { AtomCloud, useAtomFrame } from '../index.ts';

async function mountGas(first) {
  let frame;
  function Reader() {
    ({ frame } = useAtomFrame('gas'));
    return null;
  }
  const cloud = (data) => (
    <AtomCloud id="gas" data={data}>
      <Reader />
    </AtomCloud>
  );
  const mounted = await mountViewer(cloud(first));
  await expect.poll(() => frame?.positions).toEqual(first.positions);
  return { ...mounted, frame: () => frame, show: (data) => mounted.update(cloud(data)) };
}

test('useAtomFrame follows new arrays, and is steady under other changes', async () => {
  const { store, viewer, frame, show } = await mountGas({ positions: Float32Array.of(1, 2, 3) });
  await show({ positions: Float32Array.of(4, 5, 6, 7, 8, 9) });
  await expect.poll(() => [...frame().positions]).toEqual([4, 5, 6, 7, 8, 9]);

  const before = frame();
  store.getState().setObject('gas', { color: 'red' });
  await viewer.whenSettled();
  expect(frame()).toBe(before);
});

test('useAtomFrame follows changes that leave the count and the bounds as they were', async () => {
  const positions = Float32Array.of(0, 0, 0, 1, 1, 1, 4, 4, 4);
  const charged = (...values) => ({ positions, columns: { charge: Float32Array.from(values) } });
  const { store, frame, show } = await mountGas(charged(1, 2, 3));
  await show(charged(7, 8, 9));
  await expect.poll(() => [...frame().columns.charge], { timeout: 5000 }).toEqual([7, 8, 9]);
  store.getState().getModel('gas').setPositions(positions.with(3, 2));
  await expect.poll(() => frame().positions[3], { timeout: 5000 }).toBe(2);
});
