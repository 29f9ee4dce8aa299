import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { encode, read, trickle } from '../mesh/fixtures/files.ts';
import { SAMPLES, TEXT_SAMPLES } from '../mesh/fixtures/samples.ts';
import { readAtoms } from '../read-atoms.ts';
import { readMesh } from '../read-mesh.ts';
import { openBytes } from './byte-source.ts';
import { openInput } from './input.ts';

const MB = 2 ** 20;
const big = new Uint8Array(Uint32Array.from({ length: 4 * MB }, (_, i) => i).buffer);
const open = async (source, options?) => openInput(await openBytes(source, options), options);
const withMaterials = (library) => `mtllib ${library}\nusemtl red\n${TEXT_SAMPLES['a.obj']}`;

async function serve(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.url} ${request.headers.range ?? ''}`.trim());
    answer(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

async function expectSeeks(input) {
  for (const at of [14 * MB, 5 * MB + 1, 8, 15 * MB]) {
    expect(await input.bytes(at, at + 99)).toEqual(big.slice(at, at + 99));
  }
  expect(await input.bytes(big.length - 2, big.length + 9)).toHaveLength(2);
  input.close();
}

test('every kind of source gives the same mesh, and the caller keeps its bytes', async () => {
  const bytes = SAMPLES['b.ply'];
  const inside = Buffer.concat([Buffer.from('x'), bytes]).subarray(1);
  const { url, requests } = await serve((_, response) => response.end(bytes));
  const expected = await readMesh(bytes);
  for (const source of [
    inside,
    bytes.slice().buffer,
    new Blob([bytes]),
    new File([bytes], 'b.ply'),
    new URL(url),
  ]) {
    expect(await readMesh(source)).toEqual(expected);
  }
  expect([...inside]).toEqual([...bytes]);
  expect(requests).toHaveLength(1);
});

test('seeking asks for ranges where the server has them', async () => {
  const { url, requests } = await serve(({ headers }, response) => {
    const start = Number(/\d+/.exec(headers.range ?? '0'));
    response.statusCode = start ? 206 : 200;
    response.end(big.subarray(start));
  });
  await expectSeeks(await open(url));
  expect(requests.slice(0, 2)).toEqual(['/', `/ bytes=${14 * MB}-`]);
});

test('seeking works on a server without ranges, and in gzip', async () => {
  await expectSeeks(await open((await serve((_, response) => response.end(big))).url));
  await expectSeeks(await open(gzipSync(big, { level: 1 })));
});

test('a blob is streamed from anywhere, past the length of one stream', async () => {
  const input = await open(new Blob([big, big, big]));
  const pieces = [];
  for await (const piece of input.chunks(5)) pieces.push(piece);
  expect(Buffer.concat(pieces).equals(Buffer.concat([big, big, big]).subarray(5))).toBe(true);
});

test('opening a gzip file takes little of it', async () => {
  let loaded = 0;
  const onProgress = (progress) => (loaded = progress.loaded);
  const input = await open(gzipSync(big, { level: 0 }), { onProgress });
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(loaded).toBeLessThanOrEqual(2 * MB);
  input.close();
});

test('a cut gzip file gives what precedes the cut, once, and then says so', async () => {
  const packed = gzipSync(big.subarray(0, MB), { level: 1 });
  const pieces = [];
  const drain = async () => {
    for await (const piece of (await open(packed.subarray(0, -9))).chunks()) pieces.push(piece);
  };
  await expect(drain()).rejects.toMatchObject({ code: 'truncated' });
  const found = Buffer.concat(pieces);
  expect(found.length).toBeGreaterThan(0.9 * MB);
  expect(found.equals(big.subarray(0, found.length))).toBe(true);
});

test.each([1, 4096, MB])(
  'a hole of %d zeros between gzip members, as a crash leaves, is not taken for the end',
  async (zeros) => {
    const members = [gzipSync(big.subarray(0, 50_000)), gzipSync(big.subarray(0, 900))];
    const holed = Buffer.concat([members[0], new Uint8Array(zeros), members[1]]);
    const reading = open(holed).then(async (input) => (await input.bytes()).length);
    await expect(reading).rejects.toThrow('damaged');
  },
);

test('a changed digit in a gzip file of atoms is called damage, not a cut', async () => {
  const packed = gzipSync(`9000\n\n${'C 1.5 0 0\n'.repeat(9000)}`, { level: 0 });
  packed.write('7', packed.indexOf('1.5'));
  const file = await readAtoms(packed, { name: 'a.xyz' });
  await file.frameCount();
  expect(file.warnings.join()).toContain('the gzip data is damaged (its checksum is wrong)');
});

test('gzip is transparent, whether or not the server already inflated it', async () => {
  const packed = gzipSync(SAMPLES['b.stl']);
  const { url } = await serve((request, response) => {
    if (request.url.includes('encoded')) response.setHeader('content-encoding', 'gzip');
    response.end(packed);
  });
  const expected = await read('b.stl', SAMPLES['b.stl']);
  expect(await readMesh(`${url}/b.stl.gz`)).toEqual(expected);
  expect(await readMesh(`${url}/encoded.stl.gz`)).toEqual(expected);
});

test('joined gzip members read as one file, in chunks of any length', async () => {
  const members = Buffer.concat(['one ', '', 'two ', 'three'].map((text) => gzipSync(text)));
  for (const size of [1, 7, 1000]) {
    expect(await (await open(trickle(new Uint8Array(members), [size]))).bytes()).toEqual(
      encode('one two three'),
    );
  }
});

test('a changed byte in any gzip member is an error', async () => {
  const member = gzipSync('v 1 2 3\n', { level: 0 });
  const changed = Buffer.from(member.toString('latin1').replace('1 2', '7 2'), 'latin1');
  for (const members of [[changed], [changed, member], [member, changed]]) {
    await expect(read('a.obj.gz', Buffer.concat(members))).rejects.toThrow('checksum');
  }
});

test('a gzip bomb is refused', async () => {
  const bomb = Buffer.concat(Array(40).fill(gzipSync(Buffer.alloc(16 * MB))));
  const chunks = (await open(bomb)).chunks();
  const drain = async () => {
    while (!(await chunks.next()).done);
  };
  await expect(drain()).rejects.toMatchObject({ code: 'too-large' });
});

test('an HTML page, a missing file, a broken download and a stalled one are each named', async () => {
  const { url } = await serve((request, response) => {
    if (request.url === '/page.stl') return response.end('\n<!DOCTYPE html><html></html>');
    if (request.url === '/gone.stl') return response.writeHead(404).end();
    response.write('solid', () => request.url === '/broken.stl' && response.destroy());
  });
  await expect(readMesh(`${url}/page.stl`)).rejects.toThrow('page.stl: this is an HTML page');
  await expect(readMesh(`${url}/gone.stl`)).rejects.toMatchObject({
    code: 'fetch-failed',
    message: expect.stringContaining('404'),
  });
  await expect(readMesh(`${url}/broken.stl`)).rejects.toMatchObject({ code: 'fetch-failed' });
  await expect(readMesh(`${url}/slow.stl`, { stallTimeout: 100 })).rejects.toThrow('stalled');
});

test('progress rises to the size, and aborting stops the read with its reason', async () => {
  const bytes = encode('v 1 2 3\n'.repeat(MB / 2));
  const seen = [];
  await read('a.obj', bytes, { onProgress: (progress) => seen.push(progress) });
  expect(seen.length).toBeGreaterThan(3);
  expect(seen.at(-1)).toEqual({ loaded: bytes.length, total: bytes.length });

  const controller = new AbortController();
  let last = 0;
  const onProgress = ({ loaded }) => (last = loaded) >= MB && controller.abort('enough');
  await expect(read('a.obj', bytes, { signal: controller.signal, onProgress })).rejects.toBe(
    'enough',
  );
  expect(last).toBe(MB);
});

test('aborting ends a download that is waiting', async () => {
  const controller = new AbortController();
  const { url } = await serve((_, response) => response.write('solid', () => controller.abort()));
  await expect(readMesh(url, { signal: controller.signal })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('side files are fetched beside the model, and an HTML page in their place is a warning', async () => {
  const files = {
    '/m/a.obj': withMaterials('sub\\a #1.mtl'),
    '/m/sub/a%20%231.mtl': 'newmtl red\nKd 1 0 0\nmap_Kd C:\\art\\t.png',
  };
  const { url, requests } = await serve((request, response) =>
    response.end(files[request.url] ?? '<html>'),
  );
  const mesh = await readMesh(`${url}/m/a.obj`);
  expect(mesh.materials).toEqual([{ name: 'red', diffuse: [1, 0, 0] }]);
  expect(requests.at(-1)).toBe('/m/t.png');
  expect(mesh.warnings.join()).toContain('HTML page');
});

test('a model reaches another origin, by name or by redirect, only if the caller allows it', async () => {
  const other = await serve((_, response) => response.end('newmtl red\nKd 1 0 0'));
  const { url } = await serve((request, response) => {
    if (request.url === '/moved.mtl') response.writeHead(302, { location: other.url }).end();
    else
      response.end(
        withMaterials(request.url === '/named.obj' ? `${other.url}/a.mtl` : 'moved.mtl'),
      );
  });
  const models = [`${url}/named.obj`, `${url}/moved.obj`];
  for (const model of models) expect((await readMesh(model)).warnings).toHaveLength(1);
  expect(other.requests).toEqual([]);
  for (const model of models) {
    expect((await readMesh(model, { allowCrossOrigin: true })).materials[0].diffuse).toEqual([
      1, 0, 0,
    ]);
  }
});

test('files given with a model are matched whatever their case or folder', async () => {
  const files = [new File(['newmtl red\nKd 0 1 0'], 'Colours.MTL')];
  const mesh = await read('a.obj', withMaterials('art/colours.mtl'), { files });
  expect(mesh.materials[0].diffuse).toEqual([0, 1, 0]);
});
