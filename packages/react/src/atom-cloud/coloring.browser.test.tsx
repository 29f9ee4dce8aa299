import { AtomCloud, type AtomCloudProps, type ModelHandle } from 'facetry';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';

const data = {
  positions: Float32Array.of(-4, 0, 0, 0, 0, 0, 4, 0, 0),
  elements: Uint8Array.of(8, 7, 8),
  columns: { type: Int32Array.of(1, 2, 3), energy: Float32Array.of(-1, NaN, 3) },
};
const defaultCamera = { position: [0, 0, 20], target: [0, 0, 0], up: [0, 1, 0], fov: 30 } as never;
const MIDDLES = [44, 100, 156];

async function show(props: AtomCloudProps = {}) {
  const ref = createRef<ModelHandle>();
  const cloud = (more: AtomCloudProps) => (
    <AtomCloud id="a" ref={ref} data={data} material={{ model: 'unlit' }} {...more} />
  );
  const view = await mountViewer(cloud(props), { defaultCamera });
  const hex = (x: number) =>
    view
      .pixels()
      .at(x, 75)
      .slice(0, 3)
      .map((byte) => byte.toString(16).padStart(2, '0'));
  return {
    ...view,
    atoms: ref.current!,
    set: (more: AtomCloudProps) => view.update(cloud(more)),
    colors: () => MIDDLES.map((x) => `#${hex(x).join('')}`),
    picks: () => MIDDLES.map((x) => view.viewer.pick(x, 75)?.index),
    entry: () => view.store.getState().objects.a,
  };
}

test("atoms take their element's colour, which the legend shows", async () => {
  const { colors, entry } = await show();
  expect(colors()).toEqual(['#ff0d0d', '#3050f8', '#ff0d0d']);
  expect(entry().legend).toMatchObject({
    column: 'element',
    entries: [
      { label: 'N', color: '#3050f8', count: 1 },
      { label: 'O', color: '#ff0d0d', count: 2 },
    ],
  });
});

test("the caller's colours come before the elements', and one colour before both", async () => {
  const colored = { ...data, colors: Uint8Array.of(255, 0, 0, 0, 128, 0, 16, 32, 48) };
  const { colors, set, entry } = await show({ data: colored });
  expect(colors()).toEqual(['#ff0000', '#008000', '#102030']);
  await set({ data: colored, color: 'orange' });
  expect(colors()).toEqual(['#ffa500', '#ffa500', '#ffa500']);
  expect(entry().legend).toBeUndefined();
});

test('recolouring by a column compiles nothing and uploads only the colours', async () => {
  const { colors, set, entry, viewer } = await show({ color: 'white' });
  const byEnergy = { colorBy: 'energy', colorMap: ['#000080', '#ffff00'], missingColor: '#123456' };
  const calls = await glCallsDuring(() => set(byEnergy));
  expect(colors()).toEqual(['#000080', '#123456', '#ffff00']);
  expect(calls.compiles).toHaveLength(0);
  expect(calls.textureUploads.length).toBeLessThanOrEqual(2);
  expect(entry().legend).toMatchObject({ kind: 'range', range: [-1, 3], missing: 1 });
  expect(viewer.pick(156, 75)).toMatchObject({ index: 2, value: 3 });
  await set({ ...byEnergy, colorRange: [3, 9] });
  expect(colors()[2]).toBe('#000080');
});

test('a change of material uploads and compiles nothing', async () => {
  const cell = {
    vectors: [
      [9, 0, 0],
      [0, 9, 0],
      [0, 0, 9],
    ],
    origin: [0, 0, 0],
  } as never;
  const boxed = { ...data, cell };
  const { set } = await show({ data: boxed });
  const { draws, ...others } = await glCallsDuring(() =>
    set({ data: boxed, material: { shininess: 3 } }),
  );
  expect(draws.length).toBeGreaterThan(0);
  expect(others).toEqual({ compiles: [], bufferUploads: [], textureUploads: [] });
});

