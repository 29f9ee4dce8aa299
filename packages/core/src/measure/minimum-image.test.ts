import * as fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { range } from '../../../../testing/solids.ts';
import { minimumImage } from './minimum-image.ts';

const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);

test('the minimum image in a skewed cell is the nearest of all images', async () => {
  const [side, tilt, place] = [between(4, 9), between(-7, 7), between(-6, 6)];
  const cells = fc.tuple(side, tilt, side, tilt, tilt, side);
  const repeats = fc.tuple(fc.boolean(), fc.boolean(), fc.boolean());
  const check = ([a, xy, b, xz, yz, c], periodic, offset) => {
    const vectors = [
      [a, 0, 0],
      [xy, b, 0],
      [xz, yz, c],
    ];
    const [us, vs, ws] = periodic.map((repeating, n) =>
      repeating ? range(-12 + 4 * n, 13 - 4 * n) : [0],
    );
    const lengths = us.flatMap((u) =>
      vs.flatMap((v) =>
        ws.map((w) =>
          Math.hypot(
            ...offset.map(
              (at, k) => at + u * vectors[0][k] + v * vectors[1][k] + w * vectors[2][k],
            ),
          ),
        ),
      ),
    );
    const image = minimumImage(new Vector3(...offset), { vectors, periodic, origin: [0, 0, 0] });
    expect(image.length()).toBeCloseTo(Math.min(...lengths), 7);
  };
  await fc.assert(fc.property(cells, repeats, fc.tuple(place, place, place), check), {
    seed: 3,
    numRuns: 300,
  });
});

test('a cell with a vector of no length repeats only along the others', () => {
  const vectors = [
    [4, 0, 0],
    [0, 4, 0],
    [0, 0, 0],
  ];
  expect(minimumImage(new Vector3(3, 1, 7), { vectors, origin: [0, 0, 0] }).toArray()).toEqual([
    -1, 1, 7,
  ]);
});
