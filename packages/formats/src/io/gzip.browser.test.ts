import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { trickle } from '../mesh/fixtures/files.ts';
import { openBytes } from './byte-source.ts';
import { concatBytes } from './growable.ts';
import { openInput } from './input.ts';

const texts = [9000, 0, 1, 20_000].map((lines) => [...Array(lines).keys()].join('\n'));
const members = texts.map((text) => gzipSync(new TextEncoder().encode(text)));

test.each([700, members[0].length, 2 ** 20])(
  'joined gzip members, which a browser refuses, read as one file in pieces of %d bytes',
  async (size) => {
    const input = await openInput(await openBytes(trickle(concatBytes(members), [size])));
    expect(new TextDecoder().decode(await input.bytes())).toBe(texts.join(''));
  },
);
