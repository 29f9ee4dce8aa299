import { randomLcg } from 'd3-random';
import * as fc from 'fast-check';
import {
  CylinderGeometry,
  Euler,
  MathUtils,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Plane,
  PlaneGeometry,
  Ray,
  Sphere,
  SphereGeometry,
  TorusKnotGeometry,
  Vector3,
} from 'three';
import { describe, expect, test } from 'vitest';
import { facesWhere, range, solidOf } from '../../../../../testing/solids.ts';
import { IndexSet } from '../../selection/index-set.ts';
import { projectionOf } from '../../raster/projection.ts';
import { ToolSession } from '../tool-session.ts';
import { PixelRegion } from './pixel-region.ts';

const [WIDTH, HEIGHT] = [48, 36];
const WHOLE = {
  box: [
    [0, 0],
    [WIDTH, HEIGHT],
  ],
};
const LASSO = {
  lasso: [
    [3.2, 4.1],
    [40.7, 1.3],
    [24.3, 16.6],
    [45.2, 31.9],
    [9.9, 33.4],
  ],
};
const FLAT = new OrthographicCamera(-2, 2, 1.5, -1.5, 0.1, 20).projectionMatrix;
const DEEP = new PerspectiveCamera(50, WIDTH / HEIGHT, 0.1, 20).projectionMatrix;
const AHEAD = new Matrix4().makeTranslation(0, 0, -4);
const PLAIN = { planes: [], hidden: [], shifts: [[0, 0, 0]], cull: 0 };

function turned(distance, scale = [1, 1, 1]) {
  const matrix = new Matrix4().makeRotationFromEuler(new Euler(0.4, 0.7, 0.2));
  return matrix.scale(new Vector3(...scale)).setPosition(0.1, -0.05, -distance);
}

function select(scene, region, through) {
  const { geometry, toView, toClip, planes, hidden, shifts, cull } = { ...PLAIN, ...scene };
  const session = new ToolSession();
  session.hold({ geometry, hidden: IndexSet.from(hidden).blocks, placement: { planes, shifts } });
  const projection = projectionOf(toView, toClip, WIDTH, HEIGHT);
  const job = { region, width: WIDTH, height: HEIGHT, projection, through, cull, covered: false };
  return [...IndexSet.fromBlocks(session.region(job))];
}

const toClipSpace = (x, y) => [(2 * x) / WIDTH - 1, 1 - (2 * y) / HEIGHT];

function winds(outline, x, y) {
  const turn = outline.reduce((sum, [ax, ay], n) => {
    const [bx, by] = outline[(n + 1) % outline.length];
    const cross = (ax - x) * (by - y) - (ay - y) * (bx - x);
    return sum + Math.atan2(cross, (ax - x) * (bx - x) + (ay - y) * (by - y));
  }, 0);
  return Math.abs(turn) > 1;
}

