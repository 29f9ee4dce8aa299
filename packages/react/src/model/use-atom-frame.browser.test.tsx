import { expect, test } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { AtomCloud, useAtomFrame } from '../index.ts';

test('useAtomFrame follows new arrays, and is steady under other changes', async () => {
  let frame;
  function Reader() {
    ({ frame } = useAtomFrame('gas'));
    return null;
  }
  const cloud = (positions) => (
    <AtomCloud id="gas" data={{ positions }}>
      <Reader />
    </AtomCloud>
  );
  const positions = () => frame && [...frame.positions];
  const { store, viewer, update } = await mountViewer(cloud(Float32Array.of(1, 2, 3)));
  await expect.poll(positions).toEqual([1, 2, 3]);

  await update(cloud(Float32Array.of(4, 5, 6, 7, 8, 9)));
  await expect.poll(positions).toEqual([4, 5, 6, 7, 8, 9]);

  const before = frame;
  store.getState().setObject('gas', { color: 'red' });
  await viewer.whenSettled();
  expect(frame).toBe(before);
});
