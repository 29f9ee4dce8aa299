import { render, screen } from '@testing-library/react';
import {
  AtomCloud,
  createViewerStore,
  PickableMesh,
  useMeasurements,
  useMeshAnalysis,
  useSelectionArea,
  ViewerProvider,
} from 'facetry';
import { describe, expect, test } from 'vitest';
import { click, drag, input } from '../../../../testing/input.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { FRONT, onScreen } from '../../../../testing/shapes.ts';
import { cube, range } from '../../../../testing/solids.ts';

const FLAT = { ...FRONT, projection: 'orthographic' };
const CUBE = cube();

async function mount(children, tool = {}, defaultCamera = FLAT) {
  const store = createViewerStore({ tool });
  const mounted = await mountViewer(children, { store, defaultCamera });
  const seen = {};
  function Sidebar() {
    Object.assign(seen, {
      readings: useMeasurements(),
      mesh: useMeshAnalysis('a'),
      selected: useSelectionArea('a'),
    });
    return null;
  }
  render(
    <ViewerProvider store={store}>
      <Sidebar />
    </ViewerProvider>,
  );
  return { ...mounted, seen, actions: store.getState() };
}

async function clickEach(...points) {
  for (const point of points) await click(onScreen(...point));
}

describe('on a mesh', () => {
  test('a distance snaps to corners, even from just outside, and has no unit until one is set', async () => {
    const { seen, actions, store } = await mount(<PickableMesh id="a" data={CUBE} />, {
      name: 'distance',
    });
    await clickEach([-0.85, -0.9], [1.15, 1.1]);
    await expect
      .poll(() => seen.readings)
      .toMatchObject([{ kind: 'distance', value: Math.sqrt(8), text: '2.828' }]);
    expect(seen.readings[0].anchors.map((it) => it.point)).toEqual([
      [-1, -1, 1],
      [1, 1, 1],
    ]);
    actions.setObject('a', { unit: 'mm' });
    await screen.findByText('2.828 mm');
    expect(store.getState().selection.a.size).toBe(0);
    actions.undo();
    await expect.poll(() => screen.queryByText('2.828 mm')).toBeNull();
  });

  test('without snapping, points lie where they were clicked, in the units of the file', async () => {
    const model = <PickableMesh id="a" data={{ ...CUBE, unit: 'in' }} scale={2} />;
    const { seen } = await mount(model, { name: 'distance', snap: false });
    await clickEach([-1.8, 1.8], [1.8, 1.8]);
    await expect
      .poll(() => seen.readings)
      .toMatchObject([{ value: expect.closeTo(1.8), unit: 'in' }]);
  });

  test('an angle takes three points, and Escape drops those so far', async () => {
    const { seen } = await mount(<PickableMesh id="a" data={CUBE} />, { name: 'angle' });
    await clickEach([-1, 1], [0, 0]);
    await input({ keyDown: 'Escape' }, { keyUp: 'Escape' });
    await clickEach([1, -1], [-1, -1], [-1, -1], [1, 1]);
    await expect
      .poll(() => seen.readings)
      .toMatchObject([{ kind: 'angle', value: expect.closeTo(45), text: '45°' }]);
  });

  test('a distance between models has a unit only if they are drawn to one scale', async () => {
    const { seen, actions } = await mount(
      <>
        <PickableMesh id="a" data={CUBE} unit="mm" />
        <PickableMesh id="b" data={CUBE} unit="cm" />
      </>,
    );
    actions.addMeasurement([
      { objectId: 'a', point: [0, 0, 0] },
      { objectId: 'b', point: [1, 0, 0] },
    ]);
    await expect.poll(() => seen.readings[0]?.text).toBe('1');
    actions.setObject('b', { scale: 10 });
    await expect.poll(() => seen.readings[0].text).toBe('10 mm');
  });

  test('the hooks give the volume and the selected area, and follow the model', async () => {
    const { seen, actions, update } = await mount(<PickableMesh id="a" data={CUBE} />);
    await expect
      .poll(() => seen.mesh.analysis)
      .toMatchObject({ area: 24, volume: expect.closeTo(8), watertight: true });
    actions.select('a', [0, 1, 2]);
    actions.setObject('a', { unit: 'cm' });
    await expect.poll(() => seen.selected).toMatchObject({ area: 6, unit: 'cm', pending: false });
    expect(seen.mesh.analysis.unit).toBe('cm');

    const fine = cube(100);
    await update(<PickableMesh id="a" data={{ ...fine, indices: fine.indices.slice(3) }} />);
    await expect
      .poll(() => seen.mesh.analysis)
      .toMatchObject({ volumeIsEstimate: true, openEdges: 3 });
    actions.select('a', range(40_000, 80_000));
    await expect.poll(() => seen.selected.area).toBeCloseTo(8);
    actions.select('a', range(0, 20_000), 'add');
    await expect.poll(() => seen.selected.area).toBeCloseTo(12);
  });
});

