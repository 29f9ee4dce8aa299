import { AtomCloud, PickableMesh } from 'facetry';
import { expect, test } from 'vitest';
import { mountFront, near } from '../../../../testing/camera.tsx';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { countDifferences } from '../../../../testing/pixels.ts';
import { SQUARE } from '../../../../testing/shapes.ts';

const WHITE = { model: 'unlit', diffuse: 'white' };
const SIDES = { left: -1, right: 3, bottom: -2, top: 1 };
const TAN_30 = Math.tan(Math.PI / 6);

/** The matrices of glFrustum and glOrtho, column by column. */
function formula(perspective, { left: l, right: r, bottom: b, top: t }, n, f) {
  const [w, h, d] = [r - l, t - b, f - n];
  const columns = perspective
    ? [
        [(2 * n) / w, 0, 0, 0],
        [0, (2 * n) / h, 0, 0],
        [(r + l) / w, (t + b) / h, -(f + n) / d, -1],
        [0, 0, (-2 * f * n) / d, 0],
      ]
    : [
        [2 / w, 0, 0, 0],
        [0, 2 / h, 0, 0],
        [0, 0, -2 / d, 0],
        [-(r + l) / w, -(t + b) / h, -(f + n) / d, 1],
      ];
  return columns.flat();
}

const centred = (top) => ({ left: (-top * 4) / 3, right: (top * 4) / 3, bottom: -top, top });

function centreOfLit({ width, height, at }) {
  let [sumX, sumY, count] = [0, 0, 0];
  for (let y = 0.5; y < height; y++) {
    for (let x = 0.5; x < width; x++) {
      if (at(x, y)[0] > 127) [sumX, sumY, count] = [sumX + x, sumY + y, count + 1];
    }
  }
  return [sumX / count, sumY / count];
}

test('matrices, pixels and picks follow the frustum formulas under every lens', async () => {
  const [x, y, z] = [0.9, -0.6, -1];
  const spot = <PickableMesh data={SQUARE} material={WHITE} position={[x, y, z]} scale={0.05} />;
  const atom = (
    <AtomCloud data={{ positions: Float32Array.of(x, y, z) }} radius={0.1} material={WHITE} />
  );
  const { store, viewer, pixels, update } = await mountFront(null);
  const lenses = [
    ['perspective', null, centred(2 * TAN_30)],
    ['orthographic', null, centred(3 * TAN_30)],
    ['perspective', SIDES, SIDES],
    ['orthographic', SIDES, SIDES],
  ];
  for (const model of [spot, atom]) {
    await update(model);
    for (const [projection, frustum, sides] of lenses) {
      store.getState().setCamera({ projection, frustum, fov: 60, near: 2, far: 10 });
      await viewer.whenSettled();
      const perspective = projection === 'perspective';
      expect(viewer.getMatrices()).toEqual({
        view: near([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -3, 1], 1e-9),
        projection: near(formula(perspective, sides, 2, 10), 1e-9),
      });
      const toNear = perspective ? 2 / (3 - z) : 1;
      const at = [
        (200 * (x * toNear - sides.left)) / (sides.right - sides.left),
        (150 * (sides.top - y * toNear)) / (sides.top - sides.bottom),
      ];
      expect(centreOfLit(pixels())).toEqual(near(at, 0.6));
      expect(viewer.pick(...at).point).toEqual(near([x, y, z], model === spot ? 1e-5 : 0.101));
      expect(viewer.pick(at[0] + 9, at[1])).toBeNull();
    }
  }
});

test('explicit near and far planes cut the picture and picks alike', async () => {
  const { store, viewer, pixels } = await mountFront([
    <PickableMesh key="a" id="front" data={SQUARE} material={WHITE} position={[0, 0, 1]} />,
    <PickableMesh key="b" id="back" data={SQUARE} material={{ ...WHITE, diffuse: 'red' }} />,
  ]);
  const cases = [
    [{ near: 2.5, far: null }, 'back', [255, 0, 0, 255]],
    [{ near: null, far: 1.5 }, undefined, [0, 0, 0, 255]],
    [{ near: 5, far: 1 }, undefined, [0, 0, 0, 255]],
    [{ near: 0, far: null }, 'front', [255, 255, 255, 255]],
  ];
  for (const [planes, id, color] of cases) {
    store.getState().setCamera(planes);
    await viewer.whenSettled();
    expect([viewer.pick(110, 75)?.objectId, pixels().at(110, 75)]).toEqual([id, color]);
  }
});

test('switching the projection keeps the picture of a flat model, and compiles nothing', async () => {
  const { store, viewer, pixels } = await mountFront(
    <PickableMesh data={SQUARE} material={WHITE} />,
  );
  const before = pixels();
  const calls = await glCallsDuring(async () => {
    store.getState().setCamera({ projection: 'orthographic' });
    await viewer.whenSettled();
    expect(countDifferences(pixels(), before, 2)).toBe(0);
    store.getState().setCamera({ position: [3, 2, 1], fov: 40, frustum: SIDES });
    await viewer.whenSettled();
  });
  const geometry = calls.bufferUploads.filter(
    ([to]) => to !== WebGL2RenderingContext.PIXEL_PACK_BUFFER,
  );
  expect([calls.compiles, geometry]).toEqual([[], []]);
});
