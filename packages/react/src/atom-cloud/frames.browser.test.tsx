import { AtomCloud, type AtomCloudProps, type ModelHandle } from 'facetry';
import { createRef, Profiler } from 'react';
import { expect, test } from 'vitest';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';

/** Atoms as id and x, in a box of some width. */
function dumpFrame(step: number, width: number, atoms: number[][]) {
  const head = `ITEM: TIMESTEP\n${step}\nITEM: NUMBER OF ATOMS\n${atoms.length}\nITEM: BOX BOUNDS pp pp pp`;
  const rows = atoms.map(([id, x]) => `${id} C ${x} 5 5\n`).join('');
  return `${head}\n0 ${width}\n0 10\n0 10\nITEM: ATOMS id element x y z\n${rows}`;
}

const FRAMES = [
  dumpFrame(0, 10, [
    [30, 9],
    [10, 1],
    [20, 5],
  ]),
  dumpFrame(100, 10, [
    [20, 5],
    [30, 6.4],
  ]),
  dumpFrame(200, 12, [
    [30, 13],
    [5, 11.6],
    [20, 5],
    [25, 9],
  ]),
];
const src = new File(FRAMES, 'run.lammpstrj');
const defaultCamera = { position: [5, 5, 25], target: [5, 5, 5], up: [0, 1, 0], fov: 30 } as never;
const pixelOf = (x: number) => 100 + 14 * (x - 5);

async function show(props: AtomCloudProps = {}) {
  const ref = createRef<ModelHandle>();
  let commits = 0;
  const view = await mountViewer(
    <Profiler id="atoms" onRender={() => commits++}>
      <AtomCloud id="a" ref={ref} src={src} radius={0.6} {...props} />
    </Profiler>,
    { defaultCamera },
  );
  const { store, viewer } = view;
  return {
    ...view,
    atoms: ref.current!,
    commits: () => commits,
    entry: () => store.getState().objects.a,
    hitAt: (x: number) => viewer.pick(pixelOf(x), 75),
    set(patch: object) {
      store.getState().setObject('a', patch);
      return viewer.whenSettled();
    },
  };
}

test('the count, cell and bonds follow the frame, and a step compiles nothing', async () => {
  const { entry, set, hitAt, errors } = await show({
    representation: 'ball-and-stick',
    defaultFrame: 1,
  });
  expect(entry()).toMatchObject({ frameCount: 3, shownFrame: 1, count: 2, bondCount: 1 });
  await set({ frame: 0 });
  expect(entry()).toMatchObject({ count: 3, bondCount: 0 });
  expect(hitAt(9)).toMatchObject({ index: 2, atomId: 30 });
  const { compiles } = await glCallsDuring(() => set({ frame: 2 }));
  expect(entry()).toMatchObject({
    count: 4,
    bondCount: 1,
    cell: {
      vectors: [
        [12, 0, 0],
        [0, 10, 0],
        [0, 0, 10],
      ],
    },
  });
  expect(hitAt(1)).toBeNull();
  await set({ wrap: true });
  expect(hitAt(1)).toMatchObject({ atomId: 30 });
  expect([compiles, errors]).toEqual([[], []]);
});

test('the selection follows the ids of its atoms', async () => {
  const { store, set } = await show({ defaultSelection: [0, 2] });
  const selected = () => [...store.getState().selection.a];
  await set({ frame: 1 });
  expect(selected()).toEqual([1]);
  await set({ frame: 2 });
  expect(selected()).toEqual([3]);
});

test('playing shows every frame in turn and starts again, and pausing stops it', async () => {
  const { store, set, entry, viewer } = await show({ frameRate: 60 });
  const shown = [0];
  store.subscribe(
    () => shown.at(-1) === entry()?.shownFrame || shown.push(entry()?.shownFrame ?? -1),
  );
  store.getState().setObject('a', { playing: true });
  await expect.poll(() => shown.length).toBeGreaterThan(4);
  await set({ playing: false });
  expect(shown.slice(0, 5)).toEqual([0, 1, 2, 0, 1]);
  const { draws } = await glCallsDuring(() => new Promise((resolve) => setTimeout(resolve, 150)));
  await viewer.whenSettled();
  expect(draws).toEqual([]);
});

test('of frames asked for quickly the last one shows, and one past the end is reported', async () => {
  const { store, set, entry, errors } = await show();
  for (const frame of [1, 2, 0, 2]) store.getState().setObject('a', { frame });
  await set({ frame: 1 });
  expect([entry().shownFrame, errors]).toEqual([1, []]);
  await set({ frame: 7 });
  expect(entry().shownFrame).toBe(2);
  expect(errors[0].message).toMatch(/no frame 7.*0 to 2/);
});

test('a damaged frame is reported, and the one before it stays on show', async () => {
  const damaged = new File(
    [FRAMES[0], FRAMES[1].replace('6.4', '6.x'), FRAMES[2]],
    'run.lammpstrj',
  );
  const { set, entry, errors } = await show({ src: damaged });
  await set({ frame: 1 });
  expect(errors[0].message).toMatch(/run.lammpstrj, line 23/);
  expect(entry()).toMatchObject({ status: 'ready', shownFrame: 0 });
  await set({ frame: 2 });
  expect(entry().shownFrame).toBe(2);
});

test('setPositions moves atoms without a React render, and leaves the array to the caller', async () => {
  const { atoms, viewer, hitAt, commits, pixels } = await show();
  const before = commits();
  const positions = (await atoms.data()).positions.slice();
  for (const x of [2, 2.5, 3]) {
    positions[0] = x;
    atoms.setPositions(positions);
  }
  positions.fill(NaN);
  await viewer.whenSettled();
  expect([hitAt(1), hitAt(3)?.index, commits()]).toEqual([null, 0, before]);
  expect(pixels().at(pixelOf(3), 75)[0]).toBeGreaterThan(60);
  expect((await atoms.data()).positions[0]).toBe(3);
  expect(() => atoms.setPositions(new Float32Array(3))).toThrow(/9 numbers for 3 atoms/);
});
