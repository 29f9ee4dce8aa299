import { describe, expect, test } from 'vitest';
import { firstOf, listOf, readAll } from './fixtures/read-all.ts';
import {
  crystalCif,
  CUBE,
  dcd,
  dumpFrame,
  pdbAtom,
  SAMPLES,
  TEXTS,
  XTC,
} from './fixtures/samples.ts';

const says = (text: string) => expect.stringContaining(text);
const sample = (name: string) => firstOf(SAMPLES[name], name);

describe('XYZ', () => {
  test('atomic numbers, Fortran exponents, a blank first line and a lone Lattice are read', async () => {
    const text = '\n2\nLattice="2 0 0 0 3 0 0 0 4"\n8 1.5D+01 -2.0d-1 0\n26 1 2 3\n';
    expect(await firstOf(text)).toMatchObject({
      elements: [8, 26],
      positions: [15, -0.2, 0, 1, 2, 3],
      cell: [2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0],
    });
  });

  test('extended XYZ keeps its columns, vectors, properties and boundaries', async () => {
    expect(await sample('a.extxyz')).toMatchObject({
      forces_z: [-0.01, 0],
      fixed: [1, 0],
      vectors: { forces: ['forces_x', 'forces_y', 'forces_z'] },
      properties: { energy: -1.5 },
      periodic: [true, true, false],
    });
  });

  test('the types in an XYZ file from LAMMPS are not hydrogen and helium', async () => {
    const text = '2\nAtoms. Timestep: 0\n1 0 0 0\n2 1 1 1\n';
    expect(await firstOf(text, 'a.xyz')).toMatchObject({ elements: [0, 0], type: [1, 2] });
  });

  test('a count that is too low is an error, not a smaller molecule', async () => {
    await expect(readAll('1\n\nH 0 0 0\nH 1 0 0\n', 'a.xyz')).rejects.toThrow(
      'line 4: there are more',
    );
  });

  test('far coordinates keep their detail through the origin', async () => {
    const { origin, positions } = (await readAll('1\n\nH 5000000.001 0 0\n')).frames[0];
    expect(origin[0] + positions[0]).toBeCloseTo(5000000.001, 4);
  });
});

test.each([
  ['a.xyz', '1\n\nH 0 NaN 0\n', 3],
  ['a.xyz', '1\n\nH 0 ***** 0\n', 3],
  ['a.pdb', `REMARK\n${pdbAtom('1', ' N', 'GLY', 1).replace('  -2.500', '********')}\n`, 2],
  ['a.gro', TEXTS['a.gro'].replace('   0.200', '     nan'), 4],
  ['a.dump', dumpFrame(CUBE, 'id x y z', '1 0 -nan 0'), 10],
  ['a.cif', TEXTS['a.mmcif'].replace('2.5 0 0', '2.5 ? 0'), 20],
])('a coordinate of %s that is no number is an error with its line', async (name, text, line) => {
  await expect(readAll(text, name)).rejects.toMatchObject({ code: 'malformed', place: { line } });
});

