import { AtomCloud, createViewerStore, PickableMesh } from 'facetry';
import { readAtoms, readMesh } from 'facetry/formats';
import { useState } from 'react';
import { describe, expect, test } from 'vitest';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { countDifferences, readPixels } from '../../../../testing/pixels.ts';
import { FRONT, SQUARE, THREE_ATOMS, WATER_XYZ } from '../../../../testing/shapes.ts';
import { cube, range } from '../../../../testing/solids.ts';

const CUBE = cube();
const selected = (store) => [...store.getState().selection.a];
const marks = (store) => {
  const { labels, measurements } = store.getState();
  return [selected(store), labels.flatMap((it) => [...(it.members.a ?? [])]), measurements.length];
};

const frameOf = (ids) =>
  `ITEM: TIMESTEP\n0\nITEM: NUMBER OF ATOMS\n${ids.length}\nITEM: BOX BOUNDS pp pp pp\n0 20\n0 20\n0 20\n` +
  `ITEM: ATOMS id type x y z\n${ids.map((id) => `${id} 1 ${3 * id} 1 1\n`).join('')}`;
/** The atom with the id 4 is in row 3 of the first frame, and in row 1 of the second. */
const RUN = new File([frameOf([1, 2, 3, 4]), frameOf([3, 4, 5])], 'run.dump');

async function markedCube() {
  const mounted = await mountViewer(<PickableMesh id="a" data={CUBE} />);
  const { select, labelSelection, addMeasurement, setObject, setCamera, save } =
    mounted.store.getState();
  select('a', [8, 9]);
  labelSelection('front');
  select('a', [1, 4]);
  addMeasurement([
    { objectId: 'a', index: 0 },
    { objectId: 'a', index: 5 },
  ]);
  setObject('a', { unit: 'mm' });
  setCamera({ position: [4, 5, 6] });
  await mounted.viewer.whenSettled();
  return { ...mounted, saved: JSON.parse(JSON.stringify(save())) };
}

describe('a saved state', () => {
  test('restored before its model loads gives the same picture', async () => {
    const { saved, pixels } = await markedCube();
    const store = createViewerStore();
    store.getState().restore(saved);
    const again = await mountViewer(<PickableMesh id="a" data={cube()} />, { store });
    expect(countDifferences(again.pixels(), pixels())).toBe(0);
    expect(store.getState().save()).toEqual(saved);
    expect(store.getState().objects.a).toMatchObject({ unit: 'mm', warnings: [] });
  });

  test.each(['before', 'after'])(
    'restored %s another model loads is set aside, saved again, and comes back with its own',
    async (when) => {
      const { saved } = await markedCube();
      const store = createViewerStore();
      if (when === 'before') store.getState().restore(saved);
      await mountViewer(<PickableMesh id="a" data={SQUARE} />, { store });
      if (when === 'after') store.getState().restore(saved);
      expect(marks(store)).toEqual([[], [], 0]);
      expect(store.getState().objects.a.warnings).toEqual([
        expect.stringContaining('different model'),
      ]);
      expect(store.getState().objects.a.unit).toBeUndefined();
      store.getState().undo();
      expect(marks(store)).toEqual([[], [], 0]);

      const next = createViewerStore();
      next.getState().restore(store.getState().save());
      await mountViewer(<PickableMesh id="a" data={CUBE} />, { store: next });
      expect(marks(next)).toEqual([[1, 4], [8, 9], 1]);
      expect(next.getState().objects.a.unit).toBe('mm');
    },
  );

  test('reaches a parent that controls the selection, but not on the wrong model', async () => {
    const { saved } = await markedCube();
    function Parent({ data }) {
      const [selection, setSelection] = useState([]);
      return (
        <PickableMesh id="a" data={data} selection={selection} onSelectionChange={setSelection} />
      );
    }
    const { store, update } = await mountViewer(<Parent data={null} />);
    const loading = update(<Parent data={SQUARE} />);
    store.getState().restore(saved);
    await loading;
    await expect.poll(() => selected(store)).toEqual([]);
    await update(<Parent data={CUBE} />);
    await expect.poll(() => selected(store)).toEqual([1, 4]);
  });

  test.each(['before', 'after'])(
    'names the same atoms when restored %s a trajectory loads',
    async (when) => {
      const first = await mountViewer(<AtomCloud id="a" src={RUN} defaultFrame={1} />);
      first.store.getState().select('a', [1]);

      const store = createViewerStore();
      if (when === 'before') store.getState().restore(first.store.getState().save());
      const { viewer } = await mountViewer(<AtomCloud id="a" src={RUN} />, { store });
      if (when === 'after') store.getState().restore(first.store.getState().save());
      await viewer.whenSettled();
      expect([store.getState().objects.a.shownFrame, selected(store)]).toEqual([1, [1]]);
      store.getState().setObject('a', { frame: 0 });
      await viewer.whenSettled();
      expect(selected(store)).toEqual([3]);
    },
  );
});

