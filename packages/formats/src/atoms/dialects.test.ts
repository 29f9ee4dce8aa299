import { expect, test } from 'vitest';
import { firstOf, readAll } from './fixtures/read-all.ts';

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

test('a POSCAR with very long numbers is recognised at once', async () => {
  const one = `1.${'0'.repeat(120)}`;
  const text = `Si\n${one}\n4 0 ${one}\n0 4 ${one}\n0 0 ${one}\nSi\n1\nDirect\n0 0 0\n`;
  expect(await firstOf(text)).toMatchObject({ elements: [14] });
});