describe('PDB', () => {
  test.each(['ATOM\u00a0', '\u001b[32mATOM '])(
    'an atom that starts with %j is not lost in silence',
    async (start) => {
      await expect(readAll(TEXTS['a.pdb'].replace('ATOM ', start), 'a.pdb')).rejects.toThrow(
        'line 3',
      );
    },
  );

  test('serials overflow in hybrid-36, hexadecimal or asterisks, and CONECT fields may touch', async () => {
    const file = (...serials: string[]) =>
      [
        ...serials.map((serial, x) => pdbAtom(serial, ' C', 'LIG', x)),
        `CONECT${serials[0]}${serials[1]}`,
      ].join('\n');
    expect(await firstOf(file('99999', 'A0000', '*****'))).toMatchObject({
      serial: [99999, 100000, NaN],
      bonds: [0, 1],
    });
    expect(await firstOf(file('99999', '186a0', '18700'))).toMatchObject({
      serial: [99999, 100000, 100096],
      bonds: [0, 1],
    });
  });

  test('missing elements come from the residue, then the alignment, with a warning', async () => {
    const atoms = [
      ['CA', 'ALA'],
      ['HG', 'SER'],
      ['CA', 'CA'],
      ['HG', 'LIG'],
      [' HG', 'LIG'],
      ['Br', 'LIG'],
      ['HG21', 'LIG'],
    ];
    const text = atoms.map(([name, residue], x) => pdbAtom('1', name, residue, x)).join('\n');
    expect(await firstOf(text)).toMatchObject({
      elements: [6, 1, 20, 80, 1, 35, 1],
      warnings: says('guessed'),
    });
  });

  test('every model has the cell, and the bonds that follow the last', async () => {
    const { frames } = await readAll(TEXTS['a.pdb']);
    expect(
      frames.map(({ bonds, cell, positions }) => [
        [...bonds!.pairs],
        cell!.vectors[2][2],
        positions[0],
      ]),
    ).toEqual([
      [[0, 1], 30, 1],
      [[0, 1], 30, 5],
    ]);
    expect(await sample('a.pdb')).toMatchObject({
      charge: [1, NaN],
      bFactor: [20.5, 20.5],
      chain: ['A', 'A'],
    });
  });
});

describe('CIF', () => {
  test('quotes, text fields and uncertainties are read, and alternates are not bonded', async () => {
    expect(await sample('a.mmcif')).toMatchObject({
      name: ["O5'", "C5'", "C5'"],
      altLoc: ['A', 'A', 'B'],
      residueNumber: [1, 1, 1],
      positions: [1.234, 0, 0, 2.5, 0, 0, 2.5, 1, 0],
      bonds: [0, 1],
      orders: [2],
      properties: { title: 'loop_ in a _text field' },
    });
  });

  test('images of a site at rounded thirds are merged', async () => {
    expect(await sample('a.cif')).toMatchObject({ count: 2, elements: [12, 12] });
  });

  test.each([
    ["_symmetry_space_group_name_H-M 'F m -3 m'", '4 4 4 90 90 90', '0 0 0', 4],
    ["_symmetry_space_group_name_H-M 'F 4/m -3 2/m'", '4 4 4 90 90 90', '0 0 0', 4],
    ['_space_group_IT_number 229', '4 4 4 90 90 90', '0 0 0', 2],
    ['_symmetry_space_group_name_H-M Fd3m', '5 5 5 90 90 90', '0.125 0.125 0.125', 8],
    ["_symmetry_space_group_name_H-M 'F d -3 m :1'", '5 5 5 90 90 90', '0.125 0.125 0.125', 16],
    ['_symmetry_space_group_name_H-M P 21/n', '5 6 7 90 100 90', '0.1 0.2 0.3', 4],
    ["_symmetry_space_group_name_H-M 'R -3 m'", '4 4 9 90 90 120', '0 0 0', 3],
    ["_symmetry_space_group_name_H-M 'R -3 m'", '4 4 4 70 70 70', '0 0 0', 1],
    ["_space_group_name_Hall '-P 2ac 2n'", '5 6 7 90 90 90', '0.1 0.1 0.3', 8],
  ])('%s alone fills the cell %s', async (symmetry, cell, site, count) => {
    expect(await firstOf(crystalCif(cell, symmetry, `Si1 ${site}`))).toMatchObject({ count });
  });

  test('an unknown space group is an error, not an asymmetric unit', async () => {
    const text = crystalCif('4 4 4 90 90 90', '_symmetry_space_group_name_H-M Q7', 'C 0 0 0');
    await expect(readAll(text)).rejects.toMatchObject({ code: 'unsupported', message: says('Q7') });
  });

  test('every encoding of BinaryCIF is undone', async () => {
    expect(await sample('a.bcif')).toMatchObject({
      positions: [1.5, 1, 7, -0.5, 1.5, 7, -0.49, 2, 7],
      elements: [8, 26, 8],
      occupancy: [1, NaN, 1],
    });
  });
});