test('marks name the same atoms after another file, a remount and the undo of a restore', async () => {
  const run = <AtomCloud id="a" src={RUN} />;
  const { store, viewer, update } = await mountViewer(run);
  const { select, setObject, getModel, save, restore, undo } = store.getState();
  async function selectedIds() {
    await viewer.whenSettled();
    const { id } = (await getModel('a').data()).columns;
    return selected(store).map((row) => id[row]);
  }
  select('a', [2]);
  const saved = save();
  setObject('a', { frame: 1 });
  await viewer.whenSettled();
  select('a', [1]);
  const water = <AtomCloud id="a" src={new File([WATER_XYZ], 'water.xyz')} />;
  for (const between of [water, null]) {
    await update(between);
    await update(run);
    expect(await selectedIds()).toEqual([4]);
  }
  restore(saved);
  expect(await selectedIds()).toEqual([3]);
  undo();
  expect(await selectedIds()).toEqual([4]);
});

describe('an export', () => {
  const cornersOf = ({ positions, indices }, faces) =>
    faces.flatMap((face) =>
      range(0, 9).map((n) => positions[3 * indices[3 * face + Math.floor(n / 3)] + (n % 3)]),
    );

  test('of faces reads back as the same triangles, indices and labels', async () => {
    const { exportMarks } = (await markedCube()).store.getState();
    const stl = await readMesh(await exportMarks('a', { format: 'stl' }));
    expect(cornersOf(stl, [0, 1])).toEqual(cornersOf(CUBE, [1, 4]));
    const one = await readMesh(await exportMarks('a', { format: 'ply', of: { label: 'front' } }));
    expect(cornersOf(one, [0, 1])).toEqual(cornersOf(CUBE, [8, 9]));
    const all = await readMesh(await exportMarks('a', { format: 'ply', of: 'labels' }));
    expect([...all.faceValues.label]).toEqual(range(0, 12).map((face) => +(face >> 1 === 4)));
    const json = async (of) =>
      JSON.parse(await (await exportMarks('a', { format: 'json', of })).text());
    expect([await json('selection'), await json('labels')]).toEqual([[1, 4], { front: [8, 9] }]);
    await expect(exportMarks('a', { format: 'xyz' })).rejects.toThrow('not as xyz');
    await expect(exportMarks('a', { format: 'stl', of: 'labels' })).rejects.toThrow(
      'no place for labels',
    );
    await expect(exportMarks('a', { format: 'ply', of: { label: 'x' } })).rejects.toThrow(
      'no label named "x"',
    );
  });

  test('of atoms reads back with their elements, places and labels', async () => {
    const src = new File([WATER_XYZ], 'water.xyz');
    const { store } = await mountViewer(<AtomCloud id="a" src={src} defaultSelection={[0, 2]} />);
    const read = async (of) =>
      (await readAtoms(await store.getState().exportMarks('a', { format: 'xyz', of }))).frame(0);
    expect(await read('selection')).toMatchObject({
      elements: Uint8Array.of(8, 1),
      positions: Float32Array.of(0, 0, 0, -0.24, 0.93, 0),
    });
    store.getState().labelSelection('bond');
    expect([...(await read('labels')).columns.label]).toEqual([1, 0, 1]);
  });
});

test('a screenshot wider than the GPU allows joins its tiles without a seam', async () => {
  const { viewer } = await mountViewer(
    <AtomCloud id="a" data={THREE_ATOMS} scale={[60, 3, 3]} position={[0, 0.7, -3]} />,
    {
      defaultCamera: { ...FRONT, projection: 'orthographic' },
    },
  );
  const shoot = async (width) =>
    readPixels(
      await createImageBitmap(
        await viewer.screenshot({ width, height: 40, background: 'transparent' }),
      ),
    );
  // The wide one's first seam falls within the narrow one, which is a single tile.
  const [wide, narrow] = [await shoot(8400), await shoot(2400)];
  const middle = {
    data: range(0, 40).flatMap((y) => range(3000, 5400).flatMap((x) => wide.at(x, y))),
  };
  expect([wide.width, wide.at(0, 0)[3], wide.at(4088, 15)[3]]).toEqual([8400, 0, 255]);
  expect(countDifferences(narrow, middle, 8)).toBeLessThan(20);
  await expect(viewer.screenshot({ width: 40_000, height: 1 })).rejects.toThrow(
    'cannot be 40000 × 1',
  );
});
