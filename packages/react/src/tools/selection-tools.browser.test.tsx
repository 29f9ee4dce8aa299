import { AtomCloud, createViewerStore, PickableMesh } from 'facetry';
import { useState } from 'react';
import { BoxGeometry, PlaneGeometry } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { click, drag, input } from '../../../../testing/input.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { FRONT, onScreen, THREE_ATOMS } from '../../../../testing/shapes.ts';
import { cube, facesWhere, range, solidOf } from '../../../../testing/solids.ts';
import { watchWorkers } from '../../../core/src/workers/fixtures/watch-workers.ts';

const FLAT = { ...FRONT, projection: 'orthographic' };
const CUBE = cube(4);
const FRONT_SIDE = range(128, 160);
/** A sheet from -2 to 2, of 64 squares. */
const SHEET = solidOf(new PlaneGeometry(4, 4, 8, 8));

async function mount(children, tool = {}, props = {}) {
  const store = createViewerStore({ tool });
  const mounted = await mountViewer(children, { store, defaultCamera: FLAT, ...props });
  const selected = async (id = 'a') => {
    await mounted.viewer.whenSettled();
    expect(mounted.errors).toEqual([]);
    return [...store.getState().selection[id]];
  };
  return { ...mounted, selected, actions: store.getState() };
}

const path = (...points) => points.map((point) => onScreen(...point));
const press = (...keys) =>
  input(...keys.map((keyDown) => ({ keyDown })), ...keys.toReversed().map((keyUp) => ({ keyUp })));

describe('a box', () => {
  test('takes the side that shows, or everything when asked to go through, and never orbits', async () => {
    const workers = watchWorkers();
    const { selected, store, actions } = await mount(<PickableMesh id="a" data={cube(4)} />, {
      name: 'box',
    });
    const { camera } = store.getState();
    await drag(path([-1.5, 1.5], [1.5, -1.5]));
    expect(await selected()).toEqual(FRONT_SIDE);
    actions.setTool({ through: true });
    await drag(path([1.5, -1.5], [-1.5, 1.5]));
    expect(await selected()).toEqual(range(0, 192));
    expect(store.getState().camera).toBe(camera);
    expect(workers.started).toContain('facetry-tools');
  });

  test('adds with Shift, removes with Alt, and may end outside the viewer', async () => {
    const { selected } = await mount(<PickableMesh id="a" data={SHEET} />, { name: 'box' });
    await drag([onScreen(1, 2.5), [400, 300]]);
    await drag(path([-2.5, 2.5], [-1, -2.5]), 'Shift');
    await drag(path([-2.5, 2.5], [2.5, 0]), 'Alt');
    expect(await selected()).toEqual(facesWhere(SHEET, (x, y) => Math.abs(x) > 1 && y < 0));
  });

  test('takes nothing that is clipped away or lies behind a cap', async () => {
    const { selected, actions, update } = await mount(<PickableMesh id="a" data={CUBE} />, {
      name: 'box',
    });
    actions.setClipPlanes([{ normal: [0, 0, -1], constant: 0.2 }]);
    await selected();
    await drag(path([-0.8, 0.8], [0.8, -0.8]));
    expect(await selected()).toEqual([]);
    await update(<PickableMesh id="a" data={CUBE} caps={false} />);
    await drag(path([-1.5, 1.5], [1.5, -1.5]));
    expect((await selected()).filter((face) => face >= 128)).toEqual(range(160, 192));
  });

  test('takes nothing behind another model or a plain child', async () => {
    const { selected } = await mount(
      <>
        <PickableMesh id="a" data={SHEET} />
        <PickableMesh id="b" data={CUBE} position={[-1.5, 0, 1]} scale={[0.6, 2.2, 0.2]} />
        <mesh position={[1.5, 0, 1]} geometry={new BoxGeometry(1.2, 4.4, 0.1)} />
      </>,
      { name: 'box' },
    );
    await drag(path([-2.5, 2.5], [2.5, -2.5]));
    expect(await selected()).toEqual(facesWhere(SHEET, (x) => Math.abs(x) < 1));
    expect(await selected('b')).toEqual(FRONT_SIDE);
  });

  test('follows hidden parts, culling, the transform and a far origin', async () => {
    const parts = range(0, 6).map((n) => ({ name: `${n}`, start: 32 * n, count: 32 }));
    const data = { ...CUBE, parts, origin: [1e7, 0, 0] };
    const show = (props) => (
      <PickableMesh id="a" data={data} scale={[-1, 1, 1]} position={[1e7, 0, 0]} {...props} />
    );
    const { selected, update } = await mount(show({ hiddenParts: [4] }), { name: 'box' });
    const inner = path([-0.9, 0.9], [0.9, -0.9]);
    await drag(inner);
    expect(await selected()).toEqual(range(160, 192));
    await update(show({ cull: 'back' }));
    await drag(inner);
    expect(await selected()).toEqual(FRONT_SIDE);
    await update(show({ cull: 'front' }));
    await drag(inner);
    expect(await selected()).toEqual(range(160, 192));
  });
});

