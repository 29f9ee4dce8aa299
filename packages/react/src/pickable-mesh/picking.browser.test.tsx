import { Canvas } from '@react-three/fiber';
import { render } from '@testing-library/react';
import { randomLcg } from 'd3-random';
import { PickableMesh } from 'facetry';
import { writePly, writeStl } from 'facetry/formats';
import { TorusKnotGeometry, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { click } from '../../../../testing/input.ts';
import { countDifferences, readPixels } from '../../../../testing/pixels.ts';
import {
  assembly,
  BLACK,
  BLUE,
  cube,
  GREEN,
  meshOf,
  mountMesh,
  nearestFace,
  RED,
  ring,
  soup,
  spreadPixels,
  UNLIT,
  WHITE,
} from '../../../../testing/mount-mesh.tsx';

const loose = soup(400, 0.9, randomLcg(1));
const knot = new TorusKnotGeometry(0.8, 0.3, 48, 8);

test.each([
  ['data', { data: { positions: loose.positions } }, loose],
  ['an STL file', { src: new File([writeStl(loose)], 'loose.stl') }, loose],
  ['a PLY file', { src: new File([writePly(ring(12))], 'ring.ply') }, ring(12)],
  [
    'a three geometry',
    { geometry: knot },
    meshOf(knot.attributes.position.array, knot.index!.array),
  ],
])(
  'picks in %s equal brute force, and the faces that show as selected are those picked',
  async (_, source, mesh) => {
    const defaultSelection = [...Array(mesh.indices.length / 3).keys()].filter(
      (face) => face % 3 === 0,
    );
    const view = await mountMesh({
      ...source,
      material: { ...UNLIT, diffuse: 'blue' },
      selectionColor: 'red',
      defaultSelection,
    });
    const picture = view.pixels();
    const pixels = spreadPixels(23);
    const picked = pixels.map((pixel) => view.viewer.pick(...pixel)?.index);
    expect(picked).toEqual(pixels.map((pixel) => nearestFace(mesh, view.rayAt(...pixel))?.face));
    const pure = pixels.flatMap((pixel, i) =>
      Math.max(...picture.at(...pixel).slice(0, 3)) === 255
        ? [[picture.at(...pixel)[0] === 255, picked[i] % 3 === 0]]
        : [],
    );
    expect(pure.length).toBeGreaterThan(80);
    expect(pure.filter(([shown, expected]) => shown !== expected)).toEqual([]);
  },
);

test("the caller's arrays are neither changed nor detached", async () => {
  const data = ring(12);
  await mountMesh({ data });
  expect(data).toEqual(ring(12));
});

test('bad data gives an error that names the cause', async () => {
  const view = await mountMesh({ data: meshOf([0, 0, 0, 1, NaN, 0, 0, 1, 0]) });
  expect(view.store.getState().objects.it).toMatchObject({
    status: 'error',
    error: expect.stringContaining('Vertex 1'),
  });
  await view.set({ data: { positions: new Float32Array() } });
  expect(view.store.getState().objects.it).toMatchObject({ status: 'ready', count: 0 });
});

test('a mesh draws and is clicked in a plain fiber canvas', async () => {
  const [onLoad, onPick] = [vi.fn(), vi.fn()];
  const { container } = render(
    <Canvas
      style={{ width: 200, height: 150 }}
      frameloop="demand"
      gl={{ preserveDrawingBuffer: true }}
    >
      <PickableMesh
        data={cube()}
        material={UNLIT}
        selectionColor="red"
        onLoad={onLoad}
        onPick={onPick}
      />
    </Canvas>,
  );
  await expect.poll(() => onLoad.mock.calls.length).toBe(1);
  await click([88, 63]);
  expect(onPick).toHaveBeenCalledWith(expect.objectContaining({ index: 8 }));
  await click([5, 5], 'Shift');
  const canvas = container.querySelector('canvas')!;
  await expect
    .poll(() => [readPixels(canvas).at(88, 63), readPixels(canvas).at(112, 87)])
    .toEqual([RED, WHITE]);
});

test('survey coordinates give the same picture and picks as the origin', async () => {
  const coarse = {
    ...ring(12),
    positions: ring(12).positions.map((value) => Math.round(value * 64) / 64),
  };
  const view = await mountMesh({ data: coarse });
  const from = (offset) =>
    view.look({ position: [offset[0] + 1.3, offset[1] + 2.1, offset[2] + 4.7], target: offset });
  await from([0, 0, 0]);
  const [picture, hits] = [
    view.pixels(),
    spreadPixels(97).map((pixel) => view.viewer.pick(...pixel)),
  ];
  const inPositions = { ...coarse, positions: coarse.positions.map((value) => value + 1e5) };
  for (const [data, offset] of [
    [{ ...coarse, origin: [4e5, 5.6e6, 300] }, [4e5, 5.6e6, 300]],
    [inPositions, [1e5, 1e5, 1e5]],
  ]) {
    await view.set({ data });
    await from(offset);
    expect(countDifferences(view.pixels(), picture, 20)).toBeLessThan(3);
    spreadPixels(97).forEach((pixel, i) => {
      const hit = view.viewer.pick(...pixel);
      expect(hit?.index).toBe(hits[i]?.index);
      if (hit)
        expect(
          new Vector3(...hit.point)
            .sub(new Vector3(...offset))
            .distanceTo(new Vector3(...hits[i].point)),
        ).toBeLessThan(1e-6);
    });
  }
});

test('a PLY without faces is shown and picked as points', async () => {
  const header =
    'ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nproperty float heat\nend_header\n';
  const view = await mountMesh({
    src: new File([header, '-1 0 0 5\n0 0 0 6\n1 0 0 7\n'], 'points.ply'),
  });
  expect(view.store.getState().objects.it).toMatchObject({
    count: 3,
    format: 'ply',
    columns: expect.arrayContaining(['heat']),
  });
  expect(view.viewer.pick(...view.project([1, 0, 0]))).toMatchObject({ kind: 'point', index: 2 });
});

test('5,000 parts draw in a few calls, name themselves, and hide without an upload of geometry', async () => {
  const place = (part) => [((part % 100) - 49.5) / 4, (Math.floor(part / 100) - 24.5) / 4, 0];
  const data = assembly(Array.from({ length: 5000 }, (_, part) => cube(0.2, place(part))));
  const view = await mountMesh({ data, material: UNLIT }, { quality: 'exact' });
  const seen = () =>
    [2550, 2551].map((part) => [
      view.colorAt(...place(part)),
      view.viewer.pick(...view.project(place(part)))?.part,
    ]);
  expect(seen()).toEqual([
    [WHITE, 2550],
    [WHITE, 2551],
  ]);
  const { draws } = await glCallsDuring(async () => {
    view.store.getState().setCamera({ position: [0, 0, 60] });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  });
  expect(draws.reduce((sum, [, count]) => sum + count, 0)).toBeGreaterThanOrEqual(3 * 60_000);
  expect(draws.length).toBeLessThan(6);
  view.store.getState().setCamera({ position: [0, 0, 6] });
  const { bufferUploads } = await glCallsDuring(async () => {
    await view.set({ hiddenParts: [2550] });
    expect(seen()).toEqual([
      [BLACK, undefined],
      [WHITE, 2551],
    ]);
    await view.set({ isolatedParts: [2550] });
    expect(seen()).toEqual([
      [WHITE, 2550],
      [BLACK, undefined],
    ]);
  });
  expect(bufferUploads).toEqual([]);
});

describe('colour by value', () => {
  const square = meshOf([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], [0, 1, 2, 0, 2, 3]);
  const data = {
    ...square,
    vertexValues: { time: Float64Array.of(0, 20, 20, 0).map((t) => 2e9 + t) },
    faceValues: { wear: Float32Array.of(3, NaN) },
  };
  const props = { data, material: UNLIT, colorMap: ['#ff0000', '#0000ff'], missingColor: 'lime' };

  test('runs across a face for vertex values, and a pick gives the value there', async () => {
    const view = await mountMesh({ ...props, colorBy: 'time' });
    expect(view.store.getState().objects.it.legend).toMatchObject({
      column: 'time',
      range: [2e9, 2e9 + 20],
    });
    expect(view.colorAt(0.5, 0, 0)).toEqual(
      [64, 0, 191, 255].map((value) => expect.closeTo(value, -0.9)),
    );
    expect(view.viewer.pick(...view.project([0.5, 0, 0]))!.value).toBeCloseTo(2e9 + 15, 3);
    await view.set({ colorRange: [2e9 + 9, 2e9 + 11] });
    expect([view.colorAt(-0.2, 0, 0), view.colorAt(0.2, 0, 0)]).toEqual([RED, BLUE]);
  });

  test('takes face values, missing ones and coordinates, and refuses an unknown name', async () => {
    const view = await mountMesh({ ...props, colorBy: 'wear', colorRange: [0, 3] });
    expect([view.colorAt(0.5, -0.5, 0), view.colorAt(-0.5, 0.5, 0)]).toEqual([BLUE, GREEN]);
    await view.set({ colorBy: 'y', colorRange: [0, 0.2] });
    expect([view.colorAt(0.5, -0.5, 0), view.colorAt(-0.5, 0.5, 0)]).toEqual([RED, BLUE]);
    await view.set({ colorBy: 'heat' });
    expect(view.errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"heat".*time, wear/),
    ]);
    expect([view.colorAt(0, 0, 0), view.store.getState().objects.it.legend]).toEqual([
      WHITE,
      undefined,
    ]);
  });
});