/** Casts rays at every element with three's own tests. */
function bruteForce(scene, outline, through) {
  const { geometry, toView, toClip, planes, hidden, shifts, cull } = { ...PLAIN, ...scene };
  const { positions, indices, radii } = geometry;
  const toScreen = toClip.clone().multiply(toView);
  const fromScreen = toScreen.clone().invert();
  const kept = (point) =>
    planes.every(([x, y, z, d]) => new Plane(new Vector3(x, y, z), d).distanceToPoint(point) >= 0);
  const items = shifts.flatMap((shift) => {
    const vertex = (n) => new Vector3().fromArray(positions, 3 * n).add(new Vector3(...shift));
    return range(0, (indices ?? positions).length / 3).map((index) =>
      indices
        ? { index, corners: [0, 1, 2].map((k) => vertex(indices[3 * index + k])) }
        : { index, sphere: new Sphere(vertex(index), radii[index]) },
    );
  });
  const drawn = items.filter(
    (it) => !hidden.includes(it.index) && (!it.sphere || kept(it.sphere.center)),
  );
  const point = new Vector3();
  const hitsAt = (x, y) => {
    const [near, far] = [-1, 1].map((z) => new Vector3(x, y, z).applyMatrix4(fromScreen));
    const ray = new Ray(near, far.sub(near).normalize());
    const hits = drawn.flatMap(({ index, corners, sphere }) => {
      const hit = sphere
        ? ray.intersectSphere(sphere, point)
        : ray.intersectTriangle(...corners, cull === 1 && !through, point) && kept(point);
      return hit ? [{ index, depth: -point.applyMatrix4(toView).z }] : [];
    });
    return hits.sort((a, b) => a.depth - b.depth);
  };
  const found = (x, y) =>
    hitsAt(x, y)
      .slice(0, through ? undefined : 1)
      .map((it) => it.index);
  const inside = (x, y) =>
    x >= 0 &&
    y >= 0 &&
    x < WIDTH &&
    y < HEIGHT &&
    winds(outline, Math.floor(x) + 0.5, Math.floor(y) + 0.5);
  const shows = (index, place) => {
    const { x, y, z } = place.clone().applyMatrix4(toScreen);
    const within = Math.abs(z) < 1 && inside(((x + 1) * WIDTH) / 2, ((1 - y) * HEIGHT) / 2);
    return within && found(x, y).includes(index);
  };
  const at = (corners, weights) =>
    corners.reduce((sum, corner, k) => sum.addScaledVector(corner, weights[k]), new Vector3());

  const sure = new Set();
  for (let y = 0.5; y < HEIGHT; y++) {
    for (let x = 0.5; x < WIDTH; x++) {
      if (inside(x, y)) for (const it of found(...toClipSpace(x, y))) sure.add(it);
    }
  }
  /** Seen only through a gap between the centres of pixels, well behind what is drawn at those. */
  const downPinhole = (place) => {
    const { x, y } = place.clone().applyMatrix4(toScreen);
    const [column, row] = [((x + 1) * WIDTH) / 2, ((1 - y) * HEIGHT) / 2].map((it) =>
      Math.round(it),
    );
    const around = [-0.5, 0.5].flatMap((i) =>
      [-0.5, 0.5].map((j) => toClipSpace(column + i, row + j)),
    );
    return !through && around.every((it) => hitsAt(...it)[0]?.depth < hitsAt(x, y)[0].depth - 0.15);
  };
  const unsure = new Set();
  for (const { index, corners, sphere } of drawn) {
    const centre = sphere?.center ?? at(corners, [1 / 3, 1 / 3, 1 / 3]);
    if (!sure.has(index) && shows(index, centre)) (downPinhole(centre) ? unsure : sure).add(index);
  }
  /** Whether a face shows anywhere along its medians. */
  const glimpsed = (index) =>
    unsure.has(index) ||
    range(3, 600).some((n) => {
      const tip = Math.floor(n / 3) / 200;
      const weights = [0, 1, 2].map((k) => (k === n % 3 ? tip : (1 - tip) / 2));
      return !!indices && shows(index, at(items[index].corners, weights));
    });
  return { sure: [...sure], glimpsed };
}

const knot = solidOf(new TorusKnotGeometry(1, 0.3, 70, 12));
const room = solidOf(
  new SphereGeometry(3, 5, 4),
  new PlaneGeometry(30, 30).rotateX(1.3),
  new SphereGeometry(0.3, 12, 8).translate(0, 0, -1.5),
);
const draw = randomLcg(7);
const cloud = {
  positions: Float32Array.from({ length: 3 * 900 }, () => 2.4 * draw() - 1.2),
  radii: Float32Array.from({ length: 900 }, (_, n) => (n % 50 ? 0.02 + 0.1 * draw() : 0.3)),
};
const CUTS = [
  [0.6, 0, -0.8, 0.2],
  [0, 1, 0, 0.7],
];

const SCENES = {
  'a knot in perspective': { geometry: knot, toView: turned(4), toClip: DEEP },
  'a stretched knot in orthographic view': {
    geometry: knot,
    toView: turned(5, [1, 0.6, 1.4]),
    toClip: FLAT,
  },
  'a knot that is clipped and partly hidden': {
    geometry: knot,
    toView: turned(4),
    toClip: DEEP,
    planes: CUTS,
    hidden: range(200, 500),
  },
  'a clipped knot without its back faces': {
    geometry: knot,
    toView: turned(4),
    toClip: DEEP,
    planes: CUTS,
    cull: 1,
  },
  'huge faces that reach behind the eye': { geometry: room, toView: turned(0.5), toClip: DEEP },
  'atoms in perspective': { geometry: cloud, toView: turned(4), toClip: DEEP },
  'mirrored, stretched atoms in orthographic view': {
    geometry: cloud,
    toView: turned(5, [-1, 0.6, 1.3]),
    toClip: FLAT,
  },
  'a filtered and clipped supercell': {
    geometry: cloud,
    toView: turned(6),
    toClip: DEEP,
    planes: CUTS,
    hidden: range(0, 500),
    shifts: [
      [0, 0, 0],
      [-2.4, 0, 0],
    ],
  },
};