test('a lasso takes the atoms in front, and then those that a filter uncovers', async () => {
  const positions = range(0, 27).flatMap((n) => [
    1.5 * ((n % 3) - 1),
    1.5 * ((Math.floor(n / 3) % 3) - 1),
    -Math.floor(n / 9),
  ]);
  const data = { positions: new Float32Array(positions) };
  const { selected, actions } = await mount(<AtomCloud id="a" data={data} radius={0.4} />, {
    name: 'lasso',
  });
  const bend = path([-2.2, 2.2], [-0.7, 2.2], [-0.7, -0.7], [2.2, -0.7], [2.2, -2.2], [-2.2, -2.2]);
  await drag(bend);
  expect(await selected()).toEqual([0, 1, 2, 3, 6]);
  actions.setObject('a', { filter: 'z < -0.5' });
  await drag(bend);
  expect(await selected()).toEqual([9, 10, 11, 12, 15]);
  await actions.selectRegion({ lasso: bend }, { through: true });
  expect(await selected()).toEqual([9, 10, 11, 12, 15, 18, 19, 20, 21, 24]);
});

describe('a brush', () => {
  const BRUSH = { name: 'brush', brushRadius: 5.9 };
  const row = (y) => facesWhere(SHEET, (_x, centre) => Math.abs(centre - y) < 0.25);
  const across = (y) => path([-2.5, y], [0, y], [2.5, y]);

  function Controlled() {
    const [selection, setSelection] = useState([]);
    return (
      <PickableMesh id="a" data={SHEET} selection={selection} onSelectionChange={setSelection} />
    );
  }

  test.each([
    ['in the store', <PickableMesh key="free" id="a" data={SHEET} />],
    ['in a prop', <Controlled key="controlled" />],
  ])('adds each stroke as one undo step, with the selection %s', async (_, model) => {
    const { selected, actions, store } = await mount(model, BRUSH);
    await drag(across(1.25));
    await expect.poll(() => selected()).toEqual(row(1.25));
    await drag(across(-0.75));
    await expect.poll(() => selected()).toEqual([...row(1.25), ...row(-0.75)]);
    actions.undo();
    await expect.poll(() => selected()).toEqual(row(1.25));
    actions.undo();
    await expect.poll(() => selected()).toEqual([]);
    expect(store.getState().canUndo).toBe(false);
    actions.redo();
    await expect.poll(() => selected()).toEqual(row(1.25));
  });

  test('shows its work at once, and Escape takes the stroke back without a trace', async () => {
    const { selected, store } = await mount(<PickableMesh id="a" data={SHEET} />, BRUSH);
    await input({ move: onScreen(-2.5, 1.25) }, { down: 'left' }, { move: onScreen(2.5, 1.25) });
    expect(await selected()).toEqual(row(1.25));
    await press('Escape');
    await input({ move: onScreen(0, 0) }, { up: 'left' });
    expect([await selected(), store.getState().canUndo]).toEqual([[], false]);
  });

  test('paints under one finger, and leaves two to the camera', async () => {
    const { selected, store } = await mount(<PickableMesh id="a" data={SHEET} />, BRUSH);
    const [start, ...rest] = across(1.25);
    await input(
      { touch: 'touchStart', points: [start] },
      ...rest.map((point) => ({ touch: 'touchMove', points: [point] })),
      { touch: 'touchEnd', points: [] },
    );
    expect(await selected()).toEqual(row(1.25));
    const { camera } = store.getState();
    await input(
      { touch: 'touchStart', points: [[90, 100]] },
      {
        touch: 'touchStart',
        points: [
          [90, 100],
          [110, 100],
        ],
      },
      {
        touch: 'touchMove',
        points: [
          [70, 100],
          [130, 100],
        ],
      },
      {
        touch: 'touchMove',
        points: [
          [50, 100],
          [150, 100],
        ],
      },
      { touch: 'touchEnd', points: [] },
    );
    expect(await selected()).toEqual(row(1.25));
    expect(store.getState().camera).not.toEqual(camera);
  });
});

