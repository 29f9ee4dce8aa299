import { Line3, Plane, Vector3, type Ray } from 'three';
import { expect, test } from 'vitest';
import { covered, mismatches } from './fixtures/brute-force.ts';
import { EngineRig } from './fixtures/engine-rig.ts';
import { gas, pointAt } from './fixtures/scenes.ts';

/** A solid of revolution: its radius at each distance along a line, and whose atom is there. */
interface Solid {
  line: Line3;
  radiusAt(along: number, length: number): number;
  rows: [number, number];
}

/** Creeps along each ray past every solid, so that it shares no formula with the engine. */
function creep(rays: Ray[], solids: Solid[]): Int32Array {
  const [point, foot] = [new Vector3(), new Vector3()];
  return Int32Array.from(rays, (ray) => {
    let [first, least] = [-1, Infinity];
    for (const { line, radiusAt, rows } of solids) {
      if (ray.distanceSqToSegment(line.start, line.end, point) > 0.7 ** 2) continue;
      const [middle, length] = [point.distanceTo(ray.origin), line.distance()];
      for (let t = Math.max(0, middle - 2.5); t < Math.min(least, middle + 2.5); t += 0.004) {
        const share = line.closestPointToPointParameter(ray.at(t, point), false);
        if (share < 0 || share > 1) continue;
        if (line.at(share, foot).distanceTo(point) < radiusAt(share * length, length)) {
          [first, least] = [rows[+(share > 0.5)], t];
        }
      }
    }
    return first;
  });
}

async function expectTruth(rig: EngineRig, solids: Solid[]) {
  const truth = creep(rig.rays(), solids);
  const picks = rig.picks();
  expect(covered(truth)).toBeGreaterThan(200);
  expect(mismatches(picks, truth)).toBeLessThan(0.015 * covered(truth));
  for (const drawPath of ['rays', 'impostors'] as const) {
    await rig.set({ drawPath });
    expect(mismatches(rig.rows(), picks), drawPath).toBeLessThanOrEqual(4);
  }
}

const positions = gas(50, 8);
const at = (row: number) => new Vector3(...pointAt(positions, row));
const all = [...Array(50).keys()];
const sticks = (shown = (_row: number) => true): Solid[] =>
  all
    .filter(shown)
    .flatMap((a) =>
      all
        .filter((b) => b > a && shown(b) && at(a).distanceTo(at(b)) <= 2.4)
        .map((b) => ({ line: new Line3(at(a), at(b)), radiusAt: () => 0.25, rows: [a, b] })),
    );
const STICKS_ALONE = {
  representation: 'ball-and-stick',
  radius: 0,
  bonds: { cutoff: 2.4, radius: 0.25 },
} as const;

test('each half of a stick draws and picks as its own atom, from outside and from among them', async () => {
  const rig = await EngineRig.of({ positions }, STICKS_ALONE);
  expect(rig.facts.bondCount).toBe(sticks().length);
  await expectTruth(rig, sticks());
  rig.look([4.6, 3.1, 6.9], [4, 4, 0]);
  await expectTruth(rig, sticks());
});

test('a stick goes when a filter or a clip plane takes either of its atoms', async () => {
  const rig = await EngineRig.of({ positions }, { ...STICKS_ALONE, filter: 'index % 5 != 0' });
  rig.clipPlanes = [new Plane(new Vector3(0, 0, -1), 6)];
  await rig.set({});
  await expectTruth(
    rig,
    sticks((row) => row % 5 !== 0 && at(row).z <= 6),
  );
});

test('a bond across the cell is two stubs, and never a stick through it', async () => {
  const cell = {
    vectors: [
      [9, 0, 0],
      [0, 9, 0],
      [0, 0, 9],
    ],
    origin: [0, 0, 0],
  } as never;
  const pair = Float32Array.of(1, 4, 4, 8, 4, 4);
  const rig = await EngineRig.of(
    { positions: pair, cell },
    { ...STICKS_ALONE, bonds: { cutoff: 2.4, radius: 0.6 } },
  );
  rig.look([4.5, 4.4, 14], [4.5, 4, 4], 3.6);
  const stub = (row: number, from: number, to: number): Solid => ({
    line: new Line3(new Vector3(from, 4, 4), new Vector3(to, 4, 4)),
    radiusAt: () => 0.6,
    rows: [row, row],
  });
  await expectTruth(rig, [stub(0, 1, 0), stub(1, 8, 9)]);
});

test('arrows have the length and direction of their vector', async () => {
  const [fx, fy, fz] = [2, 3, 4].map((seed) =>
    gas(50, 2, seed)
      .slice(0, 50)
      .map((value) => value - 1),
  );
  const data = {
    positions,
    columns: { fx, fy, fz },
    vectors: { force: ['fx', 'fy', 'fz'] },
  } as never;
  const rig = await EngineRig.of(data, {
    radius: 0,
    arrows: { vector: 'force', scale: 2, radius: 0.15 },
  });
  const radiusAt = (along: number, length: number) => {
    const head = Math.min(length / 2, 0.75);
    return along < length - head ? 0.15 : (0.36 * (length - along)) / head;
  };
  const tipOf = (row: number) => at(row).addScaledVector(new Vector3(fx[row], fy[row], fz[row]), 2);
  await expectTruth(
    rig,
    all.map((row) => ({ line: new Line3(at(row), tipOf(row)), radiusAt, rows: [row, row] })),
  );
});

test('at rest, an atom casts its shadow on another only when shadows are on', async () => {
  const rig = await EngineRig.of({ positions: new Float32Array(3) }, { radius: 1 });
  rig.look([0, 0, 30], [0, 0, 0], 6);
  rig.draw();
  const toLight = new Vector3().fromArray(rig.shading.uniforms.lightPlace.value);
  const data = { positions: Float32Array.of(0, 0, 0, ...toLight.clone().multiplyScalar(6)) };
  await rig.engine.load({ atoms: data }, new AbortController().signal);
  const brightness = (point: Vector3, sample: number | null) => {
    const { x, y } = point.clone().project(rig.camera);
    const pixel =
      Math.floor(((y + 1) * rig.height) / 2) * rig.width + Math.floor(((x + 1) * rig.width) / 2);
    return rig.draw({ sample })[4 * pixel];
  };
  const [covers, casts] = [toLight, toLight.clone().multiplyScalar(7)];
  const lit = [brightness(covers, 1), brightness(casts, 1)];
  await rig.set({ shadows: true });
  expect(brightness(covers, 1)).toBeLessThan(lit[0] - 50);
  expect(brightness(casts, 1)).toBe(lit[1]);
  expect(brightness(covers, null)).toBe(lit[0]);
});
