import { clipPolygon } from './clip-polygon.ts';
import { keeps, type Lens } from '../../raster/lens.ts';
import { Shapes } from '../../raster/shapes.ts';

/** A sliver is probed along its length, at about this many pixels from one point to the next. */
const PROBE_SPACING = 2;
const MOST_PROBES = 1024;
/** The cosine between a face's normal and the line of sight, below which rounding decides it. */
const EDGE_ON = 1e-4;

/**
 * Faces, tested in homogeneous coordinates so that those behind the eye need no clipping (Olano and
 * Greer, "Triangle Scan Conversion using 2D Homogeneous Coordinates", 1997).
 */
export class Triangles extends Shapes {
  readonly count: number;
  /** 1 leaves out the faces that run clockwise on screen, -1 the others, and 0 none. */
  cull = 0;
  readonly #positions: Float32Array;
  readonly #indices: Uint32Array;
  /** For each corner: x, y, w and z. */
  readonly #corners = new Float64Array(12);
  /** For each corner: a, b and c of the edge that faces it; a·x + b·y + c ≥ 0 inside. */
  readonly #edges = new Float64Array(9);
  #lens!: Lens;
  #cut = false;
  #element = 0;
  #edgesReady = false;

  constructor(positions: Float32Array, indices: Uint32Array) {
    super();
    this.count = indices.length / 3;
    this.#positions = positions;
    this.#indices = indices;
  }

  enclose(element: number, box: Float64Array): void {
    const positions = this.#positions;
    const a = 3 * this.#indices[3 * element];
    const b = 3 * this.#indices[3 * element + 1];
    const c = 3 * this.#indices[3 * element + 2];
    for (let k = 0; k < 3; k++) {
      const p = positions[a + k];
      const q = positions[b + k];
      const r = positions[c + k];
      if (p < box[k]) box[k] = p;
      if (q < box[k]) box[k] = q;
      if (r < box[k]) box[k] = r;
      if (p > box[k + 3]) box[k + 3] = p;
      if (q > box[k + 3]) box[k + 3] = q;
      if (r > box[k + 3]) box[k + 3] = r;
    }
  }

  locate(element: number, point: Float64Array): void {
    const at = 3 * this.#indices[3 * element];
    for (let k = 0; k < 3; k++) point[k] = this.#positions[at + k];
  }