describe('on atoms', () => {
  const twisted = (z) => new Float32Array([-1, 2, 0, -1, 0, 0, 1, 0, 0, 1, -1, z]);

  test('a dihedral runs between centres, has the usual sign, and follows moved atoms', async () => {
    const model = <AtomCloud id="a" data={{ positions: twisted(1) }} radius={0.4} />;
    const { seen, actions } = await mount(model, { name: 'dihedral' });
    await clickEach([-1.1, 2.1], [-0.8, 0], [1, 0.2], [1.2, -1]);
    // Seen along +x with the first bond up, +z is to the right: a clockwise turn.
    await expect.poll(() => seen.readings[0]?.value).toBeCloseTo(135);
    actions.getModel('a').setPositions(twisted(-1));
    await expect.poll(() => seen.readings[0].value).toBeCloseTo(-135);
    await screen.findByText('-135°');
  });

  test('a distance in a cell also gives the minimum image', async () => {
    const cell = {
      vectors: [
        [5, 0, 0],
        [0, 5, 0],
        [0, 0, 5],
      ],
      origin: [-2.5, -2.5, -2.5],
    };
    const data = { positions: new Float32Array([-2, 0, 0, 2, 0, 0, 0, 1, 0]), cell };
    const { seen } = await mount(<AtomCloud id="a" data={data} radius={0.4} unit="Å" />, {
      name: 'distance',
    });
    await clickEach([-2, 0], [2, 0], [2, 0], [0, 1]);
    await expect
      .poll(() => seen.readings.map((it) => [it.value, it.minimumImage]))
      .toEqual([
        [expect.closeTo(4), expect.closeTo(1)],
        [expect.closeTo(Math.sqrt(5)), undefined],
      ]);
    await screen.findByText('4 Å min. image 1 Å');
  });
});

describe('the section tool', () => {
  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  test('cuts away the nearer half when there is no plane', async () => {
    const { store } = await mount(<PickableMesh id="a" data={CUBE} position={[0, 0, -1]} />, {
      name: 'section',
    });
    expect(store.getState().clipPlanes).toEqual([{ normal: [0, 0, -1], constant: -1 }]);
  });

  test('slides a plane by mouse, touch and keys, and turns it, while the camera stays', async () => {
    const { store, actions, viewer } = await mount(<PickableMesh id="a" data={CUBE} />);
    actions.setClipPlanes([{ normal: [-1, 0, 0], constant: 0 }]);
    actions.setTool({ name: 'section' });
    const knob = await screen.findByRole('slider', { name: 'Clip plane 1' });
    const { camera } = store.getState();
    const plane = () => viewer.whenSettled().then(() => store.getState().clipPlanes[0]);

    await drag([centreOf(knob), onScreen(0.6, 1)]);
    expect((await plane()).constant).toBeCloseTo(0.6);
    await input(
      { touch: 'touchStart', points: [centreOf(knob)] },
      { touch: 'touchMove', points: [onScreen(-1, 2)] },
      { touch: 'touchMove', points: [onScreen(-3, 2)] },
      { touch: 'touchEnd', points: [] },
    );
    expect((await plane()).constant).toBeCloseTo(-1);
    knob.focus();
    for (let n = 0; n < 5; n++) await input({ keyDown: 'PageUp' }, { keyUp: 'PageUp' });
    expect((await plane()).constant).toBeCloseTo(0);
    await drag([centreOf(knob.previousElementSibling), [102, 3]]);
    expect(await plane()).toEqual({ normal: [0, -1, 0], constant: expect.closeTo(0) });
    expect(store.getState().camera).toBe(camera);

    actions.setTool({ name: 'pick' });
    expect(screen.queryByRole('slider')).toBeNull();
  });
});
