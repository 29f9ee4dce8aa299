import { render } from '@testing-library/react';
import { AtomCloud, ModelViewer } from 'facetry';
import { expect, test } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { stripStl, THREE_ATOMS, WATER_XYZ } from '../../../../testing/shapes.ts';
import { watchWorkers } from '../../../core/src/workers/fixtures/watch-workers.ts';

test('workers start before the viewer has a size, and end with it', async () => {
  const { live, started } = watchWorkers();
  const { unmount } = render(
    <ModelViewer src="/scan.ply?version=2" style={{ display: 'none' }}>
      <AtomCloud data={THREE_ATOMS} />
    </ModelViewer>,
  );
  await expect.poll(() => started.toSorted()).toEqual(['facetry-atoms', 'facetry-mesh-formats']);
  unmount();
  expect(live.size).toBe(0);
});

test('the worker that was started by the name does the job, or ends if the name misled', async () => {
  const { live, started } = watchWorkers();
  const { store, update } = await mountViewer(null, { src: new File([stripStl(2)], 'strip.stl') });
  expect([started, live.size]).toEqual([['facetry-mesh'], 0]);
  await update(null, { src: new File([WATER_XYZ], 'water.ply') });
  expect([store.getState().objects.model.count, live.size]).toEqual([3, 1]);
});
