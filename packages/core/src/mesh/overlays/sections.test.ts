import { analyzeMesh } from '@facetry/formats';
import { Plane, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { triangleOf } from '../fixtures/brute-force.ts';
import { faceIndexOf } from '../fixtures/build-whole.ts';
import { assembly, cube, insideOut, meshOf, ring } from '../fixtures/shapes.ts';
import { fillLoops } from './fill-loops.ts';
import { defectEdges, featureEdges } from './find-edges.ts';
import { sectionLoops } from './section-loops.ts';

function capArea(mesh, normal, constant) {
  const plane = new Plane(new Vector3(...normal).normalize(), constant);
  const fillings = sectionLoops(faceIndexOf(mesh), plane, () => 0).flatMap((loops) =>
    fillLoops(loops, plane.normal),
  );
  let area = 0;
  for (const { points, triangles } of fillings) {
    const cap = meshOf(points, triangles);
    for (let face = 0; face < triangles.length / 3; face++) area += triangleOf(cap, face).getArea();
  }
  return area;
}

test('a cube cut across, through its edges and through its middle has the known areas', () => {
  expect(capArea(cube(), [0, 0, 1], 0.3)).toBeCloseTo(4);
  expect(capArea(cube(), [1, 1, 0], 0)).toBeCloseTo(4 * Math.SQRT2);
  expect(capArea(insideOut(cube()), [1, 1, 1], 0)).toBeCloseTo(3 * Math.sqrt(3));
});

test('a plane that misses a solid, or only keeps its side, makes no cap', () => {
  expect([capArea(cube(), [0, 0, 1], 5), capArea(cube(), [0, 0, 1], 1)]).toEqual([0, 0]);
});

test('a ring keeps its hole', () => {
  expect(capArea(ring(60), [0, 0, 1], 0)).toBeCloseTo(Math.PI * (1.4 ** 2 - 0.6 ** 2), 1);
});

test('a cavity stays open, an island in it is filled, and a body inside another adds nothing', () => {
  expect(capArea(assembly([cube(4), insideOut(cube(2))]), [0, 1, 0], 0.1)).toBeCloseTo(12);
  expect(capArea(assembly([cube(4), insideOut(cube(2)), cube(1)]), [0, 1, 0], 0.1)).toBeCloseTo(13);
  expect(capArea(assembly([cube(4), cube(2)]), [0, 1, 0], 0.1)).toBeCloseTo(16);
});

test('an outline that does not close is not filled', () => {
  expect(capArea({ ...cube(), indices: cube().indices.slice(6) }, [0, 0, 1], 0)).toBe(0);
});

test('the feature edges of a cube are its twelve, however its faces are wound', () => {
  const mesh = cube();
  mesh.indices.subarray(0, 3).reverse();
  expect(featureEdges(mesh, 35, [0, 0, 0]).positions.length / 6).toBe(12);
  expect(featureEdges(mesh, 91, [0, 0, 0]).positions.length).toBe(0);
});

test('the defects drawn are those that analyzeMesh lists', () => {
  const mesh = assembly([cube(), meshOf([1, 1, 1, 1, 1, -1, 3, 3, 0])]);
  mesh.indices.subarray(30, 33).reverse();
  const { open, nonManifold, flipped } = analyzeMesh(mesh).edges;
  const expected = [open, nonManifold, flipped].map((ends) =>
    [...ends].flatMap((v) => [...mesh.positions.subarray(3 * v, 3 * v + 3)]),
  );
  expect(expected.map(({ length }) => length / 6)).toEqual([2, 1, 3]);
  expect(defectEdges(mesh, [0, 0, 0]).map(({ positions }) => [...positions])).toEqual(expected);
});
