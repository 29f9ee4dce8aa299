import { randomLcg } from 'd3-random';
import { Plane, Vector3, type Mesh, type ShaderMaterial } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { covered, firstSpheres, mismatches, type Balls } from './fixtures/brute-force.ts';
import { EngineRig } from './fixtures/engine-rig.ts';
import { crystal, gas, join, pointAt, shell } from './fixtures/scenes.ts';

/** Pixels on an outline may round either way in 32 bits. */
const EDGE_PIXELS = 4;
const PATHS = ['rays', 'impostors', 'tiles'] as const;

async function expectTruth(rig: EngineRig, balls: Balls, rowOf = (row: number) => row) {
  const truth = firstSpheres(rig.rays(), balls).map(rowOf);
  expect(covered(truth)).toBeGreaterThan(150);
  expect(mismatches(rig.picks(), truth), 'picks').toBeLessThanOrEqual(1);
  for (const drawPath of PATHS) {
    await rig.set({ drawPath });
    expect(mismatches(rig.rows(), truth), drawPath).toBeLessThanOrEqual(EDGE_PIXELS);
  }
  expect(rig.complaints).toEqual([]);
}

describe('every path and picking equal brute force', () => {
  test.each([
    ['one atom', new Float32Array([1, 2, 3]), 1.5],
    ['a crystal of several bricks', crystal(27), 1.28],
    ['an open lattice', crystal(16), 0.5],
    ['a gas', gas(30_000, 240), 1.28],
    ['spheres that overlap heavily', gas(3000, 20), 4],
    ['a flat sheet', gas(5000, 100).map((value, at) => (at % 3 === 1 ? 0 : value)), 0.6],
    ['a hollow shell', shell(60_000, 100), 0.8],
    ['tiny coordinates', gas(2000, 1e-6), 3e-8],
  ])('for %s', async (_, positions, radius) => {
    await expectTruth(await EngineRig.of({ positions }, { radius }), {
      positions,
      radius: () => radius,
    });
  });

  test('for a few huge spheres among small ones of many sizes', async () => {
    const positions = gas(20_000, 120);
    const random = randomLcg(4);
    const radii = new Float32Array(20_000).map((_, row) =>
      row % 4000 === 9 ? 25 : 1.4 * random(),
    );
    await expectTruth(await EngineRig.of({ positions, radii }), {
      positions,
      radius: (row) => radii[row],
    });
  });

  test('with strays and a second cluster far away', async () => {
    const far = crystal(8).map((value) => value - 4000);
    const positions = join(crystal(12), [3e5, 0, 0, 0, -2e5, 1e5], far);
    const rig = await EngineRig.of({ positions }, { radius: 1.28 });
    for (const [eye, target] of [
      [90, 20],
      [-3940, -3985],
    ]) {
      rig.look([eye, eye - 20, eye + 9], [target, target, target]);
      await expectTruth(rig, { positions, radius: () => 1.28 });
    }
    rig.look([3e5, 0, 9], [3e5, 0, 0]);
    await expectTruth(rig, { positions, radius: () => 1.28 });
  });

  test('when the atoms need more than one texture', async () => {
    const positions = gas(20_000, 100);
    const { capabilities } = (await EngineRig.of({ positions: gas(1, 1) })).renderer;
    const { maxTextureSize } = capabilities;
    onTestFinished(() => void Object.assign(capabilities, { maxTextureSize }));
    Object.assign(capabilities, { maxTextureSize: 64 });
    const rig = await EngineRig.of({ positions }, { radius: 1 });
    await expectTruth(rig, { positions, radius: () => 1 });
    expect(rig.engine.object.children[0].children.length).toBeGreaterThan(4);
  });

  const positions = crystal(14);
  const balls = { positions, radius: () => 0.9 };

  test('in orthographic view, also straight along an axis and from very far', async () => {
    const rig = await EngineRig.of({ positions }, { radius: 0.9 });
    rig.look([25, 25, 200], [25, 25, 0], 30);
    await expectTruth(rig, balls);
    rig.look([9e4, 5e4, -7e4], [25, 25, 25], 30);
    await expectTruth(rig, balls);
  });

  test('under an off-centre frustum', async () => {
    const rig = await EngineRig.of({ positions }, { radius: 0.9 });
    rig.camera.setViewOffset(200, 150, 70, 20, 96, 72);
    await expectTruth(rig, balls);
  });

  test('from inside the cloud, and from inside an atom', async () => {
    const rig = await EngineRig.of({ positions }, { radius: 0.9 });
    for (const eye of [[27.1, 25.3, 25.4], pointAt(positions, 5000)] as const) {
      rig.look([...eye], [0, 9, 3]);
      await expectTruth(rig, balls);
    }
  });

  test('under uneven and mirrored scale', async () => {
    const rig = await EngineRig.of({ positions }, { radius: 0.9 });
    rig.model.scale.set(-1.6, 0.5, 1);
    rig.model.rotation.set(0.3, 0.2, 0.1);
    rig.look([30, 70, 150], [-35, 5, 30]);
    await expectTruth(rig, balls);
  });

  test('with an origin in the millions', async () => {
    const origin = [4e6, -7e6, 2e6] as [number, number, number];
    const rig = await EngineRig.of({ positions, origin }, { radius: 0.9 });
    const inFile = Float64Array.from(positions, (value, at) => value + origin[at % 3]);
    await expectTruth(rig, { ...balls, positions: inFile });
  });

  test('under clip planes, which drop whole atoms by their centres', async () => {
    const rig = await EngineRig.of({ positions }, { radius: 0.9 });
    const planes = [
      [-1, -0.3, -1, 40],
      [1, 0.3, 1, -25],
      [0, -1, 0, 38],
    ].map(([x, y, z, constant]) => new Plane(new Vector3(x, y, z).normalize(), constant));
    for (const count of [1, 3]) {
      rig.clipPlanes = planes.slice(0, count);
      await rig.set({});
      const shown = (row: number) =>
        rig.clipPlanes.every(
          (plane) => plane.distanceToPoint(new Vector3(...pointAt(positions, row))) >= 0,
        );
      await expectTruth(rig, { ...balls, shown });
    }
  });

  test('under a filter, and again without it', async () => {
    const columns = { energy: new Float32Array(positions.length / 3).map(randomLcg(2)) };
    const rig = await EngineRig.of(
      { positions, columns },
      { radius: 0.9, filter: 'energy < 0.05' },
    );
    await expectTruth(rig, { ...balls, shown: (row) => columns.energy[row] < 0.05 });
    await rig.set({ filter: undefined });
    await expectTruth(rig, balls);
  });

  test('for a supercell of a triclinic cell', async () => {
    const atoms = gas(20, 5);
    const vectors = [
      [6, 0, 0],
      [-2, 6, 0],
      [1, 1.5, 5],
    ] as never;
    const cell = { vectors, origin: [0, 0, 0] as [number, number, number] };
    const rig = await EngineRig.of(
      { positions: atoms, cell },
      { radius: 0.8, supercell: [3, 2, 4] },
    );
    const { shifts } = await rig.engine.spheres!();
    expect(shifts).toContainEqual([2 * 6 - 2 + 3, 6 + 4.5, 15]);
    const copies = join(...shifts.map((shift) => atoms.map((value, at) => value + shift[at % 3])));
    await expectTruth(rig, { positions: copies, radius: () => 0.8 }, (row) => row % 20);
    for (const ray of rig.rays()) {
      const hit = rig.engine.pick({ ray, far: Infinity });
      const shape = hit && (rig.engine.shape(hit) as { centre: number[] });
      if (shape)
        expect(Math.hypot(...shape.centre.map((at, i) => at - hit.point[i]))).toBeCloseTo(0.8, 4);
    }
  });
});

