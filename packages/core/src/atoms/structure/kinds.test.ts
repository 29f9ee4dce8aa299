import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCategories } from './kinds.ts';

test('any numbers become categories that spell them, in rising order', async () => {
  const value = fc.oneof(fc.nat(3), fc.constantFrom(254, 255, 256, -1, 0.5, NaN));
  const property = fc.property(fc.array(value), (values) => {
    const { codes, labels } = asCategories(Float32Array.from(values));
    const spelt = values.map((number) => (Number.isNaN(number) ? '' : String(number)));
    expect(Array.from(codes, (code) => labels[code])).toEqual(spelt);
    const numbers = labels.filter(Boolean).map(Number);
    expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
  });
  await fc.assert(property, { seed: 1 });
});
