import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstOf, readAll } from './fixtures/read-all.ts';
import { CUBE, dumpFrame, pdbAtom, TEXTS } from './fixtures/samples.ts';

const seeded = { seed: 5, numRuns: 25 };
const right = (value: string | number, width: number) => `${value}`.padStart(width);
const fixed = (values: number[], width: number, decimals: number) =>
  values.map((value) => right(value.toFixed(decimals), width)).join('');
const point = fc.array(
  fc.integer({ min: -999_999, max: 999_999 }).map((n) => n / 1000),
  { minLength: 3, maxLength: 3 },
);

test('the short cut through rows gives what Number gives', async () => {
  const word = fc.stringMatching(/^[-+]?[0-9]{1,9}(\.[0-9]{0,19})?(e-?[0-9])?$/);
  const row = fc.tuple(word, fc.stringMatching(/^ {1,9}$/), fc.stringMatching(/^[A-Za-z]{1,10}$/));
  const property = fc.property(fc.array(row, { minLength: 20, maxLength: 600 }), async (rows) => {
    const lines = rows.map(([value, gap, label]) => `0 0 0${gap}${value}${gap}L${label}`);
    const text = dumpFrame(CUBE, 'x y z value label', ...lines);
    const values = (await readAll(text)).frames[0].columns.value as Float32Array;
    rows.forEach(([value], at) => expect(Math.fround(values[at])).toBe(Math.fround(Number(value))));
    expect((await firstOf(text)).label).toEqual(rows.map(([, , label]) => `L${label}`));
  });
  await fc.assert(property, { seed: 3, endOnFailure: true, numRuns: 40 });
});

test('the short cut through fixed columns gives what Number gives, or an error', async () => {
  const printed = fc
    .integer({ min: -999999, max: 9999999 })
    .map((n) => (n / 1000).toFixed(3).padStart(8));
  const property = fc.property(
    fc.oneof(printed, fc.stringMatching(/^[- 0-9]{4}\.[0-9]{2}[ 0-9:]$/)),
    async (field) => {
      const frame = await readAll(
        `${pdbAtom('1', ' N', 'GLY', 1).replace('  -2.500', field)}\n`,
        'a.pdb',
      ).catch(() => undefined);
      expect((frame?.frames[0].positions[1] ?? NaN) + 0).toBe(Math.fround(Number(field)) + 0);
    },
  );
  await fc.assert(property, { seed: 4, endOnFailure: true, numRuns: 500 });
});

test('the short cut through GRO lines gives what the general path does', async () => {
  const fields = (row: number, decimals: number) =>
    [1, 2, 3].map((axis) => (Math.sin(row * axis) * 3 ** (row % 5)).toFixed(decimals).padStart(8));
  const lines = Array.from({ length: 700 }, (_, row) => {
    const [number, name] = [row, `C${row % 7}`].map((value) => `${value}`.padStart(5));
    return [number, 'LIG  ', name, number, ...fields(row, 3), ...fields(row, 4)].join('');
  });
  const read = (end: string) => firstOf(`title\n700\n${lines.join(end)}\n1 1 1\n`, 'a.gro');
  const general = await read(' \n');
  expect(await read('\n')).toEqual(general);
  expect(await read('\r\n')).toEqual(general);
});

const SERIALS = [
  (n) => right(n % 1e5, 5),
  (n) => (n < 1e5 ? n : n.toString(16)),
  (n) => (n < 1e5 ? n : (n - 1e5 + 10 * 36 ** 4).toString(36).toUpperCase()),
  (n) => (n < 1e5 ? n : '*****'),
];

test('the short cut through PDB records gives what the general path does', async () => {
  const atom = fc.tuple(
    point,
    fc.constantFrom('ATOM  ', 'HETATM'),
    fc.constantFrom(' CA  ALA A', 'HG21BTIP3B'),
    fc.constantFrom('   1 ', '  12A', '9999 ', '2710 ', '12345'),
    fc.constantFrom(' C  ', 'FE2+', '    ', ' N'),
  );
  const property = fc.property(
    fc.array(atom, { minLength: 300, maxLength: 400 }),
    fc.constantFrom(66, 70, 74, 76, 77, 78, 79, 80),
    fc.constantFrom(...SERIALS),
    async (atoms, length, serialOf) => {
      const lines = atoms.map(([at, record, names, number, tail], row) =>
        `${record}${serialOf(99_900 + row)} ${names}${number}   ${fixed(at, 8, 3)}${fixed([1, at[0] / 20], 6, 2)}      SEG1${tail}`.slice(
          0,
          length,
        ),
      );
      const general = await firstOf(lines.join('\n\n'), 'a.pdb');
      for (const end of ['\n', '\r\n'])
        expect(await firstOf(lines.join(end), 'a.pdb')).toEqual(general);
    },
  );
  await fc.assert(property, seeded);
});