test('tiles equal brute force for large spheres, in any view', async () => {
  const positions = gas(400, 14);
  const random = randomLcg(5);
  const radii = new Float32Array(400).map(() => 0.8 + 1.2 * random());
  const rig = await EngineRig.of({ positions, radii }, { drawPath: 'tiles' });
  Object.assign(rig, { width: 250, height: 190 });
  const check = (shown?: Balls['shown']) => {
    const truth = firstSpheres(rig.rays(), { positions, radius: (row) => radii[row], shown });
    expect(covered(truth)).toBeGreaterThan(5000);
    expect(mismatches(rig.rows([0, 0.4, 1]), truth)).toBeLessThanOrEqual(1);
    const [mesh] = rig.engine.object.children[0].children as Mesh<never, ShaderMaterial>[];
    expect(mesh.material.defines).toHaveProperty('TILES');
  };
  rig.look([30, 20, 35], [7, 7, 7]);
  check();
  rig.camera.setViewOffset(300, 200, 90, 30, 150, 114);
  check();
  // From among them, some show although their centres are behind the camera.
  for (const eye of [21, 15, 7]) {
    rig.look([7, 8, eye], [7, 7, 0]);
    Object.assign(rig.camera, { fov: 140 }).updateProjectionMatrix();
    check();
  }
  rig.look([-30, 20, 35], [5, 7, 7], 9);
  rig.clipPlanes = [new Plane(new Vector3(0, 0, -1), 8)];
  rig.model.scale.set(1, 1.3, -1);
  await rig.set({});
  check((row) => positions[3 * row + 2] <= 8);
});

