import type { Plane } from 'three';
import type { FaceIndex } from '../face-index.ts';

/** A closed outline in a cutting plane. */
export interface Loop {
  /** Three numbers a corner, relative to the mesh's origin. */
  points: number[];
  /** The face that each corner's edge onward crosses. */
  faces: number[];
  /** Whether most of those faces' windings run against the order of the corners. */
  backward: boolean;
}

interface Cut {
  face: number;
  ends: [number, number];
  used?: true;
}

/** The cuts through the faces of one solid, and the points where they meet. */
class Outline {
  readonly #numbers = new Map<string, number>();
  readonly #points: number[][] = [];
  readonly #meeting: Cut[][] = [];
  readonly #cuts: Cut[] = [];

  add(face: number, from: number[], to: number[]): void {
    const cut: Cut = { face, ends: [this.#numberOf(from), this.#numberOf(to)] };
    if (cut.ends[0] === cut.ends[1]) return;
    this.#cuts.push(cut);
    for (const end of cut.ends) this.#meeting[end].push(cut);
  }

  /** Chains that do not close are dropped. */
  loops(): Loop[] {
    return this.#cuts.flatMap((first) => {
      const loop: Loop = { points: [], faces: [], backward: false };
      let [at, agreement] = [first.ends[0], 0];
      for (let cut = first.used ? undefined : first; cut;) {
        const forward = cut.ends[0] === at;
        cut.used = true;
        agreement += forward ? 1 : -1;
        loop.points.push(...this.#points[at]);
        loop.faces.push(cut.face);
        at = cut.ends[+forward];
        if (at === first.ends[0])
          return loop.faces.length > 2 ? { ...loop, backward: agreement < 0 } : [];
        const onward = this.#meeting[at].filter(({ used }) => !used);
        cut = onward.find(({ ends }) => (ends[0] === at) === forward) ?? onward[0];
      }
      return [];
    });
  }

  #numberOf(point: number[]): number {
    const key = point.join();
    if (!this.#numbers.has(key)) {
      this.#numbers.set(key, this.#points.push(point) - 1);
      this.#meeting.push([]);
    }
    return this.#numbers.get(key)!;
  }
}

/**
 * The outlines where a plane, relative to the mesh's origin, cuts each solid. `solidOf` numbers a
 * face's solid, or gives nothing for a face to leave out.
 */
export function sectionLoops(
  index: FaceIndex,
  { normal, constant }: Plane,
  solidOf: (face: number) => number | undefined,
): Loop[][] {
  const { positions: p, indices } = index.mesh;
  const { x, y, z } = normal;
  const heightOf = (v: number): number =>
    x * p[3 * v] + y * p[3 * v + 1] + z * p[3 * v + 2] + constant;
  // Always from the kept end, so that the two faces of an edge get the very same numbers.
  const crossing = (kept: number, gone: number): number[] => {
    const share = heightOf(kept) / (heightOf(kept) - heightOf(gone));
    return [0, 1, 2].map((k) => p[3 * kept + k] + share * (p[3 * gone + k] - p[3 * kept + k]));
  };
  const outlines = new Map<number, Outline>();
  const cutFace = (face: number): void => {
    let [from, to]: number[][] = [];
    for (let k = 0; k < 3; k++) {
      const a = indices[3 * face + k];
      const b = indices[3 * face + ((k + 1) % 3)];
      const aKept = heightOf(a) >= 0;
      if (aKept === heightOf(b) >= 0) continue;
      if (aKept) from = crossing(a, b);
      else to = crossing(b, a);
    }
    const solid = from && solidOf(face);
    if (solid === undefined) return;
    if (!outlines.has(solid)) outlines.set(solid, new Outline());
    outlines.get(solid)!.add(face, from, to);
  };
  const reach = (b: Float32Array, at: number, up: boolean): number =>
    x * b[at + (x > 0 === up ? 3 : 0)] +
    y * b[at + (y > 0 === up ? 4 : 1)] +
    z * b[at + (z > 0 === up ? 5 : 2)] +
    constant;
  index.walk((boxes, at) => reach(boxes, at, false) < 0 && reach(boxes, at, true) >= 0, cutFace);
  return [...outlines.values()].map((outline) => outline.loops());
}
