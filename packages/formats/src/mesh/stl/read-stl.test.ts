import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { asciiStl, binaryStl, read } from '../fixtures/files.ts';
import { trianglesOf } from '../fixtures/measure.ts';
import { SQUARE } from '../fixtures/samples.ts';

const flat = (mesh) => trianglesOf(mesh).map((corners) => corners.flat());
const colorsOf = async (header, words) =>
  (await read('a.stl', binaryStl(SQUARE, header, words))).faceColors;

test('corners at one position are welded, in order of appearance, and -0 meets 0', async () => {
  const mesh = await read('a.stl', binaryStl([SQUARE[0], [-0, ...SQUARE[1].slice(1)]]));
  expect([...mesh.indices]).toEqual([0, 1, 2, 0, 2, 3]);
  expect(mesh.unit).toBeUndefined();
});

test('a binary file whose header starts with "solid", or with trailing bytes, is binary', async () => {
  const bytes = binaryStl(SQUARE, 'solid part\nfacet normal 0 0 1');
  expect(flat(await read('a.stl', bytes))).toEqual(SQUARE);
  const mesh = await read('a.stl', Uint8Array.of(...bytes, 10, 0));
  expect([flat(mesh), mesh.warnings]).toEqual([SQUARE, [expect.stringContaining('ignored')]]);
});

test('a binary count of zero reads all that follows, and a huge one allocates nothing', async () => {
  expect(flat(await read('a.stl', binaryStl(SQUARE).fill(0, 80, 84)))).toEqual(SQUARE);
  await expect(read('a.stl', binaryStl(SQUARE).fill(255, 80, 84))).rejects.toMatchObject({
    code: 'truncated',
  });
  const long = binaryStl(Array(400).fill(SQUARE[0])).fill(255, 80, 84);
  await expect(read('a.stl', gzipSync(long))).rejects.toMatchObject({ code: 'too-large' });
});

test('a coordinate that is not a number is an error with its place', async () => {
  const triangles = [SQUARE[0], [NaN, ...SQUARE[1].slice(1)]];
  await expect(read('a.stl', binaryStl(triangles))).rejects.toThrow('a.stl, byte 134');
  await expect(read('a.stl', asciiStl(triangles))).rejects.toThrow(
    'line 11: expected a coordinate but found "NaN"',
  );
});

test('Magics and VisCAM colours are both honoured, and padding is no colour', async () => {
  expect([...(await colorsOf('COLOR=ABCD', [31, 0x8000]))]).toEqual([255, 0, 0, 65, 66, 67]);
  expect([...(await colorsOf('', [0x8000 | 31, 0]))]).toEqual([0, 0, 255, 200, 200, 200]);
  expect(await colorsOf('', [0x2020, 0x2020])).toBeUndefined();
  expect((await read('a.stl', binaryStl(SQUARE, '', [1, 2]))).faceValues.attribute).toEqual(
    Uint16Array.of(1, 2),
  );
});

test('several solids keep their names, in any script', async () => {
  const mesh = await read('a.stl', asciiStl([SQUARE[0]], '月 亮') + asciiStl([SQUARE[1]], 'lid'));
  expect(mesh.parts).toEqual([
    { name: '月 亮', start: 0, count: 1 },
    { name: 'lid', start: 1, count: 1 },
  ]);
  expect(mesh.normals).toBeUndefined();
});

test('other spellings of the keywords, bad normals and a single line all read', async () => {
  const text = asciiStl(SQUARE);
  for (const variant of [
    text.replace(/end/g, 'end '),
    text.toUpperCase(),
    text.replace('part', 'part\0\0\0'),
    text.replace(/normal 0 0 0/g, 'normal -nan 1.#IND inf'),
    text.replace(/ normal 0 0 0/g, ''),
    text.replaceAll('\n', ' '),
    text.replaceAll(' ', '   '),
  ]) {
    const mesh = await read('a.stl', variant);
    expect([flat(mesh), mesh.warnings]).toEqual([SQUARE, []]);
  }
});

test('a cut file is an error inside a facet and a warning between facets', async () => {
  const text = asciiStl(SQUARE);
  await expect(read('a.stl', text.slice(0, text.lastIndexOf('vertex')))).rejects.toMatchObject({
    code: 'truncated',
  });
  expect((await read('a.stl', text.slice(0, text.indexOf('endsolid')))).warnings[0]).toContain(
    'cut off',
  );
  await expect(read('a.stl', text.replace('  vertex 1 0 0\n', ''))).rejects.toThrow(
    'line 7: a facet has 2 vertices',
  );
});
