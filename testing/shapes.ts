import type { AtomData, CameraState } from 'facetry';

/** Looks down z at the origin. In a 200 × 150 viewer, one unit at z = 0 is 25 pixels. */
export const FRONT: Partial<CameraState> = {
  position: [0, 0, 3],
  target: [0, 0, 0],
  fov: 90,
};

/** Where `FRONT` shows a point of the plane z = 0. */
export function onScreen(x: number, y: number): [number, number] {
  return [100 + 25 * x, 75 - 25 * y];
}

/** A square from -2 to 2: face 0 is its lower right half, and face 1 its upper left. */
export const SQUARE = {
  positions: new Float32Array([-2, -2, 0, 2, -2, 0, 2, 2, 0, -2, 2, 0]),
  indices: new Uint32Array([0, 1, 2, 0, 2, 3]),
};

/** Atoms at x = -2, 0 and 2. */
export const THREE_ATOMS: AtomData = {
  positions: new Float32Array([-2, 0, 0, 0, 0, 0, 2, 0, 0]),
  radii: new Float32Array([0.7, 0.7, 0.7]),
};

/** An ASCII STL of `count` triangles in a row along x, starting at `x`. */
export function stripStl(count: number, x = 0): File {
  const facets = Array.from({ length: count }, (_, i) => {
    const corners = [`${x + i} 0 0`, `${x + i + 1} 0 0`, `${x + i} 1 1`].map(
      (it) => `vertex ${it}`,
    );
    return `facet normal 0 0 0\nouter loop\n${corners.join('\n')}\nendloop\nendfacet\n`;
  });
  return new File([`solid strip\n${facets.join('')}endsolid strip\n`], `strip-${count}.stl`);
}

export const WATER_XYZ = '3\nwater\nO 0 0 0\nH 0.96 0 0\nH -0.24 0.93 0\n';
