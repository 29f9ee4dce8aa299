import { useState } from 'react';
import { expect, test } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { WATER_XYZ } from '../../../../testing/shapes.ts';
import { AnyModel } from '../index.ts';

test('an empty list of files is no model yet, and no error', async () => {
  const { store, errors } = await mountViewer(<AnyModel id="chosen" src={[]} />);
  expect(store.getState().objects.chosen.status).toBe('empty');
  expect(errors).toEqual([]);
});

test('a reset reaches the parent as a value, so the setting stays controlled', async () => {
  const water = new File([WATER_XYZ], 'water.xyz');
  function Filtered() {
    const [filter, setFilter] = useState('element == "O"');
    return <AnyModel id="it" src={water} filter={filter} onFilterChange={setFilter} />;
  }
  const { store, errors } = await mountViewer(<Filtered />);
  const entry = () => store.getState().objects.it;
  expect(entry().visibleCount).toBe(1);
  store.getState().setObject('it', { filter: undefined });
  await expect.poll(entry).toMatchObject({ filter: '', visibleCount: 3 });
  expect(errors).toEqual([]);
});