test('a click takes a flat side, a whole part or a polygon, and reports the pick', async () => {
  const bodies = solidOf(new BoxGeometry(2, 2, 2, 2, 2, 2), new BoxGeometry().translate(2.5, 0, 0));
  const data = { ...bodies, polygons: Uint32Array.from(range(0, 60), (face) => face >> 1) };
  const onPick = vi.fn();
  const { selected, actions } = await mount(<PickableMesh id="a" data={data} onPick={onPick} />, {
    name: 'fill',
  });
  await click(onScreen(-0.6, 0.7));
  expect(await selected()).toEqual(range(32, 40));
  actions.setTool({ name: 'part' });
  await click(onScreen(2.5, 0.1), 'Shift');
  expect(await selected()).toEqual([...range(32, 40), ...range(48, 60)]);
  actions.setTool({ name: 'polygon', mode: 'remove' });
  await click(onScreen(-0.6, 0.7));
  expect(await selected()).toEqual([...range(34, 40), ...range(48, 60)]);
  expect(onPick).toHaveBeenCalledTimes(3);
});

test('a click takes a residue, a chain or a molecule', async () => {
  const data = {
    positions: new Float32Array([-3, -1.6, 0.5, 1.9, 3.3].flatMap((x) => [x, 0, 0])),
    elements: new Uint8Array(5).fill(6),
    columns: {
      residueNumber: Int32Array.of(1, 1, 1, 2, 2),
      chain: { codes: Uint8Array.of(0, 1, 1, 1, 1), labels: ['A', 'B'] },
    },
  };
  const { selected, actions } = await mount(<AtomCloud id="a" data={data} radius={0.5} />, {
    name: 'residue',
  });
  const expected = { residue: [1, 2], chain: [1, 2, 3, 4], molecule: [2, 3, 4] };
  for (const [name, atoms] of Object.entries(expected)) {
    actions.setTool({ name });
    await click(onScreen(0.5, 0));
    expect(await selected()).toEqual(atoms);
  }
  await actions.shrinkSelection();
  expect(await selected()).toEqual([2, 3, 4]);
  actions.select('a', [0, 4]);
  await actions.growSelection();
  expect(await selected()).toEqual([0, 1, 3, 4]);
});

test('commands apply in the order given, and leave out what is clipped away', async () => {
  const { selected, actions, store } = await mount(<PickableMesh id="a" data={SHEET} />);
  const within = (reach) => facesWhere(SHEET, (x) => x < reach);
  actions.select('a', within(-1));
  await Promise.all([
    actions.growSelection(),
    actions.growSelection('a'),
    actions.shrinkSelection(),
  ]);
  expect(await selected()).toEqual(within(-0.5));
  actions.setClipPlanes([{ normal: [-1, 0, 0], constant: 0.99 }]);
  await actions.invertSelection();
  expect(await selected()).toEqual(facesWhere(SHEET, (x) => x > -0.5 && x < 1));
  await actions.expandSelection('fill');
  expect(await selected()).toEqual(within(1));
  actions.setClipPlanes([]);
  await actions.selectAll();
  expect([await selected(), store.getState().busy]).toEqual([range(0, 128), false]);
  await expect(actions.selectAll('nobody')).rejects.toThrow('No model "nobody"');
});

