import type { Camera } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { glCallsDuring } from '../../../../../testing/gl-calls.ts';
import { WHOLE_PASS, type DrawPass } from '../../model/engine.ts';
import { Spheres } from '../../raster/spheres.ts';
import { mismatches } from '../fixtures/brute-force.ts';
import { EngineRig } from '../fixtures/engine-rig.ts';
import { crystal, gas } from '../fixtures/scenes.ts';
import type { LayerMesh } from './layer-mesh.ts';

async function drawsOfTrial(rig: EngineRig) {
  rig.draw({ sample: 0 });
  return (await glCallsDuring(() => rig.set({}))).draws.length;
}

async function large(positions: Float32Array, radius: number) {
  const rig = await EngineRig.of({ positions }, { radius });
  Object.assign(rig, { width: 480, height: 360 });
  return rig;
}

test('sparse atoms are timed once at rest, and the picture stays the same', async () => {
  const rig = await large(gas(200, 60), 1);
  const before = rig.rows();
  expect(await drawsOfTrial(rig)).toBeGreaterThan(0);
  expect(await drawsOfTrial(rig)).toBe(0);
  expect(mismatches(rig.rows(), before)).toBeLessThanOrEqual(4);
});

test('a picture that never rests is timed after a few frames, once', async () => {
  const rig = await large(gas(200, 60), 1);
  const drawsAfterFrames = async (count: number) => {
    for (let frame = 0; frame < count; frame++) rig.draw();
    return (await glCallsDuring(() => rig.set({}))).draws.length;
  };
  expect(await drawsAfterFrames(2)).toBe(0);
  expect(await drawsAfterFrames(4)).toBeGreaterThan(0);
  expect(await drawsAfterFrames(4)).toBe(0);
});

test('a dense crystal takes rays without a trial', async () => {
  expect(await drawsOfTrial(await large(crystal(40), 1.28))).toBe(0);
});

test('tiles give up on atoms that are piled on one point, and rays draw them', async () => {
  const rig = await large(new Float32Array(3 * 5000), 1);
  const rays = rig.rows();
  await rig.set({ drawPath: 'tiles' });
  const drawOn = vi.spyOn(Spheres.prototype, 'drawOn');
  onTestFinished(() => drawOn.mockRestore());
  for (let frame = 0; frame < 2; frame++)
    expect(mismatches(rig.rows(), rays)).toBeLessThanOrEqual(4);
  expect(drawOn.mock.calls.length).toBeLessThan(2500);
});

test('tiles give back the memory of a larger picture at the next rest', async () => {
  const rig = await large(gas(200, 60), 1);
  await rig.set({ drawPath: 'tiles' });
  rig.draw({ sample: 0 });
  Object.assign(rig, { width: 120, height: 90 });
  rig.draw({ sample: 0 });
  const [mesh] = rig.engine.object.children[0].children as LayerMesh[];
  expect(mesh.material.uniforms.tiles.value.width).toBeLessThan(240);
});

test("a sample keeps its path while another picture, such as a screenshot's, is drawn", async () => {
  const rig = await large(gas(200, 60), 1);
  // The clock makes a draw of rays slow, and any other quick.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  const render = rig.renderer.render.bind(rig.renderer);
  const slowed = vi.spyOn(rig.renderer, 'render').mockImplementation((scene, camera) => {
    const { defines } = (scene.children[0] as LayerMesh | undefined)?.material ?? {};
    if (defines && !('IMPOSTORS' in defines)) now += 100;
    render(scene, camera);
  });
  onTestFinished(() => [clock, slowed].forEach((spy) => spy.mockRestore()));
  await drawsOfTrial(rig);
  const [own, other] = [rig.camera, rig.camera.clone()];
  const takesImpostors = (camera: Camera, pass: Partial<DrawPass>) => {
    const view = { ...WHOLE_PASS, width: 480, height: 360, sample: 1, ...pass };
    rig.engine.prepare({ ...view, camera, fileToView: camera.matrixWorldInverse });
    const [mesh] = rig.engine.object.children[0].children as LayerMesh[];
    return 'IMPOSTORS' in mesh.material.defines;
  };
  expect(takesImpostors(own, { to: 0.5 })).toBe(true);
  expect(takesImpostors(other, { width: 1920, height: 1440, to: 0.5 })).toBe(false);
  expect(takesImpostors(own, { from: 0.5 })).toBe(true);
});
