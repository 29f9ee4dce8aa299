import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { fitFalloff } from './falloff.ts';

test.each([
  { linear: 0.09, quadratic: 0.032, from: 2, to: 12 },
  { linear: 0.7, quadratic: 1.8, from: 1, to: 5 },
  { linear: 0, quadratic: 1e-6, from: 500, to: 2000 },
  { linear: 0.5, quadratic: 0, from: 1, to: 10 },
])("three's falloff stays within 15% of %j", ({ linear, quadratic, from, to }) => {
  const lit = new Box3(new Vector3(from, 0, 0), new Vector3(to, 0, 0));
  const { scale, decay } = fitFalloff({ linear, quadratic }, new Vector3(), lit);
  for (let d = from; d <= to; d *= 1.1) {
    const ratio = (scale / Math.max(d ** decay, 0.01)) * (1 + linear * d + quadratic * d * d);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.15);
  }
});
