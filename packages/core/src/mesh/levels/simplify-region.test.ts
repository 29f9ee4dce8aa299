import { randomLcg } from 'd3-random';
import { Ray, Vector3 } from 'three';
import { beforeAll, expect, test } from 'vitest';
import { asFloats } from '../build/patch.ts';
import { buildWhole, faceIndexOf } from '../fixtures/build-whole.ts';
import { meshOf, ring } from '../fixtures/shapes.ts';
import { simplifyRegion } from './simplify-region.ts';

const parts = [
  { name: 'a', start: 0, count: 50_001 },
  { name: 'b', start: 50_001, count: 109_999 },
];
const mesh = { ...ring(200), parts };
const { layout, chunks } = buildWhole(mesh);
const levelsOf = new Map();

async function simplify(region) {
  const { first, last, children } = region;
  const inputs = children.length
    ? await Promise.all(children.map(simplify))
    : [{ patch: chunks[first].patch, error: 0 }];
  const error = Math.max(...inputs.map((input) => input.error));
  const { levels, coarsest } = await simplifyRegion({
    patches: inputs.map(({ patch }) => patch),
    error,
    first,
    last,
    ratios: [0.4, 0.5],
  });
  levelsOf.set(region, levels);
  return coarsest;
}

beforeAll(() => simplify(layout.roots[0]));

function randomCut(region, random) {
  const levels = levelsOf.get(region);
  if (random() < 0.5 && region !== layout.roots[0])
    return [levels[Math.floor(random() * levels.length)].patch];
  return region.children.length
    ? region.children.flatMap((child) => randomCut(child, random))
    : [chunks[region.first].piece];
}

test('any mix of levels leaves a closed mesh without cracks', () => {
  const random = randomLcg(1);
  const numbers = new Map();
  for (let round = 0; round < 4; round++) {
    const balance = new Map();
    for (const {
      attributes: { position },
      indices,
      vertexCount,
    } of randomCut(layout.roots[0], random)) {
      const places = Array.from({ length: vertexCount }, (_, v) => {
        const key = `${position[3 * v]} ${position[3 * v + 1]} ${position[3 * v + 2]}`;
        return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
      });
      indices.forEach((vertex, i) => {
        const [a, b] = [places[vertex], places[indices[i % 3 === 2 ? i - 2 : i + 1]]];
        const edge = 1e6 * Math.min(a, b) + Math.max(a, b);
        balance.set(edge, (balance.get(edge) ?? 0) + Math.sign(a - b));
      });
    }
    expect(balance.size).toBeGreaterThan(10_000);
    expect([...balance.values()].filter(Boolean)).toEqual([]);
  }
});

test('a level is far smaller, and strays from the mesh by about the error that it states', () => {
  const { patch, error } = levelsOf.get(layout.roots[0]).at(-1);
  expect(patch.indices.length).toBeLessThan(mesh.indices.length / 20);
  const level = faceIndexOf(meshOf(asFloats(patch.attributes.position), patch.indices));
  let furthest = 0;
  for (let v = 0; v < mesh.positions.length; v += 3 * 37) {
    const vertex = new Vector3().fromArray(mesh.positions, v);
    const axis = vertex.clone().setZ(0).normalize();
    const hit = level.cast(new Ray(axis, vertex.clone().sub(axis).normalize()), 1);
    furthest = Math.max(furthest, Math.abs(hit!.distance - vertex.distanceTo(axis)));
  }
  expect(furthest).toBeLessThan(1.5 * error);
  expect(furthest).toBeGreaterThan(error / 4);
});

test('no triangle of a level joins two parts', () => {
  for (const { patch } of [...levelsOf.values()].flat()) {
    const part = (corner) => patch.attributes.partIndex[patch.indices[corner]];
    expect(patch.indices.findIndex((_, i) => part(i) !== part(i - (i % 3)))).toBe(-1);
  }
});
