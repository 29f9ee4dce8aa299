import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMesh } from '../read-mesh.ts';
import { XYZ } from './fixtures/samples.ts';

const seeded = { seed: 6, numRuns: 20 };
const read = (name: string, text: string, files: Record<string, string> = {}) =>
  readMesh(Buffer.from(text), {
    name,
    resolve: async (side) => Buffer.from(files[side] ?? 'image'),
  });
const number = fc
  .integer({ min: -99_999, max: 99_999 })
  .chain((n) => fc.constantFrom(`${n}`, (n / 7).toFixed(4), (n / 7).toExponential(6), `${n}e-3`));
const point = fc.array(number, { minLength: 3, maxLength: 3 });

test("a texture's scale and offset move the uvs of its own faces only", async () => {
  const obj =
    'mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 3/1 2/1 1/1\n';
  const mtl = 'newmtl a\nmap_Kd -s 2 3 1 -o 0.5 a.png\nnewmtl b\nmap_Kd a.png\n';
  const { uvs, indices, warnings } = await read('a.obj', obj, { 'a.mtl': mtl });
  const uvAt = (corner: number) => [...uvs!.subarray(2 * indices[corner], 2 * indices[corner] + 2)];
  expect([uvAt(0), uvAt(5), warnings]).toEqual([[2.5, 3], [1, 1], []]);
});

test('colours beside a texture become values, so that they do not darken it', async () => {
  const scalars = ['float s', 'float t', 'uchar red', 'uchar green', 'uchar blue'].map(
    (name) => `property ${name}\n`,
  );
  const header = `ply\nformat ascii 1.0\ncomment TextureFile a.png\nelement vertex 3\n${XYZ}${scalars.join('')}element face 1\nproperty list uchar int vertex_indices\nend_header\n`;
  const mesh = await read('a.ply', `${header}${'0 0 0 0 0 64 65 66\n'.repeat(3)}3 0 1 2\n`);
  expect([mesh.colors, mesh.vertexValues!.green[0]]).toEqual([undefined, 65]);
});

test('the short cut through PLY rows gives what single rows do', async () => {
  const face = fc.array(fc.nat(99), { minLength: 3, maxLength: 4 });
  const property = fc.asyncProperty(
    fc.array(point, { minLength: 100, maxLength: 100 }),
    fc.array(face, { minLength: 200, maxLength: 300 }),
    async (points, faces) => {
      const header = `ply\nformat ascii 1.0\nelement vertex 100\n${XYZ}element face ${faces.length}\nproperty list uchar int vertex_indices\nend_header\n`;
      const rows = [...points, ...faces.map((corners) => [corners.length, ...corners])].map((row) =>
        row.join(' '),
      );
      expect(await read('a.ply', header + rows.join('\r\n'))).toEqual(
        await read('a.ply', header + rows.join('\r')),
      );
    },
  );
  await fc.assert(property, seeded);
});

test('the short cut through STL facets gives what keywords do, and counts lines', async () => {
  const plain = fc.array(
    fc.integer({ min: -999, max: 999 }).map((n) => (n / 7).toExponential(6)),
    { minLength: 3, maxLength: 3 },
  );
  const corner = fc.oneof({ arbitrary: plain, weight: 200 }, { arbitrary: point, weight: 1 });
  const property = fc.asyncProperty(
    fc.array(fc.tuple(corner, corner, corner), { minLength: 400, maxLength: 500 }),
    async (facets) => {
      const lines = facets.flatMap((corners) => [
        'facet normal 0 0 1',
        ' outer loop',
        ...corners.map((at) => `  vertex ${at.join(' ')}`),
        ' endloop',
        'endfacet',
      ]);
      const file = (end: string) => ['solid a', ...lines, 'endsolid a', ''].join(end);
      expect(await read('a.stl', file('\n'))).toEqual(await read('a.stl', file('\r')));
      await expect(read('a.stl', file('\r\n').replace('endsolid', 'oops'))).rejects.toMatchObject({
        place: { line: lines.length + 2 },
      });
    },
  );
  await fc.assert(property, seeded);
});

test('the short cuts through OBJ lines give what single statements do', async () => {
  const run = fc.tuple(
    fc.constantFrom('%', '%/%', '%//%', '%/%/%', '-%'),
    fc.integer({ min: 3, max: 4 }),
    fc.nat(60),
  );
  const property = fc.asyncProperty(
    fc.array(point, { minLength: 99, maxLength: 99 }),
    fc.array(run, { minLength: 1, maxLength: 4 }),
    async (points, runs) => {
      const rows = ['v', 'vt', 'vn'].flatMap((keyword) =>
        points.map((at) => `${keyword} ${at.join(' ')}`),
      );
      const faces = runs.flatMap(([form, size, count]) =>
        Array.from(
          { length: count },
          (_, face) =>
            `f ${[1, 2, 3, 4]
              .slice(0, size)
              .map((step) =>
                form.replace('%', `${face + step}`).replaceAll('%', `${face + 9 * step}`),
              )
              .join(' ')}`,
        ),
      );
      const file = (end: string) => read('a.obj', [...rows, ...faces, ''].join(end));
      for (const end of ['\n', ' \r\n']) expect(await file(end)).toEqual(await file('\r'));
    },
  );
  await fc.assert(property, { ...seeded, numRuns: 60 });
});
