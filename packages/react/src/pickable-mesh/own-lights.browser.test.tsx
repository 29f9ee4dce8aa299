import { PickableMesh } from 'facetry';
import { PointLight } from 'three';
import { expect, test } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { stripStl } from '../../../../testing/shapes.ts';

test('a mesh loads under a light whose userData is not JSON', async () => {
  const light = new PointLight();
  light.userData.lamp = light.userData;
  const { store, errors } = await mountViewer(
    <>
      <primitive object={light} />
      <PickableMesh id="strip" src={new File([stripStl(2)], 'strip.stl')} />
    </>,
  );
  expect([errors, store.getState().objects.strip.count]).toEqual([[], 2]);
});
