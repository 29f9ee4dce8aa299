import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, test } from 'vitest';
import { openInput } from '../../io/input.ts';
import { readAtoms } from '../../read-atoms.ts';
import { everythingIn, readAll } from '../fixtures/read-all.ts';
import { dcd, SAMPLES } from '../fixtures/samples.ts';
import { openAtomFile } from '../open-atoms.ts';

/** Every atom of frame `f` has x = f. */
function xyz(frames: number, atoms: number) {
  const frameOf = (_: unknown, f: number) =>
    `${atoms}\n\n${`Cu ${f} 1.00000000 2.00000000\n`.repeat(atoms)}`;
  return Buffer.from(Array.from({ length: frames }, frameOf).join(''));
}

let server: Server | undefined;
afterEach(() => {
  server?.closeAllConnections();
  server?.close();
});

/** With `stallAt`, only that many bytes are ever sent. */
async function serve(bytes: Uint8Array, { ranges = false, stallAt = 0 }) {
  const starts: number[] = [];
  server = createServer((request, response) => {
    const start = ranges ? Number(/\d+/.exec(request.headers.range ?? '0')![0]) : 0;
    starts.push(start);
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': bytes.length - start });
    if (stallAt) response.write(bytes.subarray(0, stallAt));
    else response.end(bytes.subarray(start));
  });
  await new Promise<void>((resolve) => server!.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/run`, starts };
}

test('the first frame comes while the rest of a download is held back', async () => {
  const { url } = await serve(xyz(100, 1000), { stallAt: 40_000 });
  const file = await readAtoms(url);
  expect((await file.frame(0)).count).toBe(1000);
  file.close();
});

test.each([
  ['XYZ', true],
  ['XYZ', false],
  ['DCD', true],
  ['DCD', false],
])('%s frames are found in any order over HTTP (ranges: %s)', async (format, ranges) => {
  const { url, starts } = await serve(format === 'XYZ' ? xyz(120, 5000) : dcd(120, 12_000), {
    ranges,
  });
  const file = await readAtoms(url);
  for (const index of [119, 40, 41, 0, 90])
    expect((await file.frame(index)).positions[0]).toBe(index);
  expect(await file.frameCount()).toBe(120);
  expect(starts.some((start) => start > 0)).toBe(ranges);
  file.close();
});

test('overlapping calls each get their own frame in their own arrays', async () => {
  const file = await readAtoms(new Blob([xyz(30, 200)]));
  const order = [29, 0, 0, 7, 7, 15, 1];
  const [count, ...frames] = await Promise.all([
    file.frameCount(),
    ...order.map((at) => file.frame(at)),
  ]);
  expect([count, ...frames.map(({ positions }) => positions[0])]).toEqual([30, ...order]);
  expect(new Set(frames.map(({ positions }) => positions.buffer)).size).toBe(order.length);
  await expect(file.frame(30)).rejects.toThrow(RangeError);
});

test.each(['a.xyz', 'a.extxyz', 'a.pdb', 'a.gro', 'a.dump', 'XDATCAR', 'a.sdf', 'a.dcd', 'a.xtc'])(
  'a cut last frame of %s is left out with a warning',
  async (name) => {
    const cut = SAMPLES[name].subarray(
      0,
      name === 'a.xyz' ? -8 : -70 + (name === 'XDATCAR' ? 60 : 0),
    );
    const { frames, warnings } = await readAll(cut, name);
    expect(frames).toHaveLength(1);
    expect(warnings.join()).toContain('cut off');
  },
);

test('reading reports progress, and stops when cancelled or closed', async () => {
  const bytes = xyz(40, 5000);
  const controller = new AbortController();
  const loaded: number[] = [];
  const file = await readAtoms(bytes, {
    signal: controller.signal,
    onProgress: (progress) => loaded.push(progress.loaded),
  });
  expect(loaded.at(-1)).toBeLessThan(bytes.length / 2);
  controller.abort();
  await expect(file.frameCount()).rejects.toMatchObject({ name: 'AbortError' });

  const closed = await readAtoms(bytes);
  const counting = closed.frameCount();
  closed.close();
  await expect(counting).rejects.toMatchObject({ name: 'AbortError' });
});

test.each([20, 200])(
  'indexing and playing %d frames passes over the file about twice',
  async (frames) => {
    const bytes = xyz(frames, 500);
    let fetched = 0;
    const read = async (at: number) => {
      const piece = bytes.subarray(at, at + 4096);
      fetched += piece.length;
      return piece;
    };
    const input = await openInput({ name: 'a.xyz', read, close() {} });
    expect((await everythingIn(await openAtomFile(input, { format: 'xyz' }))).frames).toHaveLength(
      frames,
    );
    expect(fetched / bytes.length).toBeLessThan(2.4);
  },
);
