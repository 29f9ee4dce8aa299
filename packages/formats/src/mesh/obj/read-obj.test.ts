import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzeMesh } from '../../analysis/analyze-mesh.ts';
import { read, serving } from '../fixtures/files.ts';
import { measure, normalOf, trianglesOf } from '../fixtures/measure.ts';

const POINTS = 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n';
const polygon = (points) =>
  `${points.map((point) => `v ${point.join(' ')}\n`).join('')}f ${points.map((_, i) => i + 1).join(' ')}\n`;

test('negative indices count back from the vertices read so far, and positive ones may point ahead', async () => {
  const mesh = await read('a.obj', `f 1 2 8\n${POINTS}f -4 -3 -2\n${POINTS}f -4 -3 -1 # last\n`);
  expect([...mesh.indices]).toEqual([0, 1, 7, 0, 1, 2, 4, 5, 7]);
});

test('a backslash continues a statement, but not a comment', async () => {
  const mesh = await read(
    'a.obj',
    `# from C:\\\nv 0 \\\n 0\\\n0\nv 1 0 0\nv 1 1 0\nf 1\\\n2 \\\n3\n`,
  );
  expect([...mesh.positions, ...mesh.indices]).toEqual([0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 2]);
});

test('any simple polygon splits into triangles that cover it and face its way', async () => {
  const radii = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 30 });
  await fc.assert(
    fc.property(radii, fc.nat(2), fc.constantFrom(1, -1), async (lengths, axis, way) => {
      const step = (2 * Math.PI) / lengths.length;
      const flat = lengths.map((r, i) => [
        r * Math.cos(way * i * step),
        r * Math.sin(way * i * step),
        0,
      ]);
      const mesh = await read(
        'a.obj',
        polygon(flat.map((p) => p.map((_, k) => p[(k + axis) % 3]))),
      );
      const area = lengths.reduce(
        (sum, r, i) => sum + (r * lengths.at(i - 1) * Math.sin(step)) / 2,
        0,
      );
      expect([...mesh.polygons]).toEqual(Array(lengths.length - 2).fill(0));
      expect(measure(mesh).area).toBeCloseTo(area, 3);
      for (const triangle of trianglesOf(mesh))
        expect(way * normalOf(triangle)[2 - axis]).toBeGreaterThan(-1e-4);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('corners on a straight side of a concave polygon stay joined to their neighbours', async () => {
  const outline = [
    [2, 1],
    [1, 1],
    [1, 2],
    [0, 2],
    [0, 1],
    [0, 0],
    [1, 0],
    [2, 0],
  ];
  const mesh = await read('a.obj', polygon(outline.map((point) => [...point, 0])));
  expect(analyzeMesh(mesh)).toMatchObject({ triangles: 6, area: 3, openEdges: 8, flippedEdges: 0 });
});

test('a vertex is copied for each further uv or normal that it has', async () => {
  const mesh = await read(
    'a.obj',
    `${POINTS}vt 0 0\nvt 1 0.5\nvn 0 0 1\nvn 0 1 0\nf 1/1/1 2/2/1 3/1/1\nf 1/2/1 3/-2/-1 4//1\n`,
  );
  expect([...mesh.indices]).toEqual([0, 1, 2, 4, 5, 3]);
  expect([...mesh.uvs]).toEqual([0, 0, 1, 0.5, 0, 0, 0, 0, 1, 0.5, 0, 0]);
  expect([...mesh.normals.subarray(12)]).toEqual([0, 0, 1, 0, 1, 0]);
});

test('objects and groups become parts, and materials follow each triangle', async () => {
  const text = `mtllib a b.mtl tex/c.mtl\n${POINTS}f 1 2 3\no lid\nusemtl old oak\nf 1 2 3 4\ng empty\ng hinge\nusemtl glass\nf 1 2 3\n`;
  const files = {
    'a b.mtl': 'newmtl glass\nKd 0.5\nKs 1 1 1\nNs 90\nTr 0.75',
    'tex/c.mtl':
      'newmtl old oak\r\nKd 0 0 0\r\nTr 1\r\nmap_Kd -s 1 1 1 -clamp on oak 1.png\r\nmap_Ks gone.png',
    'tex/oak 1.png': 'picture',
  };
  const mesh = await read('a.obj', text, serving(files));
  expect(mesh.parts.map(Object.values)).toEqual([
    ['', 0, 1],
    ['lid', 1, 2],
    ['hinge', 3, 1],
  ]);
  expect([...mesh.faceMaterials, ...mesh.polygons]).toEqual([0, 1, 1, 2, 0, 1, 1, 2]);
  expect(mesh.materials).toEqual([
    { name: '' },
    {
      name: 'old oak',
      diffuse: [1, 1, 1],
      diffuseMap: { name: 'tex/oak 1.png', bytes: expect.any(Uint8Array) },
    },
    {
      name: 'glass',
      diffuse: Array(3).fill(expect.closeTo(0.214, 3)),
      specular: [1, 1, 1],
      shininess: 90,
      opacity: 0.25,
    },
  ]);
  expect(mesh.warnings).toEqual([expect.stringContaining('gone.png')]);
});

test('a lone material is used even if no face names it', async () => {
  const mesh = await read(
    'a.obj',
    `mtllib a.mtl\n${POINTS}f 1 2 3\n`,
    serving({ 'a.mtl': 'newmtl scan\nKd 1 0 0' }),
  );
  expect([mesh.materials, mesh.warnings.length]).toEqual([
    [{ name: 'scan', diffuse: [1, 0, 0] }],
    1,
  ]);
});

test.each(['Ns 0', 'illum 1'])('a material with "%s" has no highlight', async (line) => {
  const mesh = await read(
    'a.obj',
    `mtllib a.mtl\nusemtl a\n${POINTS}f 1 2 3\n`,
    serving({ 'a.mtl': `newmtl a\nKs 1 1 1\n${line}` }),
  );
  expect(mesh.materials).toEqual([{ name: 'a', specular: [0, 0, 0] }]);
});

test('vertices alone are a point cloud, with their colours', async () => {
  const mesh = await read('a.obj', 'v 1 2 3 1 0 0.5\nv 4 5 6\n');
  expect([mesh.indices.length, ...mesh.colors]).toEqual([0, 255, 0, 128, 200, 200, 200]);
});

test('each kind of skipped record is one warning', async () => {
  const text = `mtllib gone.mtl\nusemtl a\n${POINTS}vn nan nan nan\nl 1 2\nl 2 3\ncurv 0 1 1 2\nwhat 1\ns off\nf 1//1 2//1 3\n`;
  expect((await read('a.obj', text)).warnings).toHaveLength(6);
});

test.each([
  ['f 1 2 5', 'line 5: a face uses vertex 5, but there are only 4'],
  ['f 0 1 2', 'line 5: expected the number of a defined vertex but found "0"'],
  ['f 1 2 -5', 'found "-5"'],
  ['f 1 2 3.5', 'found "3.5"'],
  ['v 1,5 2 3', 'line 5: expected a number but found "1,5"'],
  ['v 1 2', 'found nothing'],
  ['v1 2 3', 'expected a statement'],
])('"%s" is an error', async (line, message) => {
  await expect(read('a.obj', `${POINTS}${line}\n`)).rejects.toThrow(message);
});

test("a texture's scale and offset move the uvs of its own faces only", async () => {
  const obj =
    'mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 3/1 2/1 1/1\n';
  const mtl = 'newmtl a\nmap_Kd -s 2 3 1 -o 0.5 a.png\nnewmtl b\nmap_Kd a.png\n';
  const { uvs, indices, warnings } = await read(
    'a.obj',
    obj,
    serving({ 'a.mtl': mtl, 'a.png': 'picture' }),
  );
  const uvAt = (corner: number) => [...uvs!.subarray(2 * indices[corner], 2 * indices[corner] + 2)];
  expect([uvAt(0), uvAt(5), warnings]).toEqual([[2.5, 3], [1, 1], []]);
});
