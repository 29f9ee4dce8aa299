import { ReadError } from '@facetry/formats/read-error.ts';
import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { watchWorkers } from '../workers/fixtures/watch-workers.ts';
import { atomsOf, meshOf, open, serve } from './fixtures/harness.ts';
import triangleUrl from './fixtures/triangle.off?url&no-inline';

const encode = (text) => new TextEncoder().encode(text);
const file = (name, content) => new File([content], name);

const OBJ = 'mtllib paint.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n';
const MTL = 'newmtl red\nKd 1 0 0\n';
const WATER = (x) => `3\nwater\nO ${x} 0 0\nH 1 0 0\nH 0 1 0\n`;
const CORNERS = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]);
const GLTF = JSON.stringify({
  asset: { version: '2.0' },
  buffers: [{ uri: 'corners.bin', byteLength: 36 }],
  bufferViews: [{ buffer: 0, byteLength: 36 }],
  accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
  nodes: [{ mesh: 0 }],
  scenes: [{ nodes: [0] }],
});

/** About 25 bytes a vertex. */
function strip(vertices) {
  const rows = Array.from({ length: vertices }, (_, i) => `v ${i >> 1}.000000 ${i & 1}.000000 0\n`);
  return `${rows.join('')}f 1 2 3\nf -3 -2 -1\n`;
}

/** One frame of three atoms. */
function dcd() {
  const record = (...parts) => {
    const length = Int32Array.of(new Blob(parts).size);
    return [length, ...parts, length];
  };
  const header = Object.assign(new Int32Array(20), { 0: 1, 19: 24 });
  const axes = [
    [5, 6, 5],
    [0, 0, 1],
    [0, 0, 0],
  ].flatMap((values) => record(Float32Array.from(values)));
  return new Blob([
    ...record('CORD', header),
    ...record(Int32Array.of(1), ' '.repeat(80)),
    ...record(Int32Array.of(3)),
    ...axes,
  ]);
}

describe('one source', () => {
  test('a relative URL is read in a worker, and no worker is left', async () => {
    const { live, started } = watchWorkers();
    const input = await open(triangleUrl);
    expect(input).toMatchObject({ kind: 'mesh', name: 'triangle.off', format: 'off' });
    expect(started).toEqual([]);
    expect((await meshOf(input)).positions).toEqual(CORNERS);
    expect(started).toEqual(['facetry-reader']);
    expect(live.size).toBe(0);
  });

  const text = strip(400_000);
  test.each([
    ['File', () => file('strip.obj', text)],
    ['gzip File', () => file('strip.obj.gz', gzipSync(encode(text), { level: 1 }))],
    ['Uint8Array', () => encode(text)],
    ['ArrayBuffer', () => encode(text).buffer],
    ['URL', () => 'strip.obj'],
  ])(
    'a %s of many chunks arrives whole, with progress, and is left as it was',
    async (kind, make) => {
      const { requests } = serve({ 'strip.obj': text });
      const source = make();
      const reports = [];
      const mesh = await meshOf(
        await open(source, { onProgress: ({ loaded }) => reports.push(loaded) }),
      );
      expect(mesh.positions.length).toBe(1_200_000);
      expect(
        mesh.positions.every(
          (value, i) => value === [Math.floor(i / 6), Math.floor(i / 3) & 1, 0][i % 3],
        ),
      ).toBe(true);
      expect(reports.length).toBeGreaterThan(0);
      expect(reports).toEqual(reports.toSorted((a, b) => a - b));
      expect(source.byteLength).not.toBe(0);
      expect(requests).toEqual(kind === 'URL' ? ['strip.obj'] : []);
    },
  );

  test('a wrong name is no obstacle, and the guess is a warning', async () => {
    const atoms = await atomsOf(await open(file('water.stl', WATER(0))));
    expect(await atoms.facts()).toMatchObject({
      format: 'xyz',
      warnings: [expect.stringContaining('content')],
    });
  });

  test('a failure in the worker is a real ReadError that names the line', async () => {
    const error = await meshOf(await open(file('bad.obj', 'v 0 0 0\nv 1 zero 0\n'))).catch(
      (e) => e,
    );
    expect(error).toBeInstanceOf(ReadError);
    expect(error).toMatchObject({ code: 'malformed', place: { file: 'bad.obj', line: 2 } });
  });

  test.each([
    ['empty', new Blob()],
    ['empty', []],
    ['unknown-format', file('page.stl', '<!doctype html><html></html>')],
    ['unknown-format', [file('paint.mtl', MTL), file('notes.txt', 'hello')]],
    ['fetch-failed', 'missing.stl'],
  ])('what holds no model is refused as %s before any worker starts', async (code, src) => {
    serve({});
    const { started } = watchWorkers();
    await expect(open(src)).rejects.toMatchObject({ name: 'ReadError', code });
    expect(started).toEqual([]);
  });

  test('the mapping of LAMMPS types reaches the worker', async () => {
    const dump =
      'ITEM: TIMESTEP\n0\nITEM: NUMBER OF ATOMS\n1\nITEM: BOX BOUNDS pp pp pp\n0 1\n0 1\n0 1\nITEM: ATOMS id type x y z\n1 2 0 0 0\n';
    const atoms = await atomsOf(await open(file('a.dump', dump), { typeElements: ['Fe', 'Ni'] }));
    expect([...(await atoms.frame(0)).elements]).toEqual([28]);
  });
});

