import { describe, expect, test } from 'vitest';
import { countDifferences } from '../../../../testing/pixels.ts';
import {
  assembly,
  ball,
  BLACK,
  BLUE,
  cube,
  GREEN,
  insideOut,
  meshOf,
  mountMesh,
  RED,
  UNLIT,
  WHITE,
} from '../../../../testing/mount-mesh.tsx';

/** Red on the side toward +z, blue on the other five. */
const painted = {
  ...cube(),
  faceColors: new Uint8Array(36).map((_, i) => 255 * +(i % 3 === (i >= 24 && i < 30 ? 0 : 2))),
};

/** The brightest that a channel gets within a pixel of a point. */
function peakNear(view, point, channel) {
  const [picture, [x, y]] = [view.pixels(), view.project(point)];
  return Math.max(
    ...[-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => picture.at(x + dx, y + dy)[channel])),
  );
}

describe('sides', () => {
  test('picks follow what culling and winding leave, also in a mirrored model', async () => {
    const view = await mountMesh({ data: painted, material: UNLIT });
    const cases = [
      [{}, RED, 1],
      [{ cull: 'back' }, RED, 1],
      [{ cull: 'front' }, BLUE, -1],
      [{ cull: 'back', winding: 'cw' }, BLUE, -1],
      [{ cull: 'front', winding: 'cw' }, RED, 1],
      [{ cull: 'back', scale: [-1, 1, 1] }, RED, 1],
      [{ cull: 'both' }, BLACK, undefined],
    ] as const;
    for (const [props, color, z] of cases) {
      await view.set({ cull: 'none', winding: 'ccw', scale: 1, ...props });
      expect([props, view.colorAt(0.1, 0.3, 1), view.viewer.pick(102, 70)?.point[2]]).toEqual([
        props,
        color,
        z,
      ]);
    }
  });

  test('a mesh wound inside out looks the same, until its back faces are tinted', async () => {
    const view = await mountMesh({ data: ball(2) });
    const before = view.pixels();
    const data = insideOut(ball(2));
    await view.set({ data });
    expect(countDifferences(view.pixels(), before, 2)).toBe(0);
    await view.set({ data, material: UNLIT, backColor: 'lime' });
    expect(view.colorAt(0, 0, 1)).toEqual(GREEN);
    await view.set({ data, material: UNLIT, backColor: 'lime', winding: 'cw' });
    expect(view.colorAt(0, 0, 1)).toEqual(WHITE);
  });
});

test('each kind of normals shades as it should', async () => {
  const data = { ...ball(0), normals: ball(0).positions };
  const view = await mountMesh({ data });
  const pictureOf = async (props) => (await view.set({ creaseAngle: 35, ...props }), view.pixels());
  const [crease, flat] = [view.pixels(), await pictureOf({ normals: 'flat' })];
  const [smooth, file] = [
    await pictureOf({ normals: 'smooth' }),
    await pictureOf({ normals: 'file' }),
  ];
  const wide = await pictureOf({ normals: 'crease', creaseAngle: 45 });
  expect([
    countDifferences(crease, flat, 2),
    countDifferences(smooth, file, 2),
    countDifferences(smooth, wide, 2),
  ]).toEqual([0, 0, 0]);
  expect(countDifferences(flat, smooth, 8)).toBeGreaterThan(1000);
});

describe('lines', () => {
  test('a wireframe has every edge, and feature edges leave out the flat ones', async () => {
    const view = await mountMesh({
      data: cube(),
      material: { ...UNLIT, diffuse: 'blue' },
      edgeColor: 'red',
      wireframe: true,
    });
    const drawn = () =>
      [
        [0, 0, 1],
        [1, 0, 1],
      ].map((point) => peakNear(view, point, 0) > 100);
    expect([drawn(), view.colorAt(0.5, 0, 1)]).toEqual([[true, true], BLUE]);
    await view.set({ wireframe: 'only' });
    expect([drawn(), view.colorAt(0.5, 0.1, 1)]).toEqual([[true, true], BLACK]);
    await view.set({ wireframe: false, featureEdges: true });
    expect([drawn(), view.colorAt(0.5, 0, 1)]).toEqual([[false, true], BLUE]);
  });

  test('defects are red where open, yellow where non-manifold and blue where flipped', async () => {
    const positions = [-1, -1, 0, 0, -1, 0, 0, 1, 0, -1, 1, 0, 1, 0, 0, 0, 0, -1];
    const data = meshOf(positions, [0, 1, 2, 0, 3, 2, 1, 4, 2, 1, 2, 5]);
    const view = await mountMesh({
      data,
      material: { ...UNLIT, diffuse: 'black' },
      showDefects: true,
    });
    const colors = [view.colorAt(-1, 0, 0), view.colorAt(0, 0.5, 0), view.colorAt(-0.5, 0, 0)];
    expect(colors.map((color) => color.slice(0, 3).map((value) => +(value > 150)))).toEqual([
      [1, 0, 0],
      [1, 1, 0],
      [0, 0, 1],
    ]);
  });
});

describe('clip planes', () => {
  async function cut(props, planes = [{ normal: [0, 0, -1], constant: 0.25 }]) {
    const view = await mountMesh({ material: UNLIT, capColor: 'lime', ...props });
    view.store.getState().setClipPlanes(planes);
    await view.viewer.whenSettled();
    return { ...view, pickAt: (...point) => view.viewer.pick(...view.project(point)) };
  }

  test('cap a solid round its cavity, and picks stop at the cap', async () => {
    const view = await cut({
      data: { ...assembly([cube(), insideOut(cube(1))]), parts: undefined },
    });
    expect([view.colorAt(0.75, 0, 0.25), view.colorAt(0, 0.1, 0.25)]).toEqual([GREEN, WHITE]);
    expect(view.pickAt(0.75, 0, 0.25)).toMatchObject({
      cap: true,
      point: [0.75, 0, 0.25].map((value) => expect.closeTo(value)),
    });
    expect(view.pickAt(0, 0.1, 0.25)!.point[2]).toBe(-0.5);
    await view.set({ caps: false });
    expect([view.colorAt(0.75, 0, 0.25), view.pickAt(0.75, 0, 0.25)!.cap]).toEqual([
      WHITE,
      undefined,
    ]);
  });

  test('cut the caps of one another', async () => {
    const view = await cut({ data: cube() }, [
      { normal: [0, 0, -1], constant: 0.25 },
      { normal: [1, 0, 0], constant: -0.2 },
    ]);
    expect([
      view.colorAt(0.6, 0, 0.25),
      view.colorAt(-0.6, 0, 0.25),
      view.pickAt(-0.6, 0, 0.25),
    ]).toEqual([GREEN, BLACK, null]);
  });

  test('cap the closed parts only, unless asked to', async () => {
    const tube = cube(1, [-0.7, 0, 0]);
    const view = await cut({
      data: assembly([{ ...tube, indices: tube.indices.slice(0, 24) }, cube(1, [0.7, 0, 0])]),
    });
    const capped = () => [-0.7, 0.7].map((x) => String(view.colorAt(x, 0, 0.25)) === String(GREEN));
    expect(capped()).toEqual([false, true]);
    await view.set({ caps: true, hiddenParts: [1] });
    expect(capped()).toEqual([true, false]);
  });
});
