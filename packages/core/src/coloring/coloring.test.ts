import { expect, test } from 'vitest';
import { encodeColumn, MISSING_CODE } from './color-codes.ts';
import { Palette } from './palette.ts';

const texel = (palette, code) => [...palette.texture.image.data.subarray(4 * code, 4 * code + 3)];

test('numbers span the map, and NaN is missing', () => {
  const { codes, key } = encodeColumn('e', new Float32Array([-2, 0, 2, NaN, Infinity]));
  expect([...codes]).toEqual([0, 127, 254, MISSING_CODE, 254]);
  expect(key).toMatchObject({ kind: 'range', range: [-2, 2], missing: 1 });
});

test('a range clamps, may run backward and may be one value', () => {
  const values = new Float64Array([0, 5, 10]);
  expect([...encodeColumn('e', values, [4, 6]).codes]).toEqual([0, 127, 254]);
  expect([...encodeColumn('e', values, [10, 0]).codes]).toEqual([254, 127, 0]);
  expect([...encodeColumn('e', values, [5, 5]).codes]).toEqual([0, 127, 254]);
});

test('the legend of a range shows the colours that the palette holds', () => {
  const palette = new Palette();
  const { key } = encodeColumn('e', new Float32Array([1, 3]));
  const legend = palette.update(key, { colorMap: ['#ff0000', '#0000ff'], missingColor: 'black' });
  expect(legend).toMatchObject({ column: 'e', range: [1, 3], missingColor: '#000000' });
  expect(legend.kind === 'range' && legend.colors.at(-1)).toBe('#0000ff');
  expect(texel(palette, 0)).toEqual([255, 0, 0]);
  expect(texel(palette, 254)).toEqual([0, 0, 255]);
  expect(texel(palette, MISSING_CODE)).toEqual([0, 0, 0]);
});

test('categories are counted, and take given colours before usual ones', () => {
  const column = {
    codes: new Uint8Array([0, 2, 2, 1]),
    labels: ['A', '', 'constructor', 'unused'],
  };
  const { key } = encodeColumn('chain', column);
  const legend = new Palette().update(key, { categoryColors: { A: 'red' } }, () => 'lime');
  expect(legend).toMatchObject({
    missing: 1,
    entries: [
      { label: 'A', color: '#ff0000', count: 1 },
      { label: 'constructor', color: '#00ff00', count: 2 },
    ],
  });
});

test('an unknown colour map is refused with the names that exist', () => {
  const { key } = encodeColumn('e', new Float32Array(1));
  expect(() => new Palette().update(key, { colorMap: 'jet' as never })).toThrow(/viridis.*"jet"/);
});
