import { AtomCloud, PickableMesh } from 'facetry';
import { SphereGeometry } from 'three';
import { expect, test } from 'vitest';
import { near } from '../../../../testing/camera.tsx';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { stripStl } from '../../../../testing/shapes.ts';
import { range, solidOf } from '../../../../testing/solids.ts';

const BALL = solidOf(new SphereGeometry(1, 120, 60).translate(40, 0, 0));

/** The share of the picture's half width or half height that is reached by what is drawn. */
function filled({ width, height, at }) {
  const shares = range(0, width * height).map((n) => {
    const [x, y] = [n % width, Math.floor(n / width)];
    const share = Math.max(Math.abs((2 * x + 1) / width - 1), Math.abs((2 * y + 1) / height - 1));
    return at(x, y).slice(0, 3).some(Boolean) ? share : 0;
  });
  return Math.max(...shares);
}

const TILTED = { rotation: [0.5, 0.2, 0.9], scale: [-2, 1, 1.5], position: [3, -7, 1] };

test.each([
  ['mesh', <PickableMesh key="it" data={BALL} {...TILTED} />],
  ['cloud', <AtomCloud key="it" data={{ positions: BALL.positions }} radius={0.1} {...TILTED} />],
])('a round %s nearly fills the picture, on opening and from another side', async (_, model) => {
  const { viewer, pixels } = await mountViewer(model);
  expect(filled(pixels())).toBeCloseTo(0.9, 1);
  viewer.setView('left', { animate: false });
  await viewer.whenSettled();
  expect(filled(pixels())).toBeCloseTo(0.9, 1);
});

test.each([
  ['itself', (visible) => <PickableMesh data={BALL} visible={visible} />],
  [
    'by a group',
    (visible) => (
      <group visible={visible}>
        <PickableMesh data={BALL} />
      </group>
    ),
  ],
])('a first model that is hidden %s is fitted once it shows', async (_, model) => {
  const { store, update, pixels } = await mountViewer(model(false));
  await update(model(true));
  expect(store.getState().camera.target).toEqual(near([40, 0, 0]));
  expect(filled(pixels())).toBeCloseTo(0.9, 1);
});

test('a side that is chosen before the model has loaded is the one that it opens from', async () => {
  const { viewer, store, update } = await mountViewer(null);
  viewer.setView('top');
  await update(<PickableMesh src={stripStl(2)} />);
  expect(store.getState().camera.position).toEqual([...near([1, 0.5]), expect.any(Number)]);
});
