import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asciiStl, blobOf, encode, read, trickle } from './mesh/fixtures/files.ts';
import { trianglesOf } from './mesh/fixtures/measure.ts';
import { CORNERS, SAMPLES, SQUARE, TEXT_SAMPLES, XYZ } from './mesh/fixtures/samples.ts';
import { ReadError } from './read-error.ts';
import { readMesh } from './read-mesh.ts';

const flat = (mesh) => trianglesOf(mesh).map((corners) => corners.flat());

async function expectMeshOrReadError(name, bytes) {
  const mesh = await read(name, bytes).catch((error) => {
    if (!(error instanceof ReadError)) throw error;
  });
  if (!mesh) return;
  expect(mesh.positions.every(Number.isFinite)).toBe(true);
  expect(mesh.indices.every((index) => 3 * index < mesh.positions.length)).toBe(true);
  expect(mesh.indices.length % 3).toBe(0);
  expect(mesh.positions.buffer.byteLength + mesh.indices.buffer.byteLength).toBeLessThan(10_000);
}

describe.each(Object.entries(SAMPLES))('%s', (name, bytes) => {
  test('reads with its own name, a wrong one or none, and gzipped', async () => {
    const mesh = await read(name, bytes);
    expect([flat(mesh), mesh.origin, mesh.warnings]).toEqual([SQUARE, [0, 0, 0], []]);
    expect(await read(name.toUpperCase(), bytes)).toEqual(mesh);
    expect(await read(`${name}.gz`, gzipSync(bytes))).toEqual(mesh);
    expect(flat(await readMesh(bytes))).toEqual(SQUARE);
    const misnamed = await read(name.endsWith('obj') ? 'a.stl' : 'a.obj', bytes);
    expect([flat(misnamed), misnamed.warnings]).toEqual([
      SQUARE,
      [expect.stringContaining(mesh.format)],
    ]);
  });

  test('gives arrays that own their buffers, so they can be transferred', async () => {
    const arrays = Object.values(await read(name, bytes)).filter(ArrayBuffer.isView);
    expect(arrays.map((array) => array.buffer.byteLength)).toEqual(
      arrays.map((array) => array.byteLength),
    );
  });

  test('reads the same wherever chunks split', async () => {
    const expected = await read(name, bytes);
    const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });
    await fc.assert(
      fc.property(sizes, async (lengths) => {
        expect(await readMesh(trickle(bytes, lengths), { name })).toEqual(expected);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('gives a mesh or a ReadError when cut anywhere', async () => {
    for (let end = 0; end < bytes.length; end++)
      await expectMeshOrReadError(name, bytes.subarray(0, end));
  });

  test('gives a mesh or a ReadError when corrupted', async () => {
    const insert = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc
        .constantFrom(
          '0',
          '1',
          '9',
          '-',
          ' ',
          '\n',
          '4000000000',
          '1e99',
          '"',
          '.5',
          '/',
          '[',
          'null',
        )
        .map(encode),
    );
    const edits = fc.array(fc.tuple(fc.nat(bytes.length), insert, fc.boolean()), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.property(edits, async (list) => {
        const changed = [...bytes];
        for (const [at, added, over] of list) changed.splice(at, over ? added.length : 0, ...added);
        await expectMeshOrReadError(name, Uint8Array.from(changed));
      }),
      { seed: 2, numRuns: 400, unbiased: true },
    );
  });
});

test.each(Object.entries(TEXT_SAMPLES))(
  '%s reads the same however its text was saved',
  async (name, text) => {
    const expected = await read(name, text);
    const variants = [
      text.replaceAll('\n', '\r\n'),
      text.replaceAll('\n', '\r'),
      `\ufeff${text}`,
      `\n\n${text.replace(/(?<!\\)\n/g, '\n\n')}\n \n`,
      `  ${text.replaceAll('\n', ' \t\n\t ')}`,
      text.replaceAll(' ', '\t'),
      text.trimEnd(),
    ];
    for (const variant of variants) {
      expect(await read(name, variant)).toEqual(expected);
      expect((await readMesh(encode(variant))).format).toBe(expected.format);
    }
  },
);

test('coordinates in the millions keep their millimetres in every text format', async () => {
  const corners = [
    [4500000.001, 5600000.002, 300.003],
    [4500100.004, 5600000.005, 300.006],
    [4500100.005, 5600000.005, 300.009],
  ];
  const rows = corners.map((corner) => `${corner.join(' ')}\n`).join('');
  const files = {
    'a.stl': asciiStl([corners.flat()]),
    'a.obj': `${rows.replace(/^(?=.)/gm, 'v ')}f 1 2 3`,
    'a.off': `OFF 3 1 0\n${rows}3 0 1 2`,
    'a.ply2': `3 1\n${rows}3 0 1 2`,
    'a.ply': `ply\nformat ascii 1.0\nelement vertex 3\n${XYZ}element face 1\n${CORNERS}end_header\n${rows}3 0 1 2`,
  };
  for (const [name, text] of Object.entries(files)) {
    expect(flat(await read(name, text))[0]).toEqual(
      corners.flat().map((value) => expect.closeTo(value, 4)),
    );
  }
});

test('a stray vertex at zero does not cost a far-off model its precision', async () => {
  const rows = Array.from({ length: 1000 }, (_, i) => `v ${4500000.001 + i} 0 0\n`);
  const { origin, positions } = await read('a.obj', `v 0 0 0\n${rows.join('')}`);
  expect(origin[0] + positions[3]).toBeCloseTo(4500000.001, 4);
});

test.each([
  ['', 'empty', 'empty'],
  [' \r\n', 'empty', 'blank'],
  ['Dear reader', 'unknown-format', 'neither its content nor its name'],
  ['version https://git-lfs.github.com/spec/v1\n', 'unknown-format', 'Git LFS'],
  [new Uint8Array(Buffer.from('\ufeffsolid a', 'utf16le')), 'unsupported', 'UTF-16'],
])('what is no model is named for what it is (%#)', async (content, code, cause) => {
  await expect(read('notes', content)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});

test('the format option settles the format', async () => {
  await expect(read('a.obj', TEXT_SAMPLES['a.obj'], { format: 'ply' })).rejects.toThrow(
    'starts with the word "ply"',
  );
  await expect(read('a.obj', TEXT_SAMPLES['a.obj'], { format: 'step' })).rejects.toThrow(
    'no format named "step"',
  );
});

test("a format of the caller's own is loaded only when met, and its result is completed and checked", async () => {
  let loads = 0;
  async function readJson(input, context) {
    const [positions, indices] = JSON.parse(new TextDecoder().decode(await input.bytes()));
    context.warn('Units were guessed.');
    return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
  }
  const formats = [{ name: 'lists', extensions: ['lists'], load: async () => (loads++, readJson) }];
  await read('a.stl', SAMPLES['a.stl'], { formats });
  expect(loads).toBe(0);
  const mesh = await read('a.lists', JSON.stringify([SQUARE[0], [0, 1, 2]]), { formats });
  expect([flat(mesh), mesh.format, mesh.warnings]).toEqual([
    [SQUARE[0]],
    'lists',
    ['Units were guessed.'],
  ]);
  await expect(
    read('a.lists', JSON.stringify([SQUARE[0], [0, 1, 3]]), { formats }),
  ).rejects.toThrow('in range');
});

test('text over 512 MB loads as a stream', async () => {
  // One block, served again and again: 1,000 triangles and a long comment.
  const block = encode(
    `${'v 1 2 3\nv 4 5 6\nv 7 8 0\nf -3 -2 -1\n'.repeat(1000)}#`.padEnd(2 ** 20 - 1, '-') + '\n',
  );
  const blob = blobOf(600 * block.length, (start, end) =>
    block.slice(start % block.length, (start % block.length) + end - start),
  );
  const mesh = await readMesh(blob, { name: 'huge.obj' });
  expect(mesh.indices).toHaveLength(3 * 600_000);
  expect([...mesh.indices.subarray(-3), ...mesh.positions.subarray(-3)]).toEqual([
    1799997, 1799998, 1799999, 7, 8, 0,
  ]);
});
