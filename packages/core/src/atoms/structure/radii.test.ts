import { expect, test } from 'vitest';
import { crystal, join } from '../fixtures/scenes.ts';
import { radiiOf } from './radii.ts';
import { spacingOf } from './spacing.ts';
import { toStructure } from './structure.ts';

const atoms = {
  positions: new Float32Array(9),
  elements: Uint8Array.of(6, 8, 8),
  columns: { type: Int32Array.of(1, 2, 3), size: Float32Array.of(2, NaN, -1) },
};

test.each([
  ['van der Waals radii', {}, {}, [1.7, 1.52, 1.52]],
  ['one radius, scaled', {}, { radius: 2, radiusScale: 0.5, radii: { C: 9 } }, [1]],
  ['a type before an element', {}, { radii: { O: 1, 3: 0.5 } }, [1.7, 1, 0.5]],
  ['a column, with the usual radius for NaN', {}, { radiusBy: 'size' }, [2, 1.52, 0]],
  [
    "the caller's radii, under those by element",
    { radii: Float32Array.of(3, 4, 5) },
    { radii: { C: 1 } },
    [1, 4, 5],
  ],
  ['the spacing where no element is known', { elements: new Uint8Array(3) }, {}, [0.7]],
])('atoms take %s', (_, more, settings, expected) => {
  const radii = radiiOf(toStructure({ ...atoms, ...more }), settings, () => 0.7);
  expect(typeof radii === 'number' ? [radii] : [...radii]).toEqual(
    expected.map((r) => expect.closeTo(r, 5)),
  );
});

test('a radius that is no length is refused', () => {
  expect(() => radiiOf(toStructure(atoms), { radius: NaN }, () => 1)).toThrow(/radius must be/);
});

test('the spacing of a large crystal is its bond length, whatever lies far away', () => {
  expect(spacingOf(join(crystal(30, 0), [1e6, 0, 0]), 1)).toBeCloseTo(3.615 / Math.SQRT2, 3);
  expect(spacingOf(new Float32Array(30), 1)).toBeUndefined();
});
