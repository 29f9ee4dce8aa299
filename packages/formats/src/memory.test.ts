import { expect, onTestFinished, test, vi } from 'vitest';
import { readAtoms, readMesh } from './index.ts';

const lines = (count: number, line: (row: number) => string) =>
  Array.from({ length: count }, (_, row) => `${line(row)}\n`).join('');
const at = (row: number) => `${row % 97}.5 ${row % 89}.25 ${row % 83}.125`;
const corners = (row: number, first: number) =>
  [0, 1, 2].map((step) => first + Math.max(0, row - step)).join(' ');

const FILES: Record<string, (rows: number) => string> = {
  'a.xyz': (n) => `${n}\n\n${lines(n, (row) => `Cu ${at(row)}`)}`,
  'a.dump': (n) =>
    `ITEM: NUMBER OF ATOMS\n${n}\nITEM: ATOMS id type x y z\n${lines(n, (row) => `${n - row} 1 ${at(row)}`)}`,
  'a.pdb': (n) =>
    lines(
      n,
      () => 'ATOM      1  CA  ALA A   1       1.000   2.000   3.000  1.00  0.00           C  ',
    ),
  'a.gro': (n) =>
    `a\n${n}\n${lines(n, () => '    1SOL     OW    1   0.100   0.200   0.300')}1 1 1\n`,
  'a.cif': (n) =>
    `data_a\nloop_\n${lines(3, (axis) => `_atom_site.Cartn_${'xyz'[axis]}`)}${lines(n, at)}`,
  'a.obj': (n) => lines(n, (row) => `v ${at(row)}\nf ${corners(row, 1)}`),
  'a.off': (n) => `OFF\n${n} ${n} 0\n${lines(n, at)}${lines(n, (row) => `3 ${corners(row, 0)}`)}`,
  'a.ply': (n) =>
    `ply\nformat ascii 1.0\nelement vertex ${n}\n${lines(3, (axis) => `property float ${'xyz'[axis]}`)}end_header\n${lines(n, at)}`,
  'a.stl': (n) =>
    `solid\n${lines(n, (row) => `facet normal 0 0 1\nouter loop\n${lines(3, (step) => `vertex ${at(row + step)}`)}endloop\nendfacet`)}endsolid\n`,
};

/** Counts the bytes of typed arrays as they are constructed, which no collection can disturb. */
function countArrays(): { bytes: number } {
  const made = { bytes: 0 };
  for (const Type of [
    Uint8Array,
    Uint16Array,
    Uint32Array,
    Int32Array,
    Float32Array,
    Float64Array,
  ]) {
    const counting = new Proxy(Type, {
      construct(_, parameters) {
        if (typeof parameters[0] === 'number') made.bytes += parameters[0] * Type.BYTES_PER_ELEMENT;
        return Reflect.construct(Type, parameters);
      },
    });
    // Arrays also grow through their own `constructor`.
    Type.prototype.constructor = counting;
    vi.stubGlobal(Type.name, counting);
    onTestFinished(() => void (Type.prototype.constructor = Type));
  }
  onTestFinished(() => void vi.unstubAllGlobals());
  return made;
}

test.each(Object.keys(FILES))(
  'ten times as much %s makes about ten times the arrays',
  async (name) => {
    const read = /obj|off|ply|stl/.test(name) ? readMesh : readAtoms;
    const made = countArrays();
    const costs: number[] = [];
    for (const rows of [20_000, 200_000]) {
      const bytes = Buffer.from(FILES[name](rows));
      made.bytes = 0;
      await read(bytes, { name });
      costs.push(made.bytes);
    }
    expect(costs[1] / costs[0]).toBeGreaterThan(4);
    expect(costs[1] / costs[0]).toBeLessThan(14);
    expect(costs[1] / 200_000).toBeLessThan(150);
  },
);