describe('LAMMPS', () => {
  test('tilts come off the bounds, and scaled columns in any order start at the origin', async () => {
    const box = 'xy xz yz pp pp fs\n-2 11 -2\n-2 12 -1\n3 13 -4';
    const text = `ITEM: TIME\n0.5\n${dumpFrame(box, 'zs id xs ys', '0.5 1 0.5 0.5')}`;
    expect(await firstOf(text)).toMatchObject({
      cell: [10, 0, 0, -2, 10, 0, -1, -4, 10, 1, 2, 3],
      positions: [4.5, 5, 8],
      periodic: [true, true, false],
      properties: { time: 0.5, step: 5 },
    });
  });

  test.each([1, 7, 1e7])('ids %d apart are sorted with all their columns', async (gap) => {
    const rows = Array.from({ length: 700 }, (_, at) => (at * 37) % 700);
    const text = dumpFrame(
      CUBE,
      'id type xu yu zu c_k',
      ...rows.map((n) => `${n * gap + 1} ${(n % 3) + 1} ${n} 0 ${-n} ${n / 2}`),
    );
    const order = [...rows.keys()];
    expect(await firstOf(text)).toMatchObject({
      id: order.map((n) => n * gap + 1),
      type: order.map((n) => (n % 3) + 1),
      c_k: order.map((n) => n / 2),
      positions: order.flatMap((n) => [n, 0, 0 - n]),
    });
  });

  test('the atoms and the cell follow the frame', async () => {
    const { frames } = await readAll(
      dumpFrame(CUBE, 'id x y z', '2 0 0 0', '1 0 0 0') +
        dumpFrame(CUBE.replace('10', '12'), 'id x y z', '2 0 0 0'),
    );
    expect(frames.map(({ columns, cell }) => [listOf(columns.id), cell!.vectors[0][0]])).toEqual([
      [[1, 2], 10],
      [[2], 12],
    ]);
  });

  test('elements come from the mapping, a column or masses, never from the type', async () => {
    const dump = (column: string, a: string, b: string) =>
      dumpFrame(CUBE, `type x y z ${column}`, `1 0 0 0 ${a}`, `2 1 1 1 ${b}`);
    const elementsOf = async (...args: Parameters<typeof firstOf>) =>
      (await firstOf(...args)).elements;
    expect(await elementsOf(dump('element', 'C', 'C'), 'a', { typeElements: { 2: 'Fe' } })).toEqual(
      [6, 26],
    );
    expect(await elementsOf(dump('q', '0', '0'), 'a', { typeElements: ['Cu', 47] })).toEqual([
      29, 47,
    ]);
    expect(await elementsOf(dump('mass', '28.085', '15.999'))).toEqual([14, 8]);
    expect(await elementsOf(dump('mass', '1', '4'))).toEqual([0, 0]);
    expect(await firstOf(dump('q', '0', '0'))).toMatchObject({
      elements: [0, 0],
      warnings: says('typeElements'),
    });
  });

  test('a data file gives velocities and bonds by id, with or without its style', async () => {
    const expected = { id: [4, 9], elements: [8, 1], q: [-0.8, 0.4], vx: [2, 1], bonds: [1, 0] };
    expect(await sample('a.data')).toMatchObject(expected);
    expect(await firstOf(TEXTS['a.data'].replace('# full', ''))).toMatchObject({
      ...expected,
      warnings: says('taken to be full'),
    });
  });
});

test('GRO is cut by column and given in Å, with a nine-number box', async () => {
  expect(await sample('a.gro')).toMatchObject({
    positions: [-1001.23, -2004.5601, 3, 1, 2, 3],
    residueNumber: [99999, 0],
    elements: [8, 1],
    vy: [-2, 0],
    cell: [10, 0, 0, 5, 20, 0, -2.5, 7.5, 30, 0, 0, 0],
    properties: { time: 2.5 },
  });
});