test('types are categories, and can be given elements, colours and be hidden', async () => {
  const typed = { ...data, elements: undefined };
  const { colors, set, picks, entry } = await show({ data: typed, categoryColors: { 2: 'lime' } });
  expect(new Set(colors()).size).toBe(3);
  expect(colors()[1]).toBe('#00ff00');
  await set({ data: typed, typeElements: { 1: 'N', 2: 'O', 3: 'O' }, hidden: { type: ['2'] } });
  expect(colors()).toEqual(['#3050f8', '#000000', '#ff0d0d']);
  expect(picks()).toEqual([0, undefined, 2]);
  expect(entry().visibleCount).toBe(2);
});

test('a bad filter is reported with its place, and the last good one stays', async () => {
  const { set, picks, entry, errors, atoms } = await show({ filter: 'energy > 0' });
  await set({ filter: 'energy > 0 || typo == 1' });
  expect(picks()).toEqual([undefined, undefined, 2]);
  expect(entry()).toMatchObject({ status: 'ready', filterError: { start: 14, end: 18 } });
  expect(errors.map((error) => error.message)).toEqual([
    expect.stringMatching(/^filter: No column is named typo/),
  ]);
  await set({ filter: 'false' });
  expect(picks()).toEqual([undefined, undefined, undefined]);
  expect(entry().filterError).toBeUndefined();
  await expect(atoms.query('x > ')).rejects.toMatchObject({ name: 'ExpressionError', start: 3 });
});

test('a filter and a query can use the selection', async () => {
  const { store, viewer, picks, atoms } = await show({
    filter: 'within(5)',
    defaultSelection: [0],
  });
  expect(picks()).toEqual([0, 1, undefined]);
  store.getState().select('a', [2]);
  await viewer.whenSettled();
  expect(picks()).toEqual([undefined, 1, 2]);
  expect([...(await atoms.query('visible && !selected'))]).toEqual([1]);
  expect(await atoms.describe(0)).toEqual({
    element: 'O',
    type: 1,
    energy: -1,
    x: -4,
    y: 0,
    z: 0,
    index: 0,
  });
});

test.each([
  [{ colorBy: 'charge' }, /colorBy names the column "charge".*energy/],
  [{ colorBy: 'energy', colorMap: 'jet' }, /colorMap must be/],
  [{ radius: -1 }, /radius must be/],
  [{ supercell: [2, 2, 2] }, /needs a cell/],
  [{ arrows: { vector: 'force' } }, /arrows.vector/],
  [{ typeElements: { 1: 'Qq' } }, /"Qq"/],
])('the bad setting %j is reported once, and the atoms stay', async (props, message) => {
  const { picks, errors, set } = await show(props as AtomCloudProps);
  await set({ ...(props as AtomCloudProps), hoverColor: 'red' });
  expect(errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
  expect(picks()).toEqual([0, 1, 2]);
});

test.each([
  [{ ...data, radii: new Float32Array(2) }, /data.radii has 2 values, but 3 atoms need 3/],
  [{ positions: Float32Array.of(0, 0, 0, 1, NaN, 1) }, /Atom 1 has NaN/],
])('bad data is refused by name, and good data then shows (%#)', async (bad, message) => {
  const { errors, set, picks } = await show({ data: bad });
  expect(errors[0].message).toMatch(message);
  await set({});
  expect(picks()).toEqual([0, 1, 2]);
});

test('no atoms at all is no error', async () => {
  const { errors, entry, set, picks } = await show({ data: { positions: new Float32Array() } });
  expect([errors, entry().status, entry().count]).toEqual([[], 'ready', 0]);
  await set({});
  expect(picks()).toEqual([0, 1, 2]);
});

test('atoms and a mesh hide each other by their true depth', async () => {
  const { pixels } = await mountViewer(
    <>
      <AtomCloud data={data} radius={2} color="red" material={{ model: 'unlit' }} />
      <mesh position={[0, 0, 1.6]}>
        <planeGeometry args={[30, 30]} />
        <meshBasicMaterial color="blue" />
      </mesh>
    </>,
    { defaultCamera },
  );
  // The sphere meets the plane in a circle of radius 1.2, which is 18.3 pixels.
  expect([116, 120].map((x) => pixels().at(x, 75))).toEqual([
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ]);
});
