import { scramble, type Topology } from './topology.ts';
import { faceNormal, type Triangles } from './triangles.ts';

export type Winding = 'ccw' | 'cw';

/** Specks of a scan may be wound either way; up to this share of the area they are ignored. */
const SPECKS = 1e-3;

/** Whether every edge is run along as often one way as the other. */
function isBalanced(indices: Uint32Array, places: Uint32Array | undefined): boolean {
  let hash = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const a = scramble(places ? places[indices[i]] : indices[i]);
    const b = scramble(places ? places[indices[i + 1]] : indices[i + 1]);
    const c = scramble(places ? places[indices[i + 2]] : indices[i + 2]);
    const turns = Math.imul(a, (b >>> 7) - (c >>> 7)) + Math.imul(b, (c >>> 7) - (a >>> 7));
    hash = (hash + turns + Math.imul(c, (a >>> 7) - (b >>> 7))) | 0;
  }
  return hash === 0;
}

/** For each place, the least one that faces join it to. */
function findShells(indices: Uint32Array, { places, placeCount }: Topology): Uint32Array {
  const shells = new Uint32Array(placeCount);
  for (let place = 0; place < placeCount; place++) shells[place] = place;
  const rootOf = (corner: number): number => {
    let place = places ? places[indices[corner]] : indices[corner];
    while (shells[place] !== place) place = shells[place] = shells[shells[place]];
    return place;
  };
  for (let i = 0; i < indices.length; i += 3) {
    const a = rootOf(i);
    const b = rootOf(i + 1);
    const c = rootOf(i + 2);
    shells[a] = shells[b] = shells[c] = Math.min(a, b, c);
  }
  for (let place = 0; place < placeCount; place++) shells[place] = shells[shells[place]];
  return shells;
}

/** How the faces of a mesh of closed shells run as seen from outside, if all shells agree. */
export function outsideWinding(mesh: Triangles, topology: Topology): Winding | undefined {
  const { positions: p, indices } = mesh;
  const { places } = topology;
  if (!isBalanced(indices, places)) return undefined;
  const shells = findShells(indices, topology);
  const volumes = new Float64Array(shells.length);
  const areas = new Float64Array(shells.length);
  const n = new Float64Array(3);
  for (let face = 0; 3 * face < indices.length; face++) {
    const v = indices[3 * face];
    const shell = shells[places ? places[v] : v];
    faceNormal(mesh, face, n);
    volumes[shell] +=
      (p[3 * v] - p[0]) * n[0] + (p[3 * v + 1] - p[1]) * n[1] + (p[3 * v + 2] - p[2]) * n[2];
    areas[shell] += Math.sqrt(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]);
  }
  const total = [0, 0];
  for (let shell = 0; shell < shells.length; shell++) total[+(volumes[shell] < 0)] += areas[shell];
  if (total[1] <= SPECKS * total[0]) return 'ccw';
  return total[0] <= SPECKS * total[1] ? 'cw' : undefined;
}
