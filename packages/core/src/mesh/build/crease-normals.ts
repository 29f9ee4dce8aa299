import { writeNormal, type NormalTable } from './normal-table.ts';
import type { Topology } from './topology.ts';
import { boxOf, faceNormal, longestSide, type Triangles } from './triangles.ts';

/** `Math.atan2` for a sine of 0 or more, to 1e-4 and several times faster. */
function angleOf(sine: number, cosine: number): number {
  const size = Math.abs(cosine);
  const t = (sine - size) / (sine + size);
  const s = t * t;
  const fromRight = Math.PI / 4 - t * (0.999214 - s * (0.321175 - s * (0.146264 - s * 0.038987)));
  return Math.PI / 2 - Math.sign(cosine) * fromRight;
}

/** The angle at vertex `a` of a triangle with twice the area `span`. */
function angleAt(p: Float32Array, a: number, b: number, c: number, span: number): number {
  const x = (p[3 * b] - p[3 * a]) * (p[3 * c] - p[3 * a]);
  const y = (p[3 * b + 1] - p[3 * a + 1]) * (p[3 * c + 1] - p[3 * a + 1]);
  const z = (p[3 * b + 2] - p[3 * a + 2]) * (p[3 * c + 2] - p[3 * a + 2]);
  return angleOf(span, x + y + z);
}

function lengthOf(n: Float64Array): number {
  return Math.sqrt(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]);
}

/** Sums, at each place, the normals of the faces round it, weighted by area and angle. */
export function smoothRows(
  mesh: Triangles,
  { places, placeCount }: Omit<Topology, 'openings'>,
): Int16Array {
  const { positions, indices } = mesh;
  const sums = new Float32Array(3 * placeCount);
  // Keeps the areas of a mesh of any size within the range of 32 bits.
  const scale = longestSide(boxOf(positions)) ** -2;
  const n = new Float64Array(3);
  const add = (vertex: number, weight: number): void => {
    const at = 3 * (places ? places[vertex] : vertex);
    sums[at] += weight * n[0];
    sums[at + 1] += weight * n[1];
    sums[at + 2] += weight * n[2];
  };
  for (let face = 0; 3 * face < indices.length; face++) {
    faceNormal(mesh, face, n);
    const span = lengthOf(n);
    if (span === 0) continue;
    const a = indices[3 * face];
    const b = indices[3 * face + 1];
    const c = indices[3 * face + 2];
    const atA = angleAt(positions, a, b, c, span);
    const atB = angleAt(positions, b, c, a, span);
    add(a, scale * atA);
    add(b, scale * atB);
    add(c, scale * (Math.PI - atA - atB));
  }
  const rows = new Int16Array(4 * placeCount);
  for (let v = 0; v < placeCount; v++) {
    if (!writeNormal(rows, v, sums[3 * v], sums[3 * v + 1], sums[3 * v + 2]))
      rows[4 * v + 2] = 0x7fff;
  }
  return rows;
}

/**
 * Where every face is within half the angle of the smooth normal, no two are a crease apart. For
 * each other place this returns a list of its corners: each link is a corner plus one.
 */
function listSuspects(
  mesh: Triangles,
  table: NormalTable,
  count: number,
  angle: number,
): { heads: Uint32Array; corners: number } {
  const { indices } = mesh;
  const { rows, ofVertex: places, ofCorner: links } = table;
  const suspect = new Uint8Array(count);
  const least = 32_767 * Math.cos(angle / 2);
  const n = new Float64Array(3);
  for (let face = 0; 3 * face < indices.length; face++) {
    faceNormal(mesh, face, n);
    const limit = least * lengthOf(n);
    for (let corner = 3 * face; corner < 3 * face + 3; corner++) {
      const v = places ? places[indices[corner]] : indices[corner];
      if (rows[4 * v] * n[0] + rows[4 * v + 1] * n[1] + rows[4 * v + 2] * n[2] < limit)
        suspect[v] = 1;
    }
  }
  const heads = new Uint32Array(count);
  let corners = 0;
  for (let corner = 0; corner < indices.length; corner++) {
    const v = places ? places[indices[corner]] : indices[corner];
    if (!suspect[v]) continue;
    links[corner] = heads[v];
    heads[v] = corner + 1;
    corners++;
  }
  return { heads, corners };
}

/** Gives each run of faces round a suspect place that no crease divides a normal of its own. */
function splitFans(mesh: Triangles, table: NormalTable, heads: Uint32Array, angle: number): void {
  const { positions, indices } = mesh;
  const { rows, ofVertex: places, ofCorner } = table;
  const least = Math.cos(angle) - 1e-12;
  const n = new Float64Array(3);
  // For the fan at hand: which of its faces has an edge going out to a place.
  const leavesTo = new Uint32Array(heads.length);
  const [corners, ahead, behind, group]: number[][] = [[], [], [], []];
  const [units, sums]: number[][] = [[], []];
  const rootOf = (i: number): number => {
    while (group[i] !== i) i = group[i] = group[group[i]];
    return i;
  };
  for (let place = 0, row = heads.length; place < heads.length; place++) {
    let size = 0;
    for (let link = heads[place]; link !== 0;) {
      const corner = link - 1;
      link = ofCorner[corner];
      ofCorner[corner] = 0;
      const face = (corner / 3) | 0;
      faceNormal(mesh, face, n);
      const span = lengthOf(n);
      if (span === 0) continue;
      const b = indices[3 * face + ((corner + 1) % 3)];
      const c = indices[3 * face + ((corner + 2) % 3)];
      const weight = angleAt(positions, indices[corner], b, c, span);
      for (let k = 0; k < 3; k++) {
        units[3 * size + k] = n[k] / span;
        sums[3 * size + k] = n[k] * weight;
      }
      ahead[size] = places ? places[b] : b;
      behind[size] = places ? places[c] : c;
      leavesTo[ahead[size]] = group[size] = size;
      corners[size++] = corner;
    }
    let groups = size;
    for (let i = 0; i < size; i++) {
      const j = leavesTo[behind[i]];
      if (j >= size || ahead[j] !== behind[i]) continue;
      let cosine = 0;
      for (let k = 0; k < 3; k++) cosine += units[3 * i + k] * units[3 * j + k];
      const from = rootOf(i);
      const to = rootOf(j);
      if (cosine < least || from === to) continue;
      group[from] = to;
      groups--;
      for (let k = 0; k < 3; k++) sums[3 * to + k] += sums[3 * from + k];
    }
    for (let i = 0; groups > 1 && i < size; i++) {
      const root = rootOf(i);
      if (ofCorner[corners[root]] === 0) {
        writeNormal(rows, row, sums[3 * root], sums[3 * root + 1], sums[3 * root + 2]);
        ofCorner[corners[root]] = row++;
      }
      ofCorner[corners[i]] = ofCorner[corners[root]];
    }
  }
}

/** Normals that are smooth across every edge up to `angle`, in radians, and break at sharper ones. */
export function creaseNormals(mesh: Triangles, topology: Topology, angle: number): NormalTable {
  const { places, placeCount } = topology;
  const smooth = smoothRows(mesh, topology);
  const table = { rows: smooth, ofVertex: places, ofCorner: new Uint32Array(mesh.indices.length) };
  const { heads, corners } = listSuspects(mesh, table, placeCount, angle);
  if (corners === 0) return table;
  table.rows = new Int16Array(4 * (placeCount + corners));
  table.rows.set(smooth);
  splitFans(mesh, table, heads, angle);
  return table;
}