describe('a download that does not end', () => {
  test('stalling is a fetch-failed error, before or after the worker has begun', async () => {
    serve({ 'early.obj': ['v 0 0 0\n'], 'late.obj': [strip(5000)] });
    const stalled = { code: 'fetch-failed', message: expect.stringContaining('stalled') };
    await expect(open('early.obj', { stallTimeout: 50 })).rejects.toMatchObject(stalled);
    await expect(meshOf(await open('late.obj', { stallTimeout: 300 }))).rejects.toMatchObject(
      stalled,
    );
  });

  test('cancelling stops the request and the worker', async () => {
    const { live } = watchWorkers();
    const server = serve({ 'endless.obj': [strip(5000)] });
    const cancel = new AbortController();
    const input = await open('endless.obj', {
      signal: cancel.signal,
      onProgress: () => cancel.abort(),
    });
    await expect(meshOf(input)).rejects.toMatchObject({ name: 'AbortError' });
    expect(server.isOpen()).toBe(false);
    expect(live.size).toBe(0);
  });

  test('a trajectory gives the frames that have arrived', async () => {
    serve({ 'long.xyz': Array.from({ length: 2000 }, (_, frame) => WATER(frame)) });
    const atoms = await atomsOf(await open('long.xyz'));
    const { positions, origin } = await atoms.frame(7);
    expect(origin[0] + positions[0]).toBe(7);
  });
});

describe('several files', () => {
  test('the model is picked from a list, and the rest are its side files', async () => {
    const input = await open([file('PAINT.MTL', MTL), file('part.obj', OBJ)]);
    expect(input.name).toBe('part.obj');
    expect(await meshOf(input)).toMatchObject({
      materials: [{ diffuse: [1, 0, 0] }],
      warnings: [],
    });
  });

  test('side files come from beside a URL, but not from another origin', async () => {
    const { requests } = serve({
      'part.obj': `mtllib http://other.test/far.mtl\n${OBJ}`,
      'paint.mtl': MTL,
    });
    const mesh = await meshOf(await open('http://models.test/a/part.obj'));
    expect(requests).toEqual(['http://models.test/a/part.obj', 'http://models.test/a/paint.mtl']);
    expect(mesh.warnings.join()).toContain('allowCrossOrigin');
  });

  test('glTF is read by a worker of its own, which asks the caller for side files', async () => {
    const { live, started } = watchWorkers();
    const buffer = CORNERS.slice().buffer;
    const mesh = await meshOf(
      await open(file('scene.gltf', GLTF), { resolve: async () => buffer }),
    );
    expect(mesh.positions).toEqual(CORNERS);
    expect(buffer.byteLength).toBe(36);
    expect(started).toEqual(['facetry-gltf', 'facetry-reader']);
    expect(live.size).toBe(0);
  });

  test.each([
    ['by name', () => open([file('water.xyz', WATER(0)), file('run.dcd', dcd())])],
    ['by content', () => open([new Blob([WATER(0)]), dcd()])],
    ['as an option', () => open(dcd(), { topology: encode(WATER(0)) })],
  ])('a trajectory finds its topology %s', async (_, opening) => {
    const atoms = await atomsOf(await opening());
    const { elements, positions, origin } = await atoms.frame(0);
    expect([...elements, origin[0] + positions[0]]).toEqual([8, 1, 1, 5]);
    expect((await atoms.facts()).warnings).toEqual([]);
  });

  test('a second model is named in a warning', async () => {
    const mesh = await meshOf(await open([file('a.obj', strip(4)), file('b.xyz', WATER(0))]));
    expect(mesh.warnings).toEqual([expect.stringMatching(/a\.obj is shown, and not b\.xyz/)]);
  });
});

describe("a format of the caller's own", () => {
  test('a mesh is read on the page, and its arrays stay whole', async () => {
    const positions = CORNERS.slice();
    const read = async (input) => ({ positions, indices: Uint32Array.from(await input.bytes()) });
    const meshFormats = [{ name: 'mine', extensions: ['mine'], load: () => read }];
    const mesh = await meshOf(await open(file('a.mine', Uint8Array.of(2, 1, 0)), { meshFormats }));
    expect(mesh).toMatchObject({ format: 'mine', indices: Uint32Array.of(2, 1, 0) });
    expect(positions).toEqual(CORNERS);
  });

  test('atoms are read on the page frame by frame, with their warnings and errors', async () => {
    const read = (_, context) => ({
      count: async () => 3,
      async read(index) {
        if (index === 1) context.warn('A guess.');
        return { positions: Float32Array.of(index === 2 ? NaN : index, 0, 0) };
      },
    });
    const input = await open(file('a.mine', 'x'), {
      atomFormats: [{ name: 'mine', extensions: ['mine'], load: () => read }],
    });
    expect(input.kind).toBe('atoms');
    const atoms = await atomsOf(input);
    expect((await atoms.frame(1)).positions[0]).toBe(1);
    expect(await atoms.facts()).toEqual({ frameCount: 3, format: 'mine', warnings: ['A guess.'] });
    await expect(atoms.frame(2)).rejects.toBeInstanceOf(ReadError);
  });
});
