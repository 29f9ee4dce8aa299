import earcut from 'earcut';
import { Box2, Triangle, Vector2, Vector3 } from 'three';
import type { Loop } from './section-loops.ts';

/** A filled outline with its holes. */
export interface Filling {
  /** As in `Loop`, for the outline and then each hole. */
  points: number[];
  faces: number[];
  /** Three corners a triangle. */
  triangles: number[];
}

interface Ring extends Loop {
  flat: number[];
  box: Box2;
  /** Its sign tells which way the faces are wound. */
  area: number;
  /** How many solids cover its inside, each counted with its winding. */
  cover: number;
  holes: Ring[];
  /** The ring whose filling covers its inside. */
  filledBy?: Ring;
}

function ringOf(loop: Loop, [u, v]: number[]): Ring {
  const flat = loop.faces.flatMap((_, i) => [loop.points[3 * i + u], loop.points[3 * i + v]]);
  const [box, point] = [new Box2(), new Vector2()];
  let area = 0;
  for (let i = 0, j = flat.length - 2; i < flat.length; j = i, i += 2) {
    area += (flat[j] - flat[i]) * (flat[j + 1] + flat[i + 1] - 2 * flat[1]);
    box.expandByPoint(point.fromArray(flat, i));
  }
  return { ...loop, flat, box, area: loop.backward ? -area : area, cover: 0, holes: [] };
}

function encloses({ flat, box }: Ring, inner: Ring): boolean {
  if (!box.containsBox(inner.box)) return false;
  const [x, y] = [0, 1].map((k) => (inner.flat[k] + inner.flat[k + 2]) / 2);
  let inside = false;
  for (let i = 0, j = flat.length - 2; i < flat.length; j = i, i += 2) {
    if (flat[i + 1] > y === flat[j + 1] > y) continue;
    if (x < flat[i] + ((y - flat[i + 1]) / (flat[j + 1] - flat[i + 1])) * (flat[j] - flat[i]))
      inside = !inside;
  }
  return inside;
}

/** Fills one solid's loops by the non-zero winding rule: a cavity stays open, and a body inside another does not. */
export function fillLoops(loops: Loop[], normal: Vector3): Filling[] {
  const sizes = normal.toArray().map(Math.abs);
  const axes = [0, 1, 2].filter((axis) => axis !== sizes.indexOf(Math.max(...sizes)));
  const rings = loops
    .map((loop) => ringOf(loop, axes))
    .sort((a, b) => Math.abs(b.area) - Math.abs(a.area));
  const outlines: Ring[] = [];
  rings.forEach((ring, i) => {
    let parent: Ring | undefined;
    for (let j = i - 1; j >= 0 && !parent; j--) if (encloses(rings[j], ring)) parent = rings[j];
    ring.cover = (parent?.cover ?? 0) + Math.sign(ring.area);
    if (ring.cover === 0) parent?.filledBy?.holes.push(ring);
    else if ((ring.filledBy = parent?.filledBy ?? ring) === ring) outlines.push(ring);
  });
  return outlines.map((outline) => {
    const all = [outline, ...outline.holes];
    let corners = 0;
    const holeStarts = all.slice(0, -1).map(({ faces }) => (corners += faces.length));
    return {
      points: all.flatMap(({ points }) => points),
      faces: all.flatMap(({ faces }) => faces),
      triangles: earcut(
        all.flatMap(({ flat }) => flat),
        holeStarts,
      ),
    };
  });
}

export function covers({ points, triangles }: Filling, point: Vector3): boolean {
  const [triangle, weights] = [new Triangle(), new Vector3()];
  for (let i = 0; i < triangles.length; i += 3) {
    [triangle.a, triangle.b, triangle.c].forEach((corner, k) =>
      corner.fromArray(points, 3 * triangles[i + k]),
    );
    if (triangle.getBarycoord(point, weights) && Math.min(weights.x, weights.y, weights.z) > -1e-9)
      return true;
  }
  return false;
}

export function nearestFace({ points, faces }: Filling, point: Vector3): number {
  const corner = new Vector3();
  const distances = faces.map((_, i) => corner.fromArray(points, 3 * i).distanceToSquared(point));
  return faces[distances.reduce((best, distance, i) => (distance < distances[best] ? i : best), 0)];
}
