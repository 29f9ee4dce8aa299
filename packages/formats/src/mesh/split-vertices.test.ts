import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { splitVertices } from './split-vertices.ts';

test.each([
  [1, 9000],
  [40, 3],
  [3000, 50],
])('%d vertices with %d keys are split as a map of triples splits them', (count, keys) => {
  const random = randomLcg(count);
  const [corners, keysA, keysB] = [count, keys, 2].map((limit) =>
    new Uint32Array(30_000).map(() => limit * random()),
  );
  const numbers = new Map();
  const met = new Set();
  let total = count;
  const expected = corners.map((vertex, at) => {
    const key = `${vertex} ${keysA[at]} ${keysB[at]}`;
    if (!numbers.has(key)) numbers.set(key, met.has(vertex) ? total++ : vertex);
    met.add(vertex);
    return numbers.get(key);
  });

  const mesh = { positions: new Float32Array(3 * count).map((_, i) => Math.floor(i / 3)) };
  const split = corners.slice();
  const examples = splitVertices(mesh, split, keysA, keysB);
  expect(split).toEqual(expected);
  expect(split.map((vertex) => mesh.positions[3 * vertex])).toEqual(corners);
  expect(split.map((vertex) => split[examples[vertex]])).toEqual(split);
});
