export interface DumpFrame {
  step: number;
  /** The low and high side of the periodic box along x, y and z. */
  box: [number, number][];
  columns: string;
  rows: (number | string)[][];
}

function field(value: number | string): number | string {
  return typeof value === 'number' ? Math.round(value * 1e4) / 1e4 : value;
}

/** One frame, as LAMMPS's `dump custom` writes it. */
export function dumpFrame({ step, box, columns, rows }: DumpFrame): string {
  return [
    `ITEM: TIMESTEP\n${step}\nITEM: NUMBER OF ATOMS\n${rows.length}\nITEM: BOX BOUNDS pp pp pp`,
    ...box.map((sides) => sides.map(field).join(' ')),
    `ITEM: ATOMS ${columns}`,
    ...rows.map((row) => row.map(field).join(' ')),
    '',
  ].join('\n');
}
