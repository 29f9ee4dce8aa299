import { useThree } from '@react-three/fiber';
import { IndexSet, PickableMesh } from 'facetry';
import { BufferAttribute, BufferGeometry } from 'three';
import { expect, test } from 'vitest';
import { glCallsDuring } from '../../../../testing/gl-calls.ts';
import { nextFrame } from '../../../../testing/input.ts';
import { countDifferences } from '../../../../testing/pixels.ts';
import { mountViewer } from '../../../../testing/mount-viewer.tsx';
import {
  mountMesh,
  nearestFace,
  ring,
  spreadPixels,
  UNLIT,
} from '../../../../testing/mount-mesh.tsx';

const medium = ring(180);
const large = ring(360);
const facesOf = ({ indices }) => indices.length / 3;

/** Moves the camera, and gives the first frame and the triangles that it drew. */
async function movingFrame(view, camera) {
  const { draws } = await glCallsDuring(async () => {
    view.store.getState().setCamera(camera);
    await nextFrame();
    await nextFrame();
  });
  return {
    triangles: draws.reduce((sum, [, count]) => sum + count / 3, 0),
    picture: view.pixels(),
  };
}

test('moving draws a coarse level that looks like the mesh, picks stay exact, and rest gives the full mesh', async () => {
  const camera = { position: [2, 3, 4] };
  const exact = await mountMesh({ data: medium }, { quality: 'exact' });
  const truth = await movingFrame(exact, camera);
  expect(truth.triangles).toBeGreaterThanOrEqual(facesOf(medium));
  await exact.viewer.whenSettled();
  const atRest = exact.pixels();
  exact.unmount();

  const view = await mountMesh({ data: medium });
  const { triangles, picture } = await movingFrame(view, camera);
  const pixels = spreadPixels(811);
  const picked = pixels.map((pixel) => view.viewer.pick(...pixel)?.index);
  expect(triangles).toBeGreaterThan(100);
  expect(triangles).toBeLessThan(facesOf(medium) / 10);
  expect(countDifferences(picture, truth.picture, 48)).toBeLessThan(500);
  expect(picked).toEqual(pixels.map((pixel) => nearestFace(medium, view.rayAt(...pixel))?.face));
  await view.viewer.whenSettled();
  expect(countDifferences(view.pixels(), atRest)).toBe(0);
});

test('the resting picture covers what a plain three mesh of the same triangles does', async () => {
  const view = await mountMesh({ data: medium, material: UNLIT, rotation: [1, 0, 0] });
  const ours = view.pixels();
  const geometry = new BufferGeometry().setAttribute(
    'position',
    new BufferAttribute(medium.positions, 3),
  );
  geometry.setIndex(new BufferAttribute(medium.indices, 1));
  await view.update([
    <PickableMesh key="it" id="it" data={medium} cull="both" rotation={[1, 0, 0]} />,
    <mesh key="plain" geometry={geometry} rotation={[1, 0, 0]}>
      <meshBasicMaterial />
    </mesh>,
  ]);
  expect(ours.at(100, 60)[0] + ours.at(100, 90)[0]).toBeGreaterThan(0);
  expect(countDifferences(view.pixels(), ours)).toBe(0);
});

test('a selection stays recognisable while moving and uploads no geometry, and the inside shows from within', async () => {
  const view = await mountMesh({ data: medium, material: UNLIT, selectionColor: 'red' });
  const patch = [...Array(facesOf(medium)).keys()].filter((face) => face % 3600 < 1800);
  view.store.getState().select('it', patch);
  const { picture } = await movingFrame(view, { position: [0, 0.1, 6] });
  await view.viewer.whenSettled();
  // As a share, since a moving frame may be drawn small.
  const reds = ({ data }) =>
    data.filter((green, i) => i % 4 === 1 && data[i - 1] - green > 128).length / data.length;
  expect(reds(picture) / reds(view.pixels())).toBeCloseTo(1, 0.4);
  // Marked chunks take finer levels, which go up when they are first drawn.
  view.store.getState().select('it', IndexSet.all(facesOf(medium)));
  await view.viewer.whenSettled();
  const { bufferUploads } = await glCallsDuring(() => {
    view.store.getState().select('it', [facesOf(medium) / 2], 'remove');
    return view.viewer.whenSettled();
  });
  expect(bufferUploads).toEqual([]);
  const inside = await movingFrame(view, { position: [1, 0, 0], target: [1, 1, 0], up: [0, 0, 1] });
  const { width, height } = inside.picture;
  expect(inside.picture.at(width >> 1, height >> 1)).toEqual([255, 0, 0, 255]);
});

test('a large mesh is pickable from its first picture, culls a close-up, and outlives its context', async () => {
  let gl;
  const Probe = () => void (gl = useThree((state) => state.gl));
  const atLoad = Promise.withResolvers();
  const onLoad = () => atLoad.resolve(view.viewer.pick(140, 70));
  const defaultCamera = { position: [0, 0, 6], target: [0, 0, 0], up: [0, 1, 0], fov: 35 };
  const view = await mountViewer(<Probe />, { defaultCamera });
  await view.update(<PickableMesh data={large} onLoad={onLoad} />);
  expect((await atLoad.promise).index).toBe(view.viewer.pick(140, 70)!.index);

  view.store.getState().setCamera({ position: [1, 0, 1], target: [1, 0, 0] });
  const { draws } = await glCallsDuring(() => view.viewer.whenSettled());
  const samples = 4;
  expect(draws.reduce((sum, [, count]) => sum + count / 3, 0)).toBeLessThan(
    (samples * facesOf(large)) / 2,
  );

  const [before, context] = [view.pixels(), gl.getContext()];
  context.getExtension('WEBGL_lose_context').loseContext();
  await expect.poll(() => gl.getContext() !== context).toBe(true);
  await view.viewer.whenSettled();
  expect([countDifferences(view.pixels(), before), view.errors]).toEqual([0, []]);
});