test('the steps of a resting sample add up to the whole picture', async () => {
  const rig = await EngineRig.of({ positions: crystal(8) }, { radius: 1.28 });
  for (const drawPath of PATHS) {
    await rig.set({ drawPath });
    const whole = rig.rows();
    expect(mismatches(rig.rows([0, 0.001, 0.37, 0.5, 0.93, 1]), whole)).toBe(0);
    expect(covered(rig.rows([0, 0.4]))).toBeLessThan(0.9 * covered(whole));
  }
});

test('steps add up to the whole picture where rays scatter past the outline', async () => {
  const rig = await EngineRig.of({ positions: crystal(24) }, { radius: 1.28, drawPath: 'rays' });
  for (let view = 0; view < 16; view++) {
    rig.look([170 + 5 * view, 150, 240], [43, 43, 43]);
    const cuts = [0, 0.2 + view / 100, 0.45, 0.6 + view / 90, 1];
    const steps = cuts.slice(1).map((to, i) => ({ sample: 3, from: cuts[i], to }));
    expect(mismatches(rig.draw(...steps), rig.draw({ sample: 3 }))).toBe(0);
  }
});

test('all paths shade alike', async () => {
  const elements = new Uint8Array(2048).map((_, row) => [6, 7, 8][row % 3]);
  const rig = await EngineRig.of({ positions: crystal(8), elements }, { drawPath: 'rays' });
  const rays = rig.draw();
  expect(new Set(new Int32Array(rays.buffer)).size).toBeGreaterThan(300);
  for (const drawPath of PATHS.slice(1)) {
    await rig.set({ drawPath });
    expect(mismatches(rig.draw(), rays), drawPath).toBeLessThanOrEqual(4 * EDGE_PIXELS);
  }
});

test('a scan gets a radius that closes its surface, and picks as points', async () => {
  const rig = await EngineRig.of({ positions: shell(100_000, 0.02) }, {}, true);
  const hits = rig
    .rays()
    .filter((ray) => ray.distanceToPoint(new Vector3()) < 0.018)
    .map((ray) => rig.engine.pick({ ray, far: Infinity })!);
  const { position } = rig.camera;
  expect(hits.length).toBeGreaterThan(200);
  expect(
    hits.every((hit) => hit.kind === 'point' && position.dot(new Vector3(...hit.point)) > 0),
  ).toBe(true);
  expect((rig.engine.shape(hits[0]) as { radius: number }).radius).toBeLessThan(0.0003);
});

test('resting samples leave far less moiré than a plain mean over each pixel', async () => {
  const rig = await EngineRig.of({ positions: crystal(24, 0) }, { radius: 1.28 });
  const { width, height } = rig;
  // One cell of the lattice spans 1.6 pixels, which beats against them.
  rig.look([43, 43, 400], [43, 43, 0], (3.615 / 1.6) * (height / 2));
  const beat = (resting: boolean) => {
    const mean = new Float64Array(width * height);
    for (let sample = 0; sample < 16; sample++) {
      const [x, y] = [sample, (7 * sample) % 16].map((place) => (place + 0.5) / 16 - 0.5);
      rig.camera.setViewOffset(width, height, x, y, width, height);
      const bytes = rig.draw({ sample: resting ? sample : null });
      for (let pixel = 0; pixel < mean.length; pixel++) mean[pixel] += bytes[4 * pixel] / 16;
    }
    // The strongest wave across the middle of the face, by Fourier's sum.
    let strongest = 0;
    for (let wave = 1; wave < 32 * 32; wave++) {
      let [real, imaginary] = [0, 0];
      for (let at = 0; at < 32 * 32; at++) {
        const phase = (Math.PI * ((wave & 31) * (at & 31) + (wave >> 5) * (at >> 5))) / 16;
        const value = mean[(20 + (at >> 5)) * width + 32 + (at & 31)];
        real += value * Math.cos(phase);
        imaginary += value * Math.sin(phase);
      }
      strongest = Math.max(strongest, Math.hypot(real, imaginary));
    }
    return strongest;
  };
  const [plain, resting] = [beat(false), beat(true)];
  expect(resting).toBeLessThan(0.4 * plain);
});