test('an undo that comes while a tool is at work takes back that tool, and nothing earlier', async () => {
  const { selected, actions, store } = await mount(<PickableMesh id="a" data={SHEET} />);
  actions.select('a', [0]);
  store.subscribe(({ busy }, before) => busy && !before.busy && actions.undo());
  await actions.growSelection();
  expect([await selected(), store.getState().canRedo]).toEqual([[0], true]);
});

test('a drag that is over before the tools have loaded still selects', async () => {
  const { selected, actions, canvas } = await mount(<PickableMesh id="a" data={SHEET} />);
  actions.setTool({ name: 'box' });
  // Real input cannot arrive within this task, and so before a module that is cached.
  for (const [type, x, y] of [
    ['down', 1, 2.5],
    ['move', 2.5, -2.5],
    ['up', 2.5, -2.5],
  ]) {
    const [clientX, clientY] = onScreen(x, y);
    const event = {
      clientX,
      clientY,
      bubbles: true,
      isPrimary: true,
      pointerId: 1,
      pointerType: 'mouse',
    };
    canvas.dispatchEvent(new PointerEvent(`pointer${type}`, event));
  }
  expect(await selected()).toEqual(facesWhere(SHEET, (x) => x > 1));
});

test('an expression selects atoms, and a bad one says where it is wrong and changes nothing', async () => {
  const { selected, actions } = await mount(
    <AtomCloud id="a" data={THREE_ATOMS} filter="x > -1" />,
  );
  await actions.selectWhere('a', 'x < 1');
  await expect(actions.selectWhere('a', 'x < nope')).rejects.toMatchObject({ start: 4, end: 8 });
  expect(await selected()).toEqual([0, 1]);
  await actions.selectAll();
  expect(await selected()).toEqual([1, 2]);
});

test('a model that is replaced in the middle of a command takes nothing from it', async () => {
  const { selected, actions, update } = await mount(<PickableMesh id="a" data={SHEET} />);
  const workers = watchWorkers();
  const command = actions.selectRegion({
    box: [
      [0, 0],
      [200, 150],
    ],
  });
  await expect.poll(() => workers.started, { interval: 1 }).toContain('facetry-tools');
  await Promise.all([command, update(<PickableMesh id="a" data={CUBE} />)]);
  expect(await selected()).toEqual([]);
});

test('the keyboard moves a cursor, selects, extends, clears and undoes', async () => {
  const { selected, store, canvas } = await mount(<AtomCloud id="a" data={THREE_ATOMS} />);
  await input({ move: [600, 400] });
  canvas.closest<HTMLElement>('[role=application]')!.focus();
  const { camera } = store.getState();
  const after = (...keys) => press(...keys).then(() => selected());
  expect(await after('Alt', 'ArrowRight')).toEqual([]);
  expect(store.getState().hover?.index).toBe(1);
  await press('Alt', 'ArrowRight');
  expect(await after('Enter')).toEqual([2]);
  expect(await after('Shift', 'Alt', 'ArrowLeft')).toEqual([1, 2]);
  expect(await after('Control', 'Enter')).toEqual([2]);
  expect(await after('Control', 'i')).toEqual([0, 1]);
  expect(await after('Escape')).toEqual([]);
  expect(await after('Control', 'z')).toEqual([0, 1]);
  expect(await after('Control', 'y')).toEqual([]);
  expect(await after('Control', 'a')).toEqual([0, 1, 2]);
  expect(store.getState().camera).toBe(camera);
});