test('POSCAR scales Cartesian positions, by a factor or to a volume, and may lack symbols', async () => {
  const positions = [0, 0, 0, 2, 2, 1];
  expect(await sample('POSCAR')).toMatchObject({
    positions,
    elements: [11, 17],
    selective_z: [0, 1],
  });
  const old = TEXTS.POSCAR.replace('2.0', '-64').replace('Na_pv Cl\n', '');
  expect(await firstOf(old)).toMatchObject({ positions, elements: [0, 0], type: [1, 2] });
});

test('an XDATCAR whose cell changes places each frame in its own', async () => {
  const { frames } = await readAll(TEXTS.XDATCAR);
  expect(frames.map(({ positions }) => positions[5])).toEqual([1.5, 3]);
});

test('both versions of MOL give charges, bond orders and data', async () => {
  expect(await sample('a.sdf')).toMatchObject({
    charge: [0, -1],
    bonds: [0, 1],
    orders: [3],
    properties: { title: 'oxide', energy: 1.5 },
  });
  expect(await sample('a.mol')).toMatchObject({
    positions: [0, 0, 0, 1.25, 0, -2],
    charge: [1, 0],
    bonds: [1, 0],
    orders: [2],
  });
});

describe('trajectories with a topology', () => {
  test.each([false, true])('fixed atoms of a DCD stay put (big-endian: %s)', async (big) => {
    const { frames } = await readAll(dcd(3, 2, { big, free: [1] }));
    expect([...frames[2].positions]).toEqual([0, 0, 0.5, 2, 1, 0.5]);
    expect(listOf(frames[2].cell!.vectors[1])).toEqual([10, 17.3205, 0]);
  });

  test.each([1, 3000, 20000] as const)(
    'XTC is unpacked where waters are %d steps apart',
    async (span) => {
      const { positions } = (await readAll(Buffer.from(XTC[span], 'base64'))).frames[0];
      expect(positions).toHaveLength(36);
      positions.forEach((value, at) => {
        const [water, member, axis] = [Math.floor(at / 9), Math.floor(at / 3) % 3, at % 3];
        expect(value).toBeCloseTo(
          water * span * [3.1, 2, 2.5][axis] + member * [0.5, 0.7, -0.3][axis],
          1,
        );
      });
    },
  );

  test('a PDB or PSF file names the atoms, and one of another size is refused', async () => {
    const psf =
      'PSF\n\n 0 !NTITLE\n\n 2 !NATOM\n 1 A 1 GLY N NH3 -0.3 14.007 0\n 2 A 1 GLY CA CT2 0.1 12.011 0\n\n 1 !NBOND\n 1 2\n';
    for (const topology of [SAMPLES['a.pdb'], Buffer.from(psf)]) {
      expect(await firstOf(dcd(1, 2), 'a.dcd', { topology })).toMatchObject({
        name: ['N', 'CA'],
        elements: [7, 6],
        bonds: [0, 1],
        positions: [0, 0, 0.5, 0, 1, 0.5],
      });
      await expect(readAll(dcd(1, 3), 'a.dcd', { topology })).rejects.toThrow('has 3 atoms');
    }
  });
});

test('a format of the caller is found by its extension, and checked', async () => {
  const formatOf = (positions: Float32Array) => ({
    name: 'dots',
    extensions: ['dots'],
    load: () => () => [{ positions }],
  });
  expect(
    await firstOf('x', 'a.dots', { formats: [formatOf(Float32Array.of(1, 2, 3))] }),
  ).toMatchObject({ count: 1, elements: [0] });
  await expect(
    readAll('x', 'a.dots', { formats: [formatOf(Float32Array.of(1, NaN, 3))] }),
  ).rejects.toThrow('finite');
});
