import { faceNormal, type Triangles } from '../../mesh/build/triangles.ts';
import { IndexSetBuilder } from '../../selection/index-set-builder.ts';

/** A mesh with its welded corners, and the rings of `edgeRings`. */
export interface Surface extends Triangles {
  corners: Uint32Array;
  rings: Int32Array;
}

/** Writes the unit normal, unless the face is too thin to have one that means anything. */
function hasNormal(surface: Surface, face: number, normal: Float64Array): boolean {
  const { positions, indices } = surface;
  faceNormal(surface, face, normal);
  const doubleArea = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2);
  let sideSquared = 0;
  for (let k = 0; k < 3; k++) {
    sideSquared +=
      (positions[3 * indices[3 * face] + k] - positions[3 * indices[3 * face + 1] + k]) ** 2;
    normal[k] /= doubleArea;
  }
  return doubleArea > 1e-6 * sideSquared;
}

/**
 * The faces reached from the seeds over edges no sharper than `angle` degrees, without entering
 * `barred`. A neighbour that is wound the other way is judged as if it were not.
 */
export function floodFaces(
  surface: Surface,
  seeds: Uint32Array,
  angle: number,
  barred: IndexSetBuilder,
): IndexSetBuilder {
  const { corners, rings } = surface;
  const leastCosine = Math.cos((angle * Math.PI) / 180) - 1e-9;
  const reached = new IndexSetBuilder();
  const queue = new Uint32Array(rings.length / 3);
  const [own, other] = [new Float64Array(3), new Float64Array(3)];
  /** A face without area passes on the normal that it was reached with. */
  const borrowed = new Map<number, Float64Array>();
  const normalOf = (face: number): Float64Array | undefined =>
    hasNormal(surface, face, own) ? own : borrowed.get(face);
  const passes = (normal: Float64Array, neighbour: number, sign: number): boolean => {
    if (hasNormal(surface, neighbour, other)) {
      const cosine = normal[0] * other[0] + normal[1] * other[1] + normal[2] * other[2];
      return sign * cosine >= leastCosine;
    }
    const turned = normal.map((value) => sign * value);
    borrowed.set(neighbour, turned);
    return true;
  };

  queue.set(seeds);
  for (const seed of seeds) reached.add(seed);
  for (let head = 0, tail = seeds.length; head < tail; head++) {
    const face = queue[head];
    const normal = normalOf(face);
    for (let edge = 3 * face; edge < 3 * face + 3; edge++) {
      for (let across = rings[edge]; across >= 0 && across !== edge; across = rings[across]) {
        const neighbour = (across / 3) | 0;
        if (reached.has(neighbour) || barred.has(neighbour)) continue;
        const sign = corners[across] === corners[edge] ? -1 : 1;
        if (normal && !passes(normal, neighbour, sign)) continue;
        reached.add(neighbour);
        queue[tail++] = neighbour;
      }
    }
  }
  return reached;
}