  survives(element: number, planes: Float64Array): boolean {
    const positions = this.#positions;
    const corners = this.#indices.subarray(3 * element, 3 * element + 3);
    const kept = (vertex: number): boolean =>
      keeps(planes, positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    if (corners.some(kept)) return true;
    if (planes.length === 4) return false;
    const polygon = Array.from(corners, (it) => [...positions.subarray(3 * it, 3 * it + 3)]);
    return clipPolygon(polygon, planes).length > 0;
  }

  look(lens: Lens, cut: boolean): void {
    this.#lens = lens;
    this.#cut = cut;
  }

  project(element: number): boolean {
    const { rows, projection } = this.#lens;
    const positions = this.#positions;
    const corners = this.#corners;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    let minZ = Infinity;
    let behind = 0;
    for (let k = 0; k < 3; k++) {
      const at = 3 * this.#indices[3 * element + k];
      const px = positions[at];
      const py = positions[at + 1];
      const pz = positions[at + 2];
      const x = (corners[4 * k] = rows[0] * px + rows[1] * py + rows[2] * pz + rows[3]);
      const y = (corners[4 * k + 1] = rows[4] * px + rows[5] * py + rows[6] * pz + rows[7]);
      const z = (corners[4 * k + 3] = rows[12] * px + rows[13] * py + rows[14] * pz + rows[15]);
      const w = (corners[4 * k + 2] = projection.perspective ? z : 1);
      if (z < projection.near) behind++;
      const inverse = 1 / w;
      const sx = x * inverse;
      const sy = y * inverse;
      minZ = z < minZ ? z : minZ;
      minX = sx < minX ? sx : minX;
      maxX = sx > maxX ? sx : maxX;
      minY = sy < minY ? sy : minY;
      maxY = sy > maxY ? sy : maxY;
    }
    this.minX = behind ? -1e6 : minX;
    this.minY = behind ? -1e6 : minY;
    this.maxX = behind ? 1e6 : maxX;
    this.maxY = behind ? 1e6 : maxY;
    this.minZ = minZ;
    this.#element = element;
    this.#edgesReady = false;
    return behind < 3 && (this.cull === 0 || this.cull * this.#findEdges() <= 0);
  }

  depthAt(x: number, y: number): number {
    if (!this.#edgesReady) this.#findEdges();
    const edges = this.#edges;
    const a = edges[0] * x + edges[1] * y + edges[2];
    const b = edges[3] * x + edges[4] * y + edges[5];
    const c = edges[6] * x + edges[7] * y + edges[8];
    return a < 0 || b < 0 || c < 0 ? Infinity : this.#depthOf(a, b, c);
  }

  narrow(top: number, bottom: number, slack: number): void {
    let from = this.minX;
    let to = this.maxX;
    if (to - from > slack) {
      if (!this.#edgesReady) this.#findEdges();
      const edges = this.#edges;
      for (let e = 0; e < 9; e += 3) {
        const rest = Math.max(edges[e + 1] * top, edges[e + 1] * bottom) + edges[e + 2];
        if (edges[e] > 0) from = Math.max(from, -rest / edges[e] - 1e-6);
        else if (edges[e] < 0) to = Math.min(to, -rest / edges[e] + 1e-6);
        else if (rest < 0) to = -1e6;
      }
    }
    this.fromX = from;
    this.toX = to;
  }

  edgeOn(): boolean {
    const v = this.#corners;
    const toPixels = 1 / this.#lens.projection.pixelSize;
    const ux = v[4] - v[0];
    const uy = v[5] - v[1];
    const uz = (v[7] - v[3]) * toPixels;
    const wx = v[8] - v[0];
    const wy = v[9] - v[1];
    const wz = (v[11] - v[3]) * toPixels;
    const square = (uy * wz - uz * wy) ** 2 + (uz * wx - ux * wz) ** 2 + (ux * wy - uy * wx) ** 2;
    return this.#findEdges() ** 2 < (EDGE_ON * v[2]) ** 2 * square;
  }

  probeCount(): number {
    const length = Math.max(this.maxX - this.minX, this.maxY - this.minY);
    if (length < 2 * PROBE_SPACING) return 1;
    const corners = this.#corners;
    const doubleArea = Math.abs(this.#findEdges() / (corners[2] * corners[6] * corners[10]));
    return doubleArea > 2 * length ? 1 : Math.min(MOST_PROBES, Math.ceil(length / PROBE_SPACING));
  }

  probe(n: number, of: number): boolean {
    const corners = this.#corners;
    let a = 1;
    let b = 1;
    let c = 1;
    if (n > 0) {
      // From the middle of the shortest edge to the tip.
      const tip = this.#tip();
      const along = (2 * (n - 0.5)) / (of - 0.5 - n);
      a = tip === 0 ? along : 1;
      b = tip === 1 ? along : 1;
      c = tip === 2 ? along : 1;
    }
    const w = a * corners[2] + b * corners[6] + c * corners[10];
    this.probeX = (a * corners[0] + b * corners[4] + c * corners[8]) / w;
    this.probeY = (a * corners[1] + b * corners[5] + c * corners[9]) / w;
    this.probeZ = this.#depthOf(a, b, c);
    return this.probeZ < Infinity;
  }

  /** Of the point with these weights of the corners; Infinity where it is cut away. */
  #depthOf(a: number, b: number, c: number): number {
    const corners = this.#corners;
    const { projection, clipPlanes } = this.#lens;
    const share = 1 / (a + b + c);
    const z = (a * corners[3] + b * corners[7] + c * corners[11]) * share;
    if (!(z >= projection.near && z <= projection.far)) return Infinity;
    if (!this.#cut) return z;
    const at = this.#positions;
    const p = 3 * this.#indices[3 * this.#element];
    const q = 3 * this.#indices[3 * this.#element + 1];
    const r = 3 * this.#indices[3 * this.#element + 2];
    const kept = keeps(
      clipPlanes,
      (a * at[p] + b * at[q] + c * at[r]) * share,
      (a * at[p + 1] + b * at[q + 1] + c * at[r + 1]) * share,
      (a * at[p + 2] + b * at[q + 2] + c * at[r + 2]) * share,
    );
    return kept ? z : Infinity;
  }

  /** Returns the corners' determinant, which is positive if they run clockwise on screen. */
  #findEdges(): number {
    const v = this.#corners;
    const edges = this.#edges;
    const determinant =
      v[0] * (v[5] * v[10] - v[6] * v[9]) +
      v[1] * (v[6] * v[8] - v[4] * v[10]) +
      v[2] * (v[4] * v[9] - v[5] * v[8]);
    const sign = determinant < 0 ? -1 : 1;
    for (let e = 0, p = 4, q = 8; e < 9; e += 3, p = q, q = e === 3 ? 0 : 4) {
      edges[e] = sign * (v[p + 1] * v[q + 2] - v[p + 2] * v[q + 1]);
      edges[e + 1] = sign * (v[p + 2] * v[q] - v[p] * v[q + 2]);
      edges[e + 2] = sign * (v[p] * v[q + 1] - v[p + 1] * v[q]);
    }
    this.#edgesReady = true;
    return determinant;
  }

  /** The corner that faces the shortest edge on screen. */
  #tip(): number {
    const edges = this.#edges;
    const a = edges[0] ** 2 + edges[1] ** 2;
    const b = edges[3] ** 2 + edges[4] ** 2;
    const c = edges[6] ** 2 + edges[7] ** 2;
    return a <= b && a <= c ? 0 : b <= c ? 1 : 2;
  }
}
