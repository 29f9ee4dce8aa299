import { BoxGeometry, type BufferGeometry } from 'three';

export interface Solid {
  positions: Float32Array;
  indices: Uint32Array;
}

/** One mesh of three geometries, whose faces keep their order. */
export function solidOf(...geometries: BufferGeometry[]): Solid {
  const positions: number[] = [];
  const indices: number[] = [];
  for (const geometry of geometries) {
    const first = positions.length / 3;
    for (const value of geometry.getAttribute('position').array) positions.push(value);
    for (const index of geometry.index!.array) indices.push(first + index);
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

/** From -1 to 1. Its sides +x, -x, +y, -y, +z and -z have 2 × cuts² faces each, in that order. */
export function cube(cuts = 1): Solid {
  return solidOf(new BoxGeometry(2, 2, 2, cuts, cuts, cuts));
}

export function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, n) => start + n);
}

/** The faces whose centre passes a test. */
export function facesWhere(
  { positions, indices }: Solid,
  test: (x: number, y: number, z: number) => boolean,
): number[] {
  const mean = (face: number, axis: number): number =>
    range(0, 3).reduce((sum, k) => sum + positions[3 * indices[3 * face + k] + axis], 0) / 3;
  return range(0, indices.length / 3).filter((it) => test(mean(it, 0), mean(it, 1), mean(it, 2)));
}
