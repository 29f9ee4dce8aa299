import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseFormat } from '../io/format.ts';
import { openInput } from '../io/input.ts';
import { ReadError } from '../read-error.ts';
import { everythingIn, readAll } from './fixtures/read-all.ts';
import { SAMPLES, TEXTS } from './fixtures/samples.ts';
import { ATOM_FORMATS } from './formats.ts';
import { openAtomFile } from './open-atoms.ts';

const VARIANTS: Record<string, (text: string) => string> = {
  'CRLF line ends': (text) => text.replaceAll('\n', '\r\n'),
  'CR line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'blank lines between all': (text) => text.replaceAll('\n', '\n\n'),
  'blank lines at the end': (text) => `${text}\n \n`,
  'blanks after each line': (text) => text.replaceAll('\n', ' \t\n'),
  'blanks before each line': (text) => text.replace(/^(?=.)/gm, '  '),
  'no final line end': (text) => text.trimEnd(),
};

describe.each(Object.keys(SAMPLES))('%s', (name) => {
  const bytes = SAMPLES[name];

  test.each(name in TEXTS ? Object.keys(VARIANTS) : [])(
    'reads the same with %s',
    async (variant) => {
      expect(await readAll(VARIANTS[variant](TEXTS[name]), name)).toEqual(
        await readAll(bytes, name),
      );
    },
  );

  test('reads the same gzipped, unnamed or named in capitals', async () => {
    const expected = await readAll(bytes, name);
    expect(await readAll(gzipSync(bytes))).toEqual(expected);
    expect(await readAll(bytes, name.toUpperCase())).toEqual(expected);
  });

  test('reads the same wherever its chunks split', async () => {
    const expected = await readAll(bytes, name);
    const splits = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 });
    const property = fc.property(splits, async (sizes) => {
      const read = async (at: number) => bytes.subarray(at, at + sizes[at % sizes.length]);
      const input = await openInput({ name, read, close() {} });
      const format = chooseFormat(input, ATOM_FORMATS).format.name;
      expect(await everythingIn(await openAtomFile(input, { format }))).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, endOnFailure: true, numRuns: 15 });
  });

  test('gives sound frames or a ReadError when cut or corrupted', async () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n 9-.e_#')));
    const edits = fc.array(fc.tuple(fc.nat(bytes.length - 1), byte), { maxLength: 4 });
    const property = fc.property(edits, fc.nat(2 * bytes.length), async (changes, length) => {
      const damaged = new Uint8Array(bytes);
      for (const [at, value] of changes) damaged[at] = value;
      const result = await readAll(damaged.subarray(0, length), name).catch((error) => {
        if (!(error instanceof ReadError)) throw error;
      });
      for (const { count, positions, elements, bonds } of result?.frames ?? []) {
        expect([positions.length, elements.length]).toEqual([3 * count, count]);
        expect(positions.every(Number.isFinite)).toBe(true);
        expect(bonds?.pairs.some((row) => row >= count)).toBeFalsy();
      }
    });
    await fc.assert(property, { seed: 2, endOnFailure: true, numRuns: 400 });
  });
});

test('a count that the file cannot hold allocates nothing', async () => {
  const text = Buffer.from(`200000000\n\n${'H 0 0 0\n'.repeat(5000)}`);
  const before = process.memoryUsage().arrayBuffers;
  for (const bytes of [text, gzipSync(text)]) {
    await expect(readAll(bytes)).rejects.toMatchObject({ code: 'truncated' });
  }
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(2 ** 23);
  await expect(readAll('900000000\n\nH 0 0 0\n')).rejects.toMatchObject({ code: 'too-large' });
});
