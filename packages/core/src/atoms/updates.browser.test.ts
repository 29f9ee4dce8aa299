import type { Cell } from '@facetry/formats';
import { randomLcg } from 'd3-random';
import { WebGLRenderer } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { IndexSet } from '../selection/index-set.ts';
import { covered, firstSpheres, mismatches } from './fixtures/brute-force.ts';
import { EngineRig } from './fixtures/engine-rig.ts';
import { crystal, gas } from './fixtures/scenes.ts';

function countUploads() {
  const spy = vi.spyOn(WebGL2RenderingContext.prototype, 'texSubImage2D');
  onTestFinished(() => spy.mockRestore());
  return () =>
    spy.mock.calls.reduce(
      (sum, call) =>
        sum + (call[6] === WebGL2RenderingContext.RGBA_INTEGER ? call[8].byteLength : 0),
      0,
    );
}

test('hiding a few of a million atoms uploads only a mask, and shows what a new index would', async () => {
  const positions = gas(1_100_000, 230);
  const energy = new Float32Array(1_100_000).map(randomLcg(2));
  const data = { positions, columns: { energy } };
  const filter = 'energy > 0.04';
  const indexed = await EngineRig.of(data, { radius: 1.28, filter });
  const truth = indexed.picks();
  const rig = await EngineRig.of(data, { radius: 1.28 });
  rig.camera = indexed.camera;
  const whole = rig.picks();
  expect(mismatches(whole, truth)).toBeGreaterThan(20);
  const uploaded = countUploads();
  await rig.set({ filter });
  expect(uploaded()).toBeLessThan(1e6);
  expect(mismatches(rig.picks(), truth)).toBeLessThanOrEqual(1);
  expect(mismatches(rig.rows(), truth)).toBeLessThanOrEqual(4);
  await rig.set({ filter: undefined });
  expect(mismatches(rig.rows(), whole)).toBeLessThanOrEqual(4);
});

test('a masked atom takes its sticks along', async () => {
  const positions = gas(500_000, 100);
  positions.set([-9, -9, -9, -9, -7, -9]);
  const bonds = { pairs: Uint32Array.of(0, 1), complete: true };
  const rig = await EngineRig.of(
    { positions, bonds },
    { radius: 0, representation: 'ball-and-stick' },
  );
  rig.look([-6, -8, -9], [-9, -8, -9]);
  expect(covered(rig.rows())).toBeGreaterThan(100);
  for (const filter of ['index != 0', 'index != 1']) {
    await rig.set({ filter });
    expect([covered(rig.rows()), covered(rig.picks())]).toEqual([0, 0]);
  }
});

test('a hidden atom takes along both stubs of its bond to a periodic image', async () => {
  const positions = gas(500_000, 100).map((value) => value + 20);
  positions.set([0.5, 5, 5, 199.5, 5, 5]);
  const bonds = { pairs: Uint32Array.of(0, 1), complete: true };
  const cell: Cell = {
    vectors: [
      [200, 0, 0],
      [0, 200, 0],
      [0, 0, 200],
    ],
    origin: [0, 0, 0],
  };
  const rig = await EngineRig.of(
    { positions, bonds, cell },
    { radius: 0, representation: 'ball-and-stick', showCell: false },
  );
  rig.look([0.25, 5, 8], [0.25, 5, 5]);
  expect(covered(rig.rows())).toBeGreaterThan(50);
  await rig.set({ filter: 'index != 1' });
  expect([covered(rig.rows()), covered(rig.picks())]).toEqual([0, 0]);
});

test('hiding the first of many atoms at one point uncovers the next', async () => {
  const rig = await EngineRig.of({ positions: new Float32Array(3e6) }, { radius: 1 });
  expect(new Set(rig.rows())).toEqual(new Set([-1, 0]));
  await rig.set({ filter: 'index > 0' });
  expect(new Set(rig.rows())).toEqual(new Set([-1, 1]));
});

test('moving atoms refill the textures of the frame before last, and none is left behind', async () => {
  const rig = await EngineRig.of({ positions: gas(20_000, 100) }, { radius: 1 });
  const { memory } = rig.renderer.info;
  const made = vi.spyOn(WebGL2RenderingContext.prototype, 'texStorage2D');
  onTestFinished(() => made.mockRestore());
  let positions;
  for (const seed of [2, 3]) {
    made.mockClear();
    rig.engine.setPositions!((positions = gas(20_000, 100, seed)));
    await rig.set({});
  }
  expect(made).not.toHaveBeenCalled();
  const before = memory.textures;
  const truth = firstSpheres(rig.rays(), { positions, radius: () => 1 });
  expect(mismatches(rig.rows(), truth)).toBeLessThanOrEqual(4);
  rig.engine.dispose();
  expect(memory.textures).toBeLessThanOrEqual(before - 6);
});

test('a half-typed filter leaves in force one that uses the selection', async () => {
  const rig = await EngineRig.of({ positions: gas(9, 9) }, { radius: 1 });
  rig.selection = IndexSet.from([2, 5]);
  await rig.set({ filter: 'selected' });
  await rig.set({ filter: 'selec' });
  expect(rig.facts).toMatchObject({ visibleCount: 2, filterError: { start: 0, end: 5 } });
});

test('a wrong setting is told once, however often the atoms move', async () => {
  const rig = await EngineRig.of({ positions: gas(9, 9) }, { colorBy: 'charge' });
  rig.engine.setPositions!(gas(9, 9, 2));
  await rig.set({});
  expect(rig.complaints).toMatchObject([{ message: expect.stringContaining('"charge"') }]);
});

test('a column named visible hides nothing from the tools', async () => {
  const columns = { visible: Uint8Array.of(0, 1, 1) };
  const rig = await EngineRig.of({ positions: gas(3, 9), columns }, { filter: 'index != 2' });
  expect([...(await rig.engine.spheres!()).hidden]).toEqual([2]);
});

test('a context that is replaced during the first upload gets the atoms too', async () => {
  const rig = new EngineRig();
  const [lost, sound] = [new WebGLRenderer(), rig.renderer];
  onTestFinished(() => [rig.engine, lost].forEach((it) => it.dispose()));
  Object.assign(rig, { renderer: lost });
  vi.spyOn(lost, 'copyTextureToTexture').mockImplementation(() => {
    Object.assign(rig, { renderer: sound });
  });
  await rig.engine.load({ atoms: { positions: crystal(2) } }, new AbortController().signal);
  await rig.set({});
  rig.look([3, 3, 30], [3, 3, 3]);
  expect(covered(rig.rows())).toBeGreaterThan(100);
});
