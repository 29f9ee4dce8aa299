import { randomLcg } from 'd3-random';

export interface MeshScene {
  positions: Float32Array;
  indices: Uint32Array;
}

type Surface = (u: number, v: number) => [x: number, y: number, z: number];

/** A closed surface of `2 * rings * segments` triangles; `u` and `v` each run once round. */
function closedGrid(rings: number, segments: number, surface: Surface): MeshScene {
  const positions = new Float32Array(3 * rings * segments);
  const indices = new Uint32Array(6 * rings * segments);
  for (let ring = 0, vertex = 0; ring < rings; ring++) {
    for (let segment = 0; segment < segments; segment++, vertex++) {
      positions.set(surface(ring / rings, segment / segments), 3 * vertex);
      const nextRing = ((ring + 1) % rings) * segments;
      const nextSegment = (segment + 1) % segments;
      const [a, b, c] = [nextRing + segment, nextRing + nextSegment, ring * segments + nextSegment];
      indices.set([vertex, a, b, vertex, b, c], 6 * vertex);
    }
  }
  return { positions, indices };
}

const TURN = 2 * Math.PI;

/** A weathered ring, like a scan: even triangles, and relief at every scale down to their size. */
export function scan(triangles: number): MeshScene {
  const segments = Math.round(Math.sqrt(triangles / 4));
  const rings = Math.round(triangles / 2 / segments);
  const random = randomLcg(5);
  const waves = Array.from({ length: 16 }, (_, octave) => {
    const frequency = 3 * 1.4 ** octave;
    const angle = random() * TURN;
    return {
      alongU: TURN * Math.round(2 * frequency * Math.cos(angle)),
      alongV: TURN * Math.round(frequency * Math.sin(angle)),
      phase: random() * TURN,
      height: 0.09 / frequency,
    };
  });
  return closedGrid(rings, segments, (u, v) => {
    let tube = 0.5;
    for (const wave of waves)
      tube += wave.height * Math.sin(wave.alongU * u + wave.alongV * v + wave.phase);
    const reach = 1 + tube * Math.cos(TURN * v);
    return [reach * Math.cos(TURN * u), reach * Math.sin(TURN * u), tube * Math.sin(TURN * v)];
  });
}

/** A stepped gear's cross-section as (radius, height), with 1 where the teeth are. */
const GEAR_PROFILE = [
  [10, -14, 0],
  [18, -14, 0],
  [20, -12, 0],
  [20, -3, 0],
  [42, -3, 0],
  [44, -8, 0],
  [52, -8, 1],
  [53, -7, 1],
  [53, 7, 1],
  [52, 8, 1],
  [44, 8, 0],
  [42, 3, 0],
  [20, 3, 0],
  [20, 12, 0],
  [18, 14, 0],
  [10, 14, 0],
];

/** A finely exported gear, like a CAD part: flat faces, sharp creases and long thin triangles. */
export function cadPart(triangles: number): MeshScene {
  const stepsAnEdge = 4;
  const segments = stepsAnEdge * GEAR_PROFILE.length;
  return closedGrid(Math.round(triangles / 2 / segments), segments, (u, v) => {
    const along = v * GEAR_PROFILE.length;
    const from = GEAR_PROFILE[Math.floor(along)];
    const to = GEAR_PROFILE[Math.ceil(along) % GEAR_PROFILE.length];
    const [radius, height, toothed] = from.map((start, i) => start + (to[i] - start) * (along % 1));
    const tooth = Math.max(-1, Math.min(1, 2 * Math.sin(36 * TURN * u)));
    const reach = radius + 3 * toothed * tooth;
    return [reach * Math.cos(TURN * u), reach * Math.sin(TURN * u), height];
  });
}
