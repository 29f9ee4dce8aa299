import { useFrame, useThree } from '@react-three/fiber';
import { render } from '@testing-library/react';
import { AtomCloud, createViewerStore, ModelViewer, PickableMesh } from 'facetry';
import { createRef, Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { pause } from '../../../../testing/camera.tsx';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { drag, input, nextFrame } from '../../../../testing/input.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import { countDifferences, readPixels } from '../../../../testing/pixels.ts';
import { FRONT, onScreen, SQUARE, THREE_ATOMS } from '../../../../testing/shapes.ts';

const RED = { model: 'unlit', diffuse: 'red' };

function lattice(side) {
  const positions = new Float32Array(3 * side ** 3);
  for (let i = 0; i < positions.length; i++)
    positions[i] = Math.floor(i / 3 / side ** (i % 3)) % side;
  return { positions };
}

const BIG = lattice(50);

test('an idle viewer draws nothing and sets no timer', async () => {
  await mountViewer(<AtomCloud data={THREE_ATOMS} />);
  await pause(100);
  const quiet = pause(400);
  const spies = ['requestAnimationFrame', 'setTimeout'].map((name) => vi.spyOn(window, name));
  const { draws } = await glCallsDuring(() => quiet);
  expect([draws, ...spies.map((spy) => spy.mock.calls)]).toEqual([[], [], []]);
  vi.restoreAllMocks();
});

test('hovering draws only the highlight, not the scene', async () => {
  const sceneDraws = vi.fn();
  await input({ move: [400, 400] });
  const { store } = await mountViewer(
    <>
      <PickableMesh data={SQUARE} />
      <mesh position={[3, 0, 0]} onBeforeRender={sceneDraws}>
        <boxGeometry />
      </mesh>
    </>,
    { defaultCamera: FRONT },
  );
  expect(sceneDraws).toHaveBeenCalled();
  sceneDraws.mockClear();
  await input({ move: onScreen(1, -1) }, { move: onScreen(-1, 1) });
  await pause(300);
  expect(store.getState().hover.index).toBe(1);
  expect(sceneDraws).not.toHaveBeenCalled();
});

test('the picture stays while hover passes from one element to the next', async () => {
  await input({ move: [400, 400] });
  const { store, pixels } = await mountViewer(<PickableMesh data={SQUARE} />, {
    defaultCamera: FRONT,
  });
  const corners = [onScreen(1, -1), onScreen(-1, 1)];
  const resting = pixels();
  for (const index of [0, 1, 0]) {
    await input({ move: corners[index] });
    await expect.poll(() => store.getState().hover?.index).toBe(index);
    await nextFrame();
    await nextFrame();
    expect(pixels().at(...corners[index])).not.toEqual(resting.at(...corners[index]));
    expect(pixels().at(...corners[1 - index])).toEqual(resting.at(...corners[1 - index]));
  }
});

test('orbiting and hovering commit nothing in React, outside the canvas or in it', async () => {
  const [store, ref, onRender] = [createViewerStore(), createRef(), vi.fn()];
  render(
    <Profiler id="page" onRender={onRender}>
      <ModelViewer ref={ref} store={store} style={{ width: 200, height: 150 }}>
        <Profiler id="scene" onRender={onRender}>
          <PickableMesh data={SQUARE} />
        </Profiler>
      </ModelViewer>
    </Profiler>,
  );
  await ref.current.whenSettled();
  await pause(50);
  const before = store.getState().camera;
  onRender.mockClear();
  await input({ move: [110, 85] });
  expect(store.getState().hover).not.toBeNull();
  await drag([
    [100, 75],
    [120, 85],
  ]);
  await ref.current.whenSettled();
  expect(store.getState().camera.position).not.toEqual(before.position);
  expect(onRender).not.toHaveBeenCalled();
});

test('an exact viewer shows each camera change in the next frame, at one sample a pixel', async () => {
  const { store, pixels } = await mountViewer(
    <PickableMesh data={SQUARE} material={RED} rotation={[0, 0, 0.3]} />,
    {
      defaultCamera: FRONT,
      quality: 'exact',
    },
  );
  const reds = () => new Set(pixels().data.filter((_, i) => i % 4 === 0));
  expect(reds().size).toBeGreaterThan(4);
  for (const x of [3, -3, 3]) {
    store.getState().setCamera({ position: [x, 0, 3], target: [x, 0, 0] });
    await nextFrame();
    expect(pixels().at(...onScreen(-x, 0))).toEqual([255, 0, 0, 255]);
    expect(pixels().at(...onScreen(x, 0))).toEqual([0, 0, 0, 255]);
    expect(reds().size).toBe(2);
  }
});

test('auto and exact end in the same resting picture, which a screenshot repeats', async () => {
  const cloud = <AtomCloud data={BIG} radius={0.55} />;
  const pictures = [];
  for (const quality of ['auto', 'exact']) {
    const { store, viewer, pixels, unmount } = await mountViewer(cloud, {
      quality,
      ambientOcclusion: true,
    });
    for (const x of [120, 110, 100]) {
      store.getState().setCamera({ position: [x, 90, 140] });
      await nextFrame();
    }
    await viewer.whenSettled();
    pictures.push(pixels());
    if (quality === 'exact')
      pictures.push(readPixels(await createImageBitmap(await viewer.screenshot())));
    unmount();
  }
  expect(pictures[0].at(100, 75)).not.toEqual(pictures[0].at(0, 0));
  expect(countDifferences(pictures[0], pictures[1], 1)).toBe(0);
  expect(countDifferences(pictures[1], pictures[2], 1)).toBe(0);
});

test('a scene that is too slow moves at a lower resolution, still takes hover, and rests in full', async () => {
  const slow = () => {
    for (const end = performance.now() + 150; performance.now() < end;);
  };
  const scene = (onBeforeRender) => (
    <AtomCloud data={BIG} radius={0.55} color="red" hoverColor="blue" material={RED}>
      <points frustumCulled={false} onBeforeRender={onBeforeRender} />
    </AtomCloud>
  );
  await input({ move: [400, 400] });
  const { store, canvas, pixels, update } = await mountViewer(scene(() => {}));
  const timer = setInterval(() => store.getState().setCamera({}), 5);
  void update(scene(slow));
  await expect.poll(() => canvas.width).toBeLessThan(100);
  store.getState().setCamera({ position: [24, 24, 56], target: [24, 24, 24] });
  await input({ move: [100, 75] });
  await expect.poll(() => pixels().at(canvas.width / 2, canvas.height / 2)[2]).toBeGreaterThan(60);
  clearInterval(timer);
  await update(scene(() => {}));
  expect(canvas.width).toBe(200);
});

test('ambient occlusion darkens a corner and leaves an open face as it is', async () => {
  const walls = (
    <>
      <PickableMesh data={SQUARE} material={RED} />
      <PickableMesh
        data={SQUARE}
        material={RED}
        position={[2, 0, 0]}
        rotation={[0, Math.PI / 2, 0]}
      />
    </>
  );
  await input({ move: [400, 400] });
  const { pixels } = await mountViewer(walls, { defaultCamera: FRONT, ambientOcclusion: true });
  expect(pixels().at(...onScreen(-1, 0))).toEqual([255, 0, 0, 255]);
  expect(pixels().at(...onScreen(1.95, 0))[0]).toBeLessThan(235);
});

test('outlines darken the silhouette only', async () => {
  const { pixels } = await mountViewer(<PickableMesh data={SQUARE} material={RED} />, {
    defaultCamera: FRONT,
    outlines: true,
  });
  expect(pixels().at(50, 75)[0]).toBeLessThan(100);
  expect(pixels().at(55, 75)[0]).toBe(255);
});

test('a transparent background has no alpha, and a model on it has full alpha', async () => {
  const { pixels } = await mountViewer(<PickableMesh data={SQUARE} material={RED} />, {
    defaultCamera: FRONT,
    background: 'transparent',
  });
  expect([pixels().at(2, 2), pixels().at(110, 75)]).toEqual([
    [0, 0, 0, 0],
    [255, 0, 0, 255],
  ]);
});

test("a child sees the viewer's own canvas, and the frames it asks for are drawn", async () => {
  const box = createRef();
  const seen = vi.fn();
  function Mover() {
    seen(useThree());
    useFrame(() => (box.current.position.x = box.current.userData.x ?? 0));
    return (
      <mesh ref={box}>
        <planeGeometry />
        <meshBasicMaterial color="#3366cc" />
      </mesh>
    );
  }
  const { canvas, pixels } = await mountViewer(<Mover />, { defaultCamera: FRONT });
  const [{ gl, size, invalidate }] = seen.mock.lastCall;
  expect([gl.domElement, size.width]).toEqual([canvas, 200]);
  box.current.userData.x = 2;
  invalidate();
  await nextFrame();
  expect(pixels().at(...onScreen(2, 0))).toEqual([0x33, 0x66, 0xcc, 255]);
});

test('atoms, meshes and plain children hide one another by true depth', async () => {
  const { pixels } = await mountViewer(
    <>
      <AtomCloud data={THREE_ATOMS} color="lime" material={{ model: 'unlit' }} />
      <PickableMesh data={SQUARE} material={RED} position={[0, 0, 0.6]} scale={0.4} />
      <mesh position={[2, 0, 0.3]}>
        <planeGeometry args={[1.6, 1.6]} />
        <meshBasicMaterial color="blue" />
      </mesh>
    </>,
    { defaultCamera: { ...FRONT, projection: 'orthographic' } },
  );
  const colors = [0, 0.55, 2, 2.75].map((x) =>
    pixels()
      .at(...onScreen(x, 0))
      .slice(0, 3),
  );
  expect(colors).toEqual([
    [0, 255, 0],
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ]);
});

test('a setting that the worker applies takes one frame, and none of the old picture', async () => {
  const onFrame = vi.fn();
  const atoms = <AtomCloud id="atoms" data={THREE_ATOMS} />;
  const { store, viewer, pixels } = await mountViewer(atoms, { defaultCamera: FRONT, onFrame });
  const lit = () => pixels().at(...onScreen(-2, 0))[0] > 0;
  const { setObject } = store.getState();
  expect(lit()).toBe(true);
  const frames = [];
  onFrame.mockImplementation(() => frames.push(lit()));
  setObject('atoms', { filter: 'x > 1' });
  await viewer.whenSettled();
  expect(frames).toEqual([false]);
});
