import { analyzeMesh } from '@facetry/formats';
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  SphereGeometry,
} from 'three';
import { expect, test } from 'vitest';
import { checkIndices, MAX_TRIANGLES } from './build/check-mesh.ts';
import { meshFromData, meshFromGeometry } from './caller-mesh.ts';
import { cube } from './fixtures/shapes.ts';
import { explainMemory } from './mesh-jobs.ts';

test('arrays that do not fit together are refused by name', () => {
  expect(() => meshFromData({ positions: new Float32Array(12) })).toThrow(/9 numbers.*has 12/);
  expect(() => meshFromData({ ...cube(), colors: new Uint8Array(96) })).toThrow(
    /colors has 96.*need 72/,
  );
  expect(() => meshFromData({ ...cube(), faceValues: { heat: new Float32Array(6) } })).toThrow(
    /heat has 6/,
  );
  expect(() => meshFromData({ ...cube(), parts: [{ name: '', start: 0, count: 5 }] })).toThrow(
    /cover every/,
  );
  expect(() => checkIndices({ ...cube(), indices: Uint32Array.of(0, 1, 24) })).toThrow(
    /Triangle 0 uses vertex 24/,
  );
});

test('colours that are not bytes are refused, since they would show as black', () => {
  expect(() => meshFromData({ ...cube(), colors: new Float32Array(72).fill(0.5) })).toThrow(
    /colors must be a Uint8Array/,
  );
  expect(() => meshFromData({ ...cube(), faceValues: { heat: Array(12).fill(0) } })).toThrow(
    /heat must be a typed array/,
  );
});

test("a geometry's linear colours become the sRGB bytes that three gives", () => {
  const linear = Float32Array.from({ length: 2700 }, (_, i) => 1.1 * (i / 2700) ** 3 - 0.001);
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(linear, 3))
    .setAttribute('color', new BufferAttribute(linear, 3));
  const errors = [...meshFromGeometry(geometry).colors].map((byte, i) =>
    Math.abs(byte - (new Color(0, 0, linear[i]).getHex() & 255)),
  );
  expect(Math.max(...errors)).toBeLessThanOrEqual(1);
  expect(errors.filter(Boolean).length).toBeLessThan(100);
});

test('a mesh past the limit is refused, with the limit', () => {
  const huge = { ...cube(), indices: new Uint32Array(3 * MAX_TRIANGLES + 3) };
  expect(() => meshFromData(huge)).toThrow(/60,000,001 triangles is past the 60,000,000/);
});

test('a failed allocation becomes an error that names the file and the remedy', () => {
  const allocate = async () => new ArrayBuffer(2 ** 52);
  return expect(
    allocate().catch((error) => explainMemory(error, 'scan.ply')),
  ).resolves.toMatchObject({
    code: 'too-large',
    message: expect.stringMatching(/scan.ply.*not enough memory/),
  });
});

test('interleaved attributes are taken apart', () => {
  const buffer = new InterleavedBuffer(Float32Array.of(1, 2, 3, 7, 4, 5, 6, 8, 0, 0, 0, 9), 4);
  const geometry = new BufferGeometry()
    .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('heat', new InterleavedBufferAttribute(buffer, 1, 3));
  const { positions, vertexValues } = meshFromGeometry(geometry);
  expect([[...positions], [...vertexValues!.heat]]).toEqual([
    [1, 2, 3, 4, 5, 6, 0, 0, 0],
    [7, 8, 9],
  ]);
});

test("three's sphere has no seam, and is left as it was", () => {
  const geometry = new SphereGeometry();
  const before = geometry.attributes.position.array.slice();
  expect(analyzeMesh(meshFromGeometry(geometry)).watertight).toBe(true);
  expect(geometry.attributes.position.array).toEqual(before);
});
