import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstOf, readAll } from './fixtures/read-all.ts';
import { CUBE, dumpFrame } from './fixtures/samples.ts';

const seeded = { seed: 5, numRuns: 25 };
const right = (value: string | number, width: number) => `${value}`.padStart(width);
const fixed = (values: number[], width: number, decimals: number) =>
  values.map((value) => right(value.toFixed(decimals), width)).join('');
const point = fc.array(
  fc.integer({ min: -999_999, max: 999_999 }).map((n) => n / 1000),
  { minLength: 3, maxLength: 3 },
);
const cell = (edge: number) =>
  ['a', 'b', 'c'].map((axis) => `_cell_length_${axis} ${edge}\n`).join('');
const loop = (prefix: string, names: string, ...rows: string[]) =>
  ['loop_', ...names.split(' ').map((name) => prefix + name), ...rows, ''].join('\n');

test.each(['1 2', 'Type_1 Type_2'])(
  'the species %s of OVITO are types, not elements',
  async (species) => {
    const rows = species.split(' ').map((label, x) => `${label} ${x} 0 0\n`);
    const frame = await firstOf(`2\nProperties=species:S:1:pos:R:3\n${rows.join('')}`, 'a.xyz');
    expect(frame).toMatchObject({ elements: [0, 0], type: [1, 2] });
  },
);

test('beads and dummies are not boron, sulfur or hydrogen', async () => {
  const labels = ['LYS     BB', 'LYS    SC1', 'DUM    DUM', 'LYS     CA'];
  const rows = labels.map((label) => `    1${label}    1   0.000   0.000   0.000\n`);
  expect((await firstOf(`t\n4\n${rows.join('')}1 1 1\n`, 'a.gro')).elements).toEqual([0, 0, 0, 6]);
});

test('an XDATCAR that counts no atoms is an error, in its first header or a later one', async () => {
  const header = (count: number) =>
    `Si\n1\n4 0 0\n0 4 0\n0 0 4\nSi\n${count}\nDirect configuration= 1\n`;
  await expect(readAll(`${header(0)}0 0 0\n`, 'XDATCAR')).rejects.toThrow('counts no atoms');
  const { frames, warnings } = await readAll(`${header(1)}0 0 0\n${header(0)}0 0 0\n`, 'XDATCAR');
  expect([frames.length, warnings.join()]).toEqual([1, expect.stringContaining('counts no atoms')]);
});

test('a formula in the title names the species of VASP 4 only if it fits the counts', async () => {
  const elements = async (counts: string) =>
    (
      await firstOf(
        `rutile TiO2 (110)\n1\n4 0 0\n0 4 0\n0 0 4\n${counts}\nDirect\n${'0 0 0\n'.repeat(3)}`,
        'POSCAR',
      )
    ).elements;
  expect([await elements('1 2'), await elements('2 1')]).toEqual([
    [22, 8, 8],
    [0, 0, 0],
  ]);
});

test('models stay apart where atom_site has columns of displacements', async () => {
  const names = 'type_symbol Cartn_x Cartn_y Cartn_z aniso_U[1][1] pdbx_PDB_model_num';
  const { frames } = await readAll(
    `data_a\n${loop('_atom_site.', names, 'C 0 0 0 0.1 1', 'C 1 0 0 0.1 2')}`,
    'a.cif',
  );
  expect(frames.map(({ count }) => count)).toEqual([1, 1]);
});

test("a crystal's listed bonds follow its symmetry, and sites that were never located are left out", async () => {
  const text = [
    `data_a\n${cell(10)}`,
    loop('_symmetry_equiv_pos_', 'as_xyz', 'x,y,z', '-x,-y,-z'),
    loop(
      '_atom_site_',
      'label fract_x fract_y fract_z calc_flag',
      'C1 0.425 0.5 0.5 d',
      'O1 0.425 0.62 0.5 d',
      'H1 -1 -1 -1 dum',
    ),
    loop(
      '_geom_bond_',
      'atom_site_label_1 atom_site_label_2 distance site_symmetry_2',
      'C1 O1 1.200(2) .',
      'C1 C1 1.50 2_666',
    ),
  ].join('');
  expect(await firstOf(text, 'a.cif')).toMatchObject({
    elements: [6, 6, 8, 8],
    bonds: [0, 2, 1, 3, 0, 1],
  });
});

test('the short cut through PDB records gives what the general path does', async () => {
  const atom = fc.tuple(
    point,
    fc.constantFrom('ATOM  ', 'HETATM'),
    fc.constantFrom(' CA  ALA A', 'HG21BTIP3B'),
    fc.constantFrom('   1 ', '  12A', '9999 ', '2710 ', '12345'),
    fc.constantFrom(' C  ', 'FE2+', '    ', ' N'),
  );
  const property = fc.asyncProperty(
    fc.array(atom, { minLength: 300, maxLength: 400 }),
    async (atoms) => {
      const lines = atoms.map(
        ([at, record, names, number, tail], row) =>
          `${record}${right(row, 5)} ${names}${number}   ${fixed(at, 8, 3)}${fixed([1, at[0] / 20], 6, 2)}      SEG1${tail}`,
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
  const property = fc.asyncProperty(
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
  const word = fc.stringMatching(/^-?[0-9]{1,3}\.[0-9]{0,12}[eE][-+][0-2]?[0-9]$/);
  const property = fc.asyncProperty(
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
