import { expect, test } from 'vitest';
import { glCallsDuring } from '../../../../../testing/gl-calls.ts';
import { mismatches } from '../fixtures/brute-force.ts';
import { EngineRig } from '../fixtures/engine-rig.ts';
import { crystal, gas } from '../fixtures/scenes.ts';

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