test('the short cut through MOL lines gives what the general path does', async () => {
  const atom = fc.tuple(
    point,
    fc.constantFrom('C  ', 'Cl ', 'R# ', 'D  '),
    fc.constantFrom('  0', '  0  0  0', '  3  0  0'),
  );
  const property = fc.property(
    fc.array(atom, { minLength: 2, maxLength: 200, size: 'max' }),
    async (atoms) => {
      const lines = [
        `${right(atoms.length, 3)}${right(atoms.length - 1, 3)}${'  0'.repeat(8)}999 V2000`,
        ...atoms.map(([at, symbol, tail]) => `${fixed(at, 10, 4)} ${symbol} 0${tail}`),
        ...atoms
          .slice(1)
          .map(
            ([, , tail], at) => right(at + 1, 3) + right(at + 2, 3) + right(1 + (at % 8), 3) + tail,
          ),
      ];
      const read = (indent: string, end: string) =>
        firstOf(
          ['a', 'b', 'c', ...lines, 'M  END', ''].map((line) => indent + line).join(end),
          'a.mol',
        );
      for (const end of ['\n', '\r\n']) expect(await read('', end)).toEqual(await read('  ', end));
    },
  );
  await fc.assert(property, seeded);
});

test('a V3000 molecule may outgrow the room that is first made for it', async () => {
  const rows = (count: number, row: (number: number) => string) =>
    Array.from({ length: count }, (_, at) => `M  V30 ${at + 1} ${row(at + 1)}\n`).join('');
  const text = [
    'a\n\n\n  0  0  0     0  0            999 V3000\nM  V30 COUNTS 70000 69999\nM  V30 BEGIN ATOM\n',
    rows(70_000, (number) => `C ${number} 0 0 0`),
    'M  V30 END ATOM\nM  V30 BEGIN BOND\n',
    rows(69_999, (number) => `2 ${number} ${number + 1}`),
    'M  V30 END BOND\nM  END\n',
  ];
  const [{ positions, bonds }] = (await readAll(text.join(''), 'a.mol')).frames;
  expect([
    positions.length,
    positions[3],
    positions.at(-3),
    bonds!.pairs[1],
    bonds!.pairs.at(-1),
  ]).toEqual([210_000, 2, 70_000, 1, 69_999]);
});

test('numbers with exponents read as Number reads them', async () => {
  const word = fc.stringMatching(/^-?[0-9]{1,3}(\.[0-9]{0,12})?[eE][-+]0?[0-2]?[0-9]$/);
  const property = fc.property(
    fc.array(word, { minLength: 100, maxLength: 200 }),
    async (words) => {
      const { frames } = await readAll(
        dumpFrame(CUBE, 'x y z value', ...words.map((value) => `0 0 0\t${value}`)),
      );
      expect(Float32Array.from(frames[0].columns.value as Float32Array)).toEqual(
        Float32Array.from(words, Number),
      );
    },
  );
  await fc.assert(property, seeded);
});

test('the short cut through V3000 entries gives what single ones do', async () => {
  const odd = (usual, ...others) =>
    fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 60 }, fc.constantFrom(...others));
  const atom = fc.tuple(
    point,
    odd(['C', 'Cl', 'Og'], 'X', 'R#', 'D'),
    odd([''], ' CHG=1', ' -\nM  V30 MASS=2'),
  );
  const atoms = fc.array(atom, { minLength: 100, maxLength: 200 });
  const property = fc.property(atoms, fc.constantFrom(1, 5), async (list, first) => {
    const entries = [
      `COUNTS ${list.length} ${list.length - 1}`,
      'BEGIN ATOM',
      ...list.map(([at, symbol, tail], row) => `${first + row} ${symbol} ${at.join(' ')} 0${tail}`),
      'END ATOM',
      'BEGIN BOND',
      ...list.slice(1).map((_, row) => `${row + 1} ${row % 9} ${first + row} ${first + row + 1}`),
      'END BOND',
    ];
    const text = `a\nb\nc\n  0  0 999 V3000\n${entries.map((entry) => `M  V30 ${entry}\n`).join('')}M  END\n`;
    expect(await firstOf(text, 'a.mol')).toEqual(
      await firstOf(text.replaceAll('\n', '\r'), 'a.mol'),
    );
  });
  await fc.assert(property, seeded);
});

test('a long list of LAMMPS bonds is read by id, and a stray one is named with its line', async () => {
  const text = `${TEXTS['a.data'].replace('1 bonds', '101 bonds')}${'2 1 4 9\n'.repeat(100)}`;
  expect((await firstOf(text)).bonds).toEqual([1, 0, ...Array(100).fill([0, 1]).flat()]);
  const lines = text.split('\n').with(70, '2 1 4 5');
  await expect(readAll(lines.join('\n'))).rejects.toThrow('line 71: a bond joins atom 5');
});
