import { afterEach, expect, test, vi } from 'vitest';
import { gas } from './fixtures/scenes.ts';
import { buildGrids } from './grid/build-grids.ts';
import { checkAtomCount, explainMemory, MOST_ATOMS } from './limits.ts';

afterEach(() => vi.unstubAllGlobals());

test('too many atoms are refused, sooner on a device with little memory', () => {
  expect(() => checkAtomCount(MOST_ATOMS, 'a.xyz')).not.toThrow();
  expect(() => checkAtomCount(MOST_ATOMS + 1, 'a.xyz')).toThrow(/a.xyz: 120,000,001 atoms is past/);
  vi.stubGlobal('navigator', { deviceMemory: 2 });
  expect(() => checkAtomCount(1e7, 'a.xyz')).not.toThrow();
  expect(() => checkAtomCount(5e7, 'a.xyz')).toThrow(/more memory than this device's 2 GB/);
});

test('a failed allocation becomes an error that names the file and the size', () => {
  let failure;
  try {
    failure = new ArrayBuffer(2 ** 50);
  } catch (error) {
    failure = error;
  }
  expect(explainMemory(failure, 9e7, 'a.xyz')).toMatchObject({
    code: 'too-large',
    message: expect.stringMatching(/a.xyz: 90,000,000 atoms do not fit in memory/),
  });
});

test('a radius that would stall the GPU is refused', () => {
  const primitives = { centres: gas(200_000, 1), reach: 50, solid: true };
  expect(() => buildGrids(primitives, 2 ** 26)).toThrow(/overlap in one place/);
});
