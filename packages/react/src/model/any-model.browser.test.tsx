import { expect, test } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { AnyModel } from '../index.ts';

test('an empty list of files is no model yet, and no error', async () => {
  const { store, errors } = await mountViewer(<AnyModel id="chosen" src={[]} />);
  expect(store.getState().objects.chosen.status).toBe('empty');
  expect(errors).toEqual([]);
});
