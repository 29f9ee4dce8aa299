import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asciiStl, read } from './fixtures/files.ts';
import { CORNERS, XYZ } from './fixtures/samples.ts';

const seeded = { seed: 6, numRuns: 20 };
const number = fc
  .integer({ min: -99_999, max: 99_999 })
  .chain((n) => fc.constantFrom(`${n}`, (n / 7).toFixed(4), (n / 7).toExponential(6), `${n}e-3`));
const point = fc.array(number, { minLength: 3, maxLength: 3 });

test('the short cut through PLY, OFF and PLY2 rows gives what single rows do', async () => {
  const run = fc.tuple(fc.integer({ min: 3, max: 4 }), fc.integer({ min: 1, max: 60 }));
  const property = fc.property(
    fc.array(point, { minLength: 100, maxLength: 100 }),
    fc.array(run, { minLength: 1, maxLength: 6 }),
    async (points, runs) => {
      const faces = runs.flatMap(([size, count]) =>
        Array.from({ length: count }, (_, face) =>
          [size, face, face + 9, face + 4, 99].slice(0, size + 1),
        ),
      );
      const bare = faces.map((face) => face.slice(1, 4));
      const textured = faces.map((face, i) => [
        i,
        ...face,
        2 * face[0],
        ...face.slice(1),
        ...face.slice(1),
      ]);
      const turned = points.map((at) => [...at, ...at.toReversed()]);
      const ply = (properties) =>
        `ply\nformat ascii 1.0\nelement vertex 100\n${XYZ}element face ${faces.length}\n${properties}end_header`;
      const counts = `100 ${faces.length}`;
      for (const [name, header, ...tables] of [
        ['a.ply', ply(CORNERS), points, faces],
        [
          'a.ply',
          ply(`property int label\n${CORNERS}property list uchar float texcoord\n`),
          points,
          textured,
        ],
        ['a.off', `OFF ${counts}`, points, faces],
        ['a.off', `NOFF ${counts}`, turned, faces],
        ['a.off', `COFF ${counts}`, turned, faces.map((face) => [...face, 7])],
        ['a.ply2', counts, points, faces],
        ['a.ply2', counts, turned, bare],
      ]) {
        const lines = [header, ...tables.flat().map((row) => row.join(' '))];
        expect(await read(name, lines.join('\r\n'))).toEqual(await read(name, lines.join('\r')));
      }
    },
  );
  await fc.assert(property, { ...seeded, numRuns: 10 });
});

test('STL corners of seventeen digits are welded, whichever path reads them', async () => {
  const corners = fc.array(
    fc.integer({ min: 1 }).map((n) => n / 77_777_777),
    { minLength: 9, maxLength: 9 },
  );
  const property = fc.property(corners, async (facet) => {
    const once = await read('a.stl', asciiStl([facet]));
    expect((await read('a.stl', asciiStl([facet, facet, facet]))).positions).toEqual(
      once.positions,
    );
  });
  await fc.assert(property, seeded);
});

test('the short cut through STL facets gives what keywords do, and counts lines', async () => {
  const plain = fc.array(
    fc.integer({ min: -999, max: 999 }).map((n) => (n / 7).toExponential(6)),
    { minLength: 3, maxLength: 3 },
  );
  const corner = fc.oneof({ arbitrary: plain, weight: 200 }, { arbitrary: point, weight: 1 });
  const property = fc.property(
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
  const property = fc.property(
    fc.array(point, { minLength: 99, maxLength: 99 }),
    fc.array(run, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('', ' 1', ' 0.5 0 1'),
    async (points, runs, tail) => {
      const rows = ['v', 'vt', 'vn'].flatMap((keyword) =>
        points.map((at) => `${keyword} ${at.join(' ')}${tail}`),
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
