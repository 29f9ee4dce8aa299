import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { edgeRings, weldIndices } from './adjacency.ts';
import { analyzeMesh } from './analyze-mesh.ts';
import { weldVertices } from './weld.ts';

const close = (values) => values.map((value) => expect.closeTo(value, 6));
const CUBE = [
  0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7,
  1, 7, 5,
];

/** A cube's triangles as loose corners. */
const cube = (side, at = 0, corners = CUBE) =>
  corners.flatMap((i) => [0, 1, 2].map((axis) => at + side * ((i >> axis) & 1)));
const analyze = (...soups) => analyzeMesh({ positions: Float32Array.from(soups.flat()) });

test('a cube of loose triangles is one watertight solid', () => {
  expect(analyzeMesh({ positions: Float32Array.from(cube(2)), origin: [1e7, 0, 0] })).toMatchObject(
    {
      triangles: 12,
      size: [2, 2, 2],
      min: [1e7, 0, 0],
      area: 24,
      volume: expect.closeTo(8, 9),
      centroid: close([1e7 + 1, 1, 1]),
      shells: 1,
      watertight: true,
      volumeIsEstimate: false,
    },
  );
});

test('a cavity is taken off the volume and moves the centroid, and inside out changes nothing', () => {
  const [centre, inward] = [(64 * 2 - 1.5) / 63, CUBE.toReversed()];
  const expected = {
    volume: expect.closeTo(63, 6),
    centroid: close([centre, centre, centre]),
    shells: 2,
  };
  expect(analyze(cube(4), cube(1, 1, inward))).toMatchObject(expected);
  expect(analyze(cube(4, 0, inward), cube(1, 1))).toMatchObject(expected);
});

test('a hole gives its open edges and a volume marked as an estimate', () => {
  const result = analyze(cube(2, 100, CUBE.slice(3)));
  expect(result).toMatchObject({
    watertight: false,
    openEdges: 3,
    volumeIsEstimate: true,
    volume: expect.closeTo(8, 6),
  });
  const rim = [...result.edges.open].map((corner) => CUBE[3 + corner]);
  expect(rim.toSorted((a, b) => a - b)).toEqual([0, 0, 2, 2, 3, 3]);
});

test('a face wound the wrong way gives flipped edges, and is turned over for the volume', () => {
  const result = analyze(cube(2, 0, [0, 3, 2, ...CUBE.slice(3)]));
  expect(result).toMatchObject({
    watertight: true,
    flippedEdges: 3,
    volumeIsEstimate: true,
    volume: expect.closeTo(8, 6),
  });
});

test('a flat sheet has the centre of its area, and a cloud that of its points', () => {
  expect(analyze([0, 0, 0, 3, 0, 0, 0, 3, 0])).toMatchObject({
    area: 4.5,
    volume: 0,
    centroid: close([1, 1, 0]),
  });
  const cloud = analyzeMesh({
    positions: Float32Array.of(0, 0, 0, 2, 4, 6),
    indices: new Uint32Array(0),
  });
  expect(cloud).toMatchObject({
    triangles: 0,
    size: [2, 4, 6],
    centroid: [1, 2, 3],
    watertight: false,
    shells: 0,
  });
});

test('bad arrays are refused', () => {
  expect(() =>
    analyzeMesh({ positions: new Float32Array(9), indices: Uint32Array.of(0, 1, 3) }),
  ).toThrow('names no vertex');
  expect(() => analyze([NaN, 0, 0, 1, 0, 0, 0, 1, 0])).toThrow('finite');
});

test('edges, shells and adjacency equal brute force on random tangles', async () => {
  const tangles = fc.array(fc.array(fc.nat(7), { minLength: 3, maxLength: 3 }), {
    minLength: 1,
    maxLength: 14,
  });
  await fc.assert(
    fc.property(tangles, (faces) => {
      const edges = new Map();
      const shell = faces.map((_, i) => i);
      const whole = shell.filter((i) => new Set(faces[i]).size === 3);
      const keyOf = (face, k) => (1 << faces[face][k]) | (1 << faces[face][(k + 1) % 3]);
      for (const face of whole) {
        for (const k of [0, 1, 2])
          edges.set(keyOf(face, k), [...(edges.get(keyOf(face, k)) ?? []), [face, faces[face][k]]]);
      }
      for (const users of edges.values()) {
        const joined = users.map(([face]) => shell[face]);
        shell.forEach((label, i) => joined.includes(label) && (shell[i] = joined[0]));
      }
      const count = (fits) => [...edges.values()].filter(fits).length;
      const positions = Float32Array.from(cube(1, 0, faces.flat()));
      expect(analyzeMesh({ positions })).toMatchObject({
        openEdges: count((users) => users.length === 1),
        nonManifoldEdges: count((users) => users.length > 2),
        flippedEdges: count((users) => users.length === 2 && users[0][1] === users[1][1]),
        shells: new Set(whole.map((face) => shell[face])).size,
        collapsedFaces: faces.length - whole.length,
      });
      const welded = weldIndices(positions, Uint32Array.from(faces.flat().keys()));
      edgeRings(welded.corners, welded.count).forEach((next, edge) => {
        const across = next < 0 ? -1 : Math.floor(next / 3);
        const face = Math.floor(edge / 3);
        const others = whole.includes(face)
          ? edges
              .get(keyOf(face, edge % 3))
              .map(([f]) => f)
              .filter((f) => f !== face)
          : [];
        expect(others.length ? others : [-1]).toContain(across);
      });
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('welding equals a map of positions', () => {
  const positions = Float32Array.from(
    fc.sample(fc.integer({ min: -12, max: 12 }), { seed: 6, numRuns: 60_000, unbiased: true }),
  );
  const numbers = new Map();
  const expected = new Uint32Array(positions.length / 3).map((_, i) => {
    const key = positions.subarray(3 * i, 3 * i + 3).join();
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  });
  expect(weldVertices(positions)).toEqual({ remap: expected, count: numbers.size });
});

test('a fan of half a million faces round one vertex is no special case', () => {
  const count = 500_000;
  const positions = new Float32Array(3 * (count + 2)).map((_, i) =>
    i < 3 ? 0 : [Math.floor(i / 3), 1, 0][i % 3],
  );
  const indices = new Uint32Array(3 * count).map((_, i) =>
    i % 3 ? Math.floor(i / 3) + (i % 3) : 0,
  );
  expect(analyzeMesh({ positions, indices })).toMatchObject({
    area: count / 2,
    shells: 1,
    openEdges: count + 2,
  });
});