describe.each([
  ['visible', false],
  ['through', true],
])('a %s lasso', (_, through) => {
  test.each(Object.entries(SCENES))('takes what brute force does from %s', (_name, scene) => {
    const taken = select(scene, LASSO, through);
    const { sure, glimpsed } = bruteForce(scene, LASSO.lasso, through);
    expect(sure.length).toBeGreaterThan(20);
    expect(sure.filter((index) => !taken.includes(index))).toEqual([]);
    expect(taken.filter((index) => !sure.includes(index) && !glimpsed(index))).toEqual([]);
  });
});

test('faces far smaller than a pixel are all taken, and none from a sheet just behind', () => {
  const sheet = () => new PlaneGeometry(1, 1, 150, 150);
  const geometry = solidOf(sheet().translate(0, 0, -1e-4), sheet());
  const taken = select({ geometry, toView: AHEAD, toClip: FLAT }, WHOLE, false);
  expect(taken).toEqual(range(45_000, 90_000));
});

test('a dense ball gives exactly its near half', () => {
  const geometry = solidOf(new SphereGeometry(1, 300, 200).rotateX(Math.PI / 2));
  const taken = select({ geometry, toView: AHEAD, toClip: FLAT }, WHOLE, false);
  expect(taken).toEqual(facesWhere(geometry, (_x, _y, z) => z > 0));
});

test('a brush across slivers takes every one, although it misses their centres', () => {
  const geometry = solidOf(new CylinderGeometry(1, 1, 2.8, 400, 1, true));
  const brush = {
    brush: [
      [0, 18],
      [WIDTH, 18],
    ],
    radius: 2,
  };
  const taken = select({ geometry, toView: AHEAD, toClip: FLAT }, brush, false);
  expect(taken).toEqual(facesWhere(geometry, (_x, _y, z) => z > 0));
});

test('one atom far away from the rest changes nothing', () => {
  const scene = SCENES['atoms in perspective'];
  const geometry = {
    positions: Float32Array.of(...cloud.positions, 1e9, 0, 0),
    radii: Float32Array.of(...cloud.radii, 1),
  };
  expect(select({ ...scene, geometry }, LASSO, false)).toEqual(select(scene, LASSO, false));
});

test('a model without elements, or a region without pixels, gives nothing', () => {
  const geometry = { positions: new Float32Array(), radii: 1 };
  expect(select({ geometry, toView: AHEAD, toClip: FLAT }, WHOLE, false)).toEqual([]);
  expect(select(SCENES['a knot in perspective'], { lasso: [[5, 5]] }, true)).toEqual([]);
});

describe('a region', () => {
  const coordinate = fc
    .integer({ min: -1000, max: 6000 })
    .map((n) => n / 100 + 0.00317 * Math.sin(n));
  const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 9 });
  const centres = range(0, WIDTH * HEIGHT).map((n) => [
    (n % WIDTH) + 0.5,
    Math.floor(n / WIDTH) + 0.5,
  ]);

  test('holds the pixels that a lasso winds around, however it crosses itself', async () => {
    const agrees = (lasso) => {
      const region = new PixelRegion({ lasso }, WIDTH, HEIGHT);
      return centres.every(([x, y]) => region.has(x, y) === winds(lasso, x, y));
    };
    await fc.assert(fc.property(points, agrees), { seed: 1, numRuns: 60 });
  });

  test('holds the pixels within the radius of a brush stroke', async () => {
    const agrees = (brush) => {
      const region = new PixelRegion({ brush, radius: 5 }, WIDTH, HEIGHT);
      return centres.every(([x, y]) => {
        const gaps = brush.map(([ax, ay], n) => {
          const [dx, dy] = [(brush[n + 1]?.[0] ?? ax) - ax, (brush[n + 1]?.[1] ?? ay) - ay];
          const t = MathUtils.clamp(
            ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1),
            0,
            1,
          );
          return Math.hypot(ax + t * dx - x, ay + t * dy - y);
        });
        const gap = Math.min(...gaps);
        return Math.abs(gap - 5) < 0.02 || region.has(x, y) === gap < 5;
      });
    };
    await fc.assert(fc.property(points, agrees), { seed: 2, numRuns: 60 });
  });

  test('with a point that is no number is refused', () => {
    expect(() => new PixelRegion({ brush: [[1, 1]], radius: NaN }, 9, 9)).toThrow('finite');
  });
});
