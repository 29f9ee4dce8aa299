import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode, trickle } from '../mesh/fixtures/files.ts';
import { openBytes } from './byte-source.ts';
import { openInput } from './input.ts';
import { parseNumber } from './numbers.ts';
import { Scanner } from './scanner.ts';

const seeded = { seed: 4, numRuns: 2000 };
const open = async (source) => openInput(await openBytes(source, { name: 'a.txt' }));
const parse = (text) => parseNumber(encode(`9${text}9`), 1, 1 + text.length);

async function scan(text) {
  const scanner = new Scanner(await open(encode(text)));
  await scanner.fill();
  return scanner;
}

test('numbers of up to 15 digits equal what Number gives, and longer ones nearly', async () => {
  const doubles = fc.oneof(
    fc.double({ noNaN: true, min: -1e300, max: 1e300 }),
    fc.integer().map((n) => n / 997),
  );
  await fc.assert(
    fc.property(doubles, fc.integer({ min: 1, max: 15 }), async (value, digits) => {
      const short = value.toExponential(digits - 1);
      const scanner = await scan(`${short} ${value}\n`);
      expect([scanner.number(), parse(short)]).toEqual([Number(short), Number(short)]);
      expect(Math.abs(scanner.number() - value)).toBeLessThanOrEqual(Math.abs(value) * 1e-15);
    }),
    seeded,
  );
});

test('every spelling of a number is read, Fortran exponents too', () => {
  const texts = [
    '+1.5',
    '.5',
    '5.',
    '-0',
    '1E3',
    '1.5D+02',
    '2.5d-1',
    '1.5-100',
    ' 7 ',
    '12345678901',
    `0.${'0'.repeat(50)}1`,
  ];
  expect(texts.map(parse)).toEqual([
    1.5, 0.5, 5, -0, 1000, 150, 0.25, 1.5e-100, 7, 12345678901, 1e-51,
  ]);
});

test.each([
  '-',
  '.',
  '1e',
  '1e+',
  '1.2.3',
  '1,5',
  '12x',
  '0x10',
  '****',
  'nan',
  '1e999',
  '1-100',
  '1.0-2.0',
])('%s is an error with its line, never a number', async (text) => {
  expect(parse(text)).toBeNaN();
  const scanner = await scan(`\n${text}\n`);
  scanner.nextLine();
  expect(() => scanner.number()).toThrow(`a.txt, line 2: expected a number but found "${text}"`);
});

test('anyNumber also takes nan and inf', async () => {
  const scanner = await scan('-nan NaN inf -Infinity 2\n');
  expect([0, 1, 2, 3, 4].map(() => scanner.anyNumber())).toEqual([
    NaN,
    NaN,
    Infinity,
    -Infinity,
    2,
  ]);
});

test('lines, their numbers and their offsets do not depend on where chunks split', async () => {
  const pieces = fc.array(fc.constantFrom('a', 'é', ' ', '\n', '\r', '\r\n'), {
    minLength: 1,
    maxLength: 40,
  });
  const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
  await fc.assert(
    fc.property(pieces, sizes, async (parts, lengths) => {
      const text = parts.join('');
      const scanner = new Scanner(await open(trickle(encode(`\ufeff${text}`), lengths)));
      const found = [];
      while (await scanner.fill()) {
        const line = scanner.text(scanner.pos, scanner.lineEnd());
        scanner.nextLine();
        found.push([line, scanner.line, scanner.offset]);
      }
      const expected = [...text.matchAll(/([^\r\n]*)(?:\r\n?|\n)|([^\r\n]+)$/g)].map((match, i) => [
        match[1] ?? match[2],
        i + 2,
        3 + encode(text.slice(0, match.index + match[0].length)).length,
      ]);
      expect(found).toEqual(expected);
    }),
    { ...seeded, numRuns: 500 },
  );
});
