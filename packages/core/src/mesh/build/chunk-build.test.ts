import { randomLcg } from 'd3-random';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { triangleOf } from '../fixtures/brute-force.ts';
import { buildWhole } from '../fixtures/build-whole.ts';
import { assembly, ball, cube, insideOut, meshOf, ring, soup } from '../fixtures/shapes.ts';
import { asFloats } from './patch.ts';

/** Every corner that is drawn, with the face that the shader would take it for. */
function drawnCorners(mesh, options?) {
  return buildWhole(mesh, options).chunks.flatMap(({ piece: { attributes, indices } }) => {
    const [positions, normals] = [
      asFloats(attributes.position),
      new Int16Array(attributes.normal.buffer),
    ];
    return [...indices].map((vertex, i) => ({
      face: attributes.faceIndex[indices[i + 2 - (i % 3)]],
      part: attributes.partIndex?.[vertex],
      position: new Vector3().fromArray(positions, 3 * vertex),
      normal: new Vector3().fromArray(normals, 4 * vertex).normalize(),
    }));
  });
}

const normalOf = (mesh, face) => triangleOf(mesh, face).getNormal(new Vector3());
const worst = (corners, expected) =>
  corners.reduce((most, corner) => Math.max(most, corner.normal.distanceTo(expected(corner))), 0);

describe('chunks', () => {
  test.each([
    ['a surface', ring(100)],
    ['a soup whose chunks need 32-bit indices', soup(30_000, 0.1, randomLcg(1))],
  ])('of %s draw every face once, wound as in the file and under its own index', (_, mesh) => {
    const corners = drawnCorners(mesh);
    const seen = new Set();
    for (let i = 0; i < corners.length; i += 3) {
      const { a, b, c } = triangleOf(mesh, corners[i].face);
      const turn = [a, b, c].findIndex((corner) => corner.equals(corners[i].position));
      if ([1, 2].every((k) => [a, b, c][(turn + k) % 3].equals(corners[i + k].position)))
        seen.add(corners[i].face);
    }
    expect([corners.length, 3 * seen.size]).toEqual([mesh.indices.length, mesh.indices.length]);
  });

  test('take little more than one vertex a face', () => {
    const vertices = buildWhole(ring(100)).chunks.reduce(
      (sum, { piece }) => sum + piece.vertexCount,
      0,
    );
    expect(vertices).toBeLessThan(1.05 * 40_000);
  });

  test('give all corners of a face its part, where parts share vertices', () => {
    const parts = [
      { name: 'a', start: 0, count: 101 },
      { name: 'b', start: 101, count: 299 },
    ];
    const corners = drawnCorners({ ...ring(10), parts });
    expect(corners.map(({ part }) => part)).toEqual(corners.map(({ face }) => +(face >= 101)));
  });

  test('keep materials that differ only in colour in one draw', () => {
    const materials = Array.from({ length: 12 }, (_, m) => ({
      name: `m${m}`,
      diffuse: [m / 12, 0, 0],
      opacity: m === 7 ? 0.5 : 1,
    }));
    const { layout, chunks } = buildWhole({
      ...cube(),
      materials,
      faceMaterials: Uint16Array.from(materials.keys()),
    } as never);
    expect(layout.materials).toEqual([0, 7]);
    expect(chunks.map(({ piece }) => piece.indices.length / 3)).toEqual([11, 1]);
  });
});

describe('normals', () => {
  test('that are smooth are weighted by area and angle', () => {
    const [mesh, random] = [ring(8), randomLcg(2)];
    mesh.positions = mesh.positions.map((value) => value + 0.08 * random());
    const sums = new Map();
    for (let face = 0; face < mesh.indices.length / 3; face++) {
      const triangle = triangleOf(mesh, face);
      [triangle.a, triangle.b, triangle.c].forEach((at, k, all) => {
        const angle = all[(k + 1) % 3]
          .clone()
          .sub(at)
          .angleTo(all[(k + 2) % 3].clone().sub(at));
        const sum = sums.get(at.x) ?? new Vector3();
        sums.set(at.x, sum.addScaledVector(normalOf(mesh, face), angle * triangle.getArea()));
      });
    }
    expect(
      worst(drawnCorners(mesh, { creaseAngle: 180 }), ({ position }) =>
        sums.get(position.x).normalize(),
      ),
    ).toBeLessThan(1e-3);
  });

  test('break at the edges of a cube, and not if the crease angle is wider than they are', () => {
    expect(worst(drawnCorners(cube()), ({ face }) => normalOf(cube(), face))).toBeLessThan(1e-4);
    expect(
      worst(drawnCorners(cube(), { creaseAngle: 91 }), ({ position }) => position.normalize()),
    ).toBeLessThan(1e-3);
  });

  test('are smooth over a ball whose faces share no vertices, at any scale', () => {
    for (const scale of [1e-15, 1, 1e15]) {
      const mesh = meshOf(ball(1).positions.map((value) => scale * value));
      expect(worst(drawnCorners(mesh), ({ position }) => position.normalize())).toBeLessThan(0.01);
    }
  });

  test('run round a cylinder of many sides and stop at its lid', () => {
    const sides = 20_000;
    const rim = (i, z) => [
      Math.cos((2 * Math.PI * (i % sides)) / sides),
      Math.sin((2 * Math.PI * (i % sides)) / sides),
      z,
    ];
    const mesh = meshOf(
      Array.from({ length: sides }, (_, i) => [
        [0, 0, 1],
        rim(i, 1),
        rim(i + 1, 1),
        rim(i, 0),
        rim(i + 1, 1),
        rim(i, 1),
        rim(i, 0),
        rim(i + 1, 0),
        rim(i + 1, 1),
      ]).flat(2),
    );
    const expected = ({ face, position }) => (face % 3 ? position.setZ(0) : new Vector3(0, 0, 1));
    expect(worst(drawnCorners(mesh), expected)).toBeLessThan(2e-3);
  });

  test('from the file are turned to agree with the winding, and made up where they are zero', () => {
    const mesh = {
      ...meshOf([0, 0, 0, 1, 0, 0, 0, 1, 0]),
      normals: Float32Array.of(0, 3, -4, 0, 3, -4, 0, 3, -4),
    };
    expect(
      worst(drawnCorners(mesh, { fileNormals: true }), () => new Vector3(0, -0.6, 0.8)),
    ).toBeLessThan(1e-4);
    mesh.normals.fill(0);
    expect(worst(drawnCorners(mesh, { fileNormals: true }), () => new Vector3(0, 0, 1))).toBe(0);
  });
});

test('solids are told from open, inverted and mixed meshes', () => {
  const open = { ...cube(), indices: cube().indices.slice(3) };
  const apart = cube(1, [5, 0, 0]);
  const meshes = [cube(), insideOut(cube()), assembly([cube(), insideOut(apart)]), open];
  expect(meshes.map((mesh) => buildWhole(mesh).outside)).toEqual([
    'ccw',
    'cw',
    undefined,
    undefined,
  ]);
  expect([...buildWhole(assembly([open, apart])).openings].map(Boolean)).toEqual([true, false]);
});
