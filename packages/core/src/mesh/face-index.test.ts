import { randomLcg } from 'd3-random';
import { Plane, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { nearestFace } from './fixtures/brute-force.ts';
import { faceIndexOf } from './fixtures/build-whole.ts';
import { assembly, cube, meshOf, ring, soup } from './fixtures/shapes.ts';

function rays(count, random) {
  const point = (reach) =>
    new Vector3(random(), random(), random()).subScalar(0.5).multiplyScalar(reach);
  return Array.from({ length: count }, () => {
    const origin = point(5);
    return new Ray(origin, point(2).sub(origin).normalize());
  });
}

function expectBruteForce(mesh, index = faceIndexOf(mesh), accepts?) {
  const all = rays(150, randomLcg(2));
  const expected = all.map((ray) => nearestFace(mesh, ray, accepts)?.face);
  expect(all.map((ray) => index.cast(ray, Infinity)?.face)).toEqual(expected);
  expect(expected.filter((face) => face !== undefined).length).toBeGreaterThan(10);
}

test('rays find the face that brute force finds, in a soup and on a surface', () => {
  expectBruteForce(soup(3000, 0.3, randomLcg(1)));
  expectBruteForce(soup(17, 3, randomLcg(1)));
  expectBruteForce(ring(40));
});

test('rays pass hidden parts, culled sides and what planes clip', () => {
  const random = randomLcg(3);
  const mesh = assembly([0, 1, 2].map(() => soup(500, 0.5, random)));
  const clipPlanes = [
    new Plane(new Vector3(1, 0, 0), 0.5),
    new Plane(new Vector3(0, -0.6, 0.8), 0.3),
  ];
  for (const clockwise of [false, true]) {
    const index = faceIndexOf(mesh);
    index.visibility = {
      hiddenParts: Uint8Array.of(0, 1, 0),
      clipPlanes,
      clockwise,
      counterClockwise: !clockwise,
    };
    const kept = (point) => clipPlanes.every((plane) => plane.distanceToPoint(point) >= 0);
    expectBruteForce(
      mesh,
      index,
      (face, point, front) => front !== clockwise && Math.floor(face / 500) !== 1 && kept(point),
    );
  }
});

test('no ray slips through a vertex or an edge of a closed surface', () => {
  const mesh = ring(24);
  const index = faceIndexOf(mesh);
  const vertex = (corner) => new Vector3().fromArray(mesh.positions, 3 * mesh.indices[corner]);
  for (let corner = 0; corner < mesh.indices.length; corner += 3) {
    for (const target of [vertex(corner), vertex(corner).lerp(vertex(corner + 1), 0.5)]) {
      const origin = target.clone().setZ(0).normalize();
      const hit = index.cast(new Ray(origin, target.clone().sub(origin).normalize()), Infinity);
      expect(hit?.distance).toBeCloseTo(target.distanceTo(origin), 9);
    }
  }
});

test('a ray along an axis meets the edge of a flat mesh', () => {
  const index = faceIndexOf(meshOf([0, 0, 0, 1, 0, 0, 0, 1, 0]));
  expect(index.cast(new Ray(new Vector3(0, 0.5, 1), new Vector3(0, 0, -1)), 2)).toMatchObject({
    face: 0,
    distance: 1,
  });
});

test('of faces at one place, the first in the file is named', () => {
  const index = faceIndexOf(assembly(Array.from({ length: 400 }, () => cube())));
  expect(
    index.cast(new Ray(new Vector3(5, 0.5, 0.2), new Vector3(-1, 0, 0)), 9)?.face,
  ).toBeLessThan(2);
});

test('one far triangle does not make a search visit the whole mesh', () => {
  const random = randomLcg(4);
  const index = faceIndexOf(
    assembly([soup(20_000, 0.02, random), meshOf([1e9, 0, 0, 1e9, 1, 0, 1e9, 0, 1])]),
  );
  let visited = 0;
  index.walk(
    (boxes, at) => [0, 1, 2].every((k) => boxes[at + k] <= 0.3 && boxes[at + k + 3] >= 0.3),
    () => visited++,
  );
  expect(visited).toBeLessThan(500);
});
