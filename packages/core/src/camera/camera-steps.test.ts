import * as fc from 'fast-check';
import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createViewerStore } from '../store/create-viewer-store.ts';
import { poseBetween } from './camera-move.ts';
import { boxCorners, CameraRig } from './camera-rig.ts';
import { DEFAULT_CAMERA } from './camera-state.ts';
import { look, magnify, orbit, pivotOn, reproject } from './camera-steps.ts';
import { fitCamera } from './fit.ts';
import { linkCameras } from './link-cameras.ts';
import { viewFrom } from './standard-views.ts';
import { offsetOf, orientationOf, pointAt } from './view-volume.ts';

const ASPECT = 1.5;
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((it) => it / 100);
const vector = fc.tuple(between(-9, 9), between(-9, 9), between(-9, 9));
const side = between(0.1, 2);
const cameras = fc
  .record({
    position: vector,
    target: vector,
    up: vector,
    fov: between(5, 120),
    zoom: between(0.25, 4),
    projection: fc.constantFrom('perspective', 'orthographic'),
    near: fc.constantFrom(null, 0.5),
    far: fc.constant(null),
    frustum: fc.option(
      fc.record({
        left: side.map((it) => -it),
        right: side,
        bottom: side.map((it) => -it),
        top: side,
      }),
      { freq: 2 },
    ),
  })
  .filter(
    (camera) =>
      offsetOf(camera)
        .cross(new Vector3(...camera.up))
        .length() > 1,
  );

const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 3, numRuns: 300 });

function shown(camera, point) {
  const rig = new CameraRig();
  rig.update(camera, ASPECT, new Box3());
  return point.clone().project(rig.camera).setZ(0);
}

test('magnifying keeps its point still and spreads what is beside it by the factor', async () => {
  await forAll(cameras, between(-1, 1), between(0.25, 4), (camera, x, by) => {
    const [about, beside] = [0.3, 0.4].map((y) => pointAt(camera, ASPECT, x, y));
    const after = magnify(camera, by, about);
    expect(shown(after, about).distanceTo(new Vector3(x, 0.3, 0))).toBeLessThan(1e-8);
    expect(shown(after, beside).y).toBeCloseTo(0.3 + 0.1 * by, 8);
  });
});

test('changing the projection moves nothing at the depth of the target', async () => {
  await forAll(cameras, between(-1, 1), between(-1, 1), (camera, x, y) => {
    const other = reproject(
      camera,
      camera.projection === 'perspective' ? 'orthographic' : 'perspective',
    );
    const point = shown(other, pointAt(camera, ASPECT, x, y));
    expect(point.distanceTo(new Vector3(x, y, 0))).toBeLessThan(1e-8);
  });
});

test('a fitted box is all in the picture, from the same direction, and not tiny', async () => {
  await forAll(cameras, vector, vector, (camera, a, b) => {
    const box = new Box3().setFromArray([...a, ...b]).expandByScalar(0.5);
    const fitted = fitCamera(camera, { box }, ASPECT);
    const corners = boxCorners(box).map((corner) => shown(fitted, corner));
    const picture = new Box3().setFromPoints(corners);
    expect(Math.max(...picture.max, ...picture.min.clone().negate())).toBeLessThan(1);
    expect(picture.getSize(new Vector3()).length()).toBeGreaterThan(0.1);
    expect(offsetOf(fitted).angleTo(offsetOf(camera))).toBeLessThan(1e-6);
  });
});

test('orbiting and looking stop at the poles without turning the picture over', async () => {
  const rightOf = (camera) => new Vector3().setFromMatrixColumn(orientationOf(camera), 0);
  await forAll(cameras, between(-9, 9), fc.constantFrom(orbit, look), (camera, pitch, turn) => {
    const after = turn(turn(camera, 0, pitch), 0, pitch);
    expect(rightOf(after).distanceTo(rightOf(camera))).toBeLessThan(1e-6);
  });
});

test('a new pivot keeps the direction of view and the size of what is there', async () => {
  await forAll(cameras, between(0.2, 3), (camera, depth) => {
    const point = new Vector3(...camera.position).lerp(pointAt(camera, ASPECT, 0.5, 0.2), depth);
    const beside = new Vector3(0.01, 0, 0).applyMatrix4(orientationOf(camera)).add(point);
    const width = (view) => shown(view, beside).x - shown(view, point).x;
    expect(width(pivotOn(camera, point))).toBeCloseTo(width(camera), 7);
  });
});

test('a move starts at one camera and ends at the other', async () => {
  await forAll(cameras, cameras, fc.boolean(), (from, other, sameUp) => {
    const to = sameUp ? { ...other, up: from.up } : other;
    for (const [share, end] of [from, to].entries()) {
      const { position, zoom } = poseBetween(from, to, share);
      expect(new Vector3(...position).distanceTo(new Vector3(...end.position))).toBeLessThan(1e-6);
      expect(zoom).toBeCloseTo(end.zoom, 9);
    }
  });
});

test.each([
  { up: [0, 1, 0], view: 'front', axes: [1, 0, 0, 0, 1, 0] },
  { up: [0, 1, 0], view: 'top', axes: [1, 0, 0, 0, 0, -1] },
  { up: [0, 0, 1], view: 'front', axes: [1, 0, 0, 0, 0, 1] },
  { up: [0, 0, 1], view: 'right', axes: [0, 1, 0, 0, 0, 1] },
  { up: [0, 0, 1], view: 'top', axes: [1, 0, 0, 0, 1, 0] },
  { up: [0, 0, 1], view: 'bottom', axes: [1, 0, 0, 0, -1, 0] },
])('with up $up, the $view view has the usual axes across and up', ({ up, view, axes }) => {
  const { elements } = orientationOf(viewFrom({ ...DEFAULT_CAMERA, up }, view));
  expect([0, 1, 2, 4, 5, 6].map((i) => elements[i])).toEqual(
    axes.map((it) => expect.closeTo(it, 4)),
  );
});

test.each([
  [{ position: [0, NaN, 0] }, 'position must be three finite numbers'],
  [{ up: [0, 0, 0] }, 'up must be'],
  [{ fov: 180 }, 'fov must be between 0 and 180'],
  [{ zoom: 0 }, 'zoom must be'],
  [{ frustum: { left: 1, right: 1, bottom: 0, top: 1 } }, 'frustum must be'],
])('the camera patch %j is refused and changes nothing', (patch, message) => {
  const { getState } = createViewerStore();
  const { camera, setCamera } = getState();
  expect(() => setCamera(patch)).toThrow(message);
  expect(getState().camera).toBe(camera);
});

test('linked stores share the camera and nothing else, until they are unlinked', () => {
  const stores = [10, 20, 30].map((fov) => createViewerStore({ camera: { fov } }));
  const fovs = () => stores.map((store) => store.getState().camera.fov);
  const unlink = linkCameras(...stores);
  expect(fovs()).toEqual([10, 10, 10]);
  stores[2].getState().setCamera({ fov: 40 });
  stores[2].getState().select('a', [1]);
  expect([fovs(), stores[0].getState().selection]).toEqual([[40, 40, 40], {}]);
  unlink();
  stores[1].getState().setCamera({ fov: 50 });
  expect(fovs()).toEqual([40, 50, 40]);
});
