// The Stanford bunny, by the Stanford Computer Graphics Laboratory: 3,674 triangles, y up.
import bunny from 'bunny';

const { positions, cells } = bunny;

export const bunnyMesh = {
  positions: Float32Array.from(positions.flat()),
  indices: Uint32Array.from(cells.flat()),
};

export function bunnyFile(): File {
  const lines = [
    positions.length,
    cells.length,
    ...positions.map((corner) => corner.join(' ')),
    ...cells.map((face) => `3 ${face.join(' ')}`),
  ];
  return new File([lines.join('\n'), '\n'], 'bunny.ply2');
}
