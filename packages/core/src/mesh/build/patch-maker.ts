import type { MeshData, Vec3 } from '@facetry/formats';
import { elementColor, hasElementColors } from './element-colors.ts';
import type { NormalTable } from './normal-table.ts';
import { asFloats, asWords, gatherRows, packIndices, type Patch } from './patch.ts';
import { partOf } from './triangles.ts';

export interface PatchOptions {
  /** Without them, the patch gets none. */
  normals?: NormalTable;
  /** Taken off every position. */
  shift: Vec3;
  /** The colour of faces whose material has none. */
  plainColor: Vec3;
  /** Further attributes of the caller's geometry. */
  extras?: Record<string, Float32Array>;
}

/** Cuts patches out of a mesh. Corners share a vertex if they agree in normal, part and colour. */
export class PatchMaker {
  readonly #mesh: MeshData;
  readonly #options: PatchOptions;
  /** For each of the file's vertices, its latest vertex in the patch at hand, plus one. */
  readonly #latest: Uint32Array;
  #scratch = new Uint32Array();

  constructor(mesh: MeshData, options: PatchOptions) {
    this.#mesh = mesh;
    this.#options = options;
    this.#latest = new Uint32Array(mesh.positions.length / 3);
  }

  /** With `standIns`, each vertex gives way to the one named there. */
  make(faces: Uint32Array, standIns?: Uint32Array): Patch & { sources: Uint32Array } {
    const { indices: given, parts, faceColors, faceMaterials } = this.#mesh;
    const { ofCorner, ofVertex, rows } = this.#options.normals ?? {};
    const most = 3 * faces.length;
    if (this.#scratch.length < 7 * most) this.#scratch = new Uint32Array(7 * most);
    const [indices, sources, normalRows, owners, partIndex, paints, earlier] = Array.from(
      { length: 7 },
      (_, i) => this.#scratch.subarray(i * most, (i + 1) * most),
    );
    const latest = this.#latest;
    const parted = !!parts && parts.length > 1;
    let count = 0;
    for (let i = 0; i < faces.length; i++) {
      const face = faces[i];
      const part = parted ? partOf(parts, face) : 0;
      let paint = faceMaterials ? faceMaterials[face] : 0;
      if (faceColors) {
        paint =
          faceColors[3 * face] | (faceColors[3 * face + 1] << 8) | (faceColors[3 * face + 2] << 16);
      }
      for (let k = 0; k < 3; k++) {
        const source = standIns ? standIns[given[3 * face + k]] : given[3 * face + k];
        const row = (ofCorner && ofCorner[3 * face + k]) || (ofVertex ? ofVertex[source] : source);
        let v = latest[source] - 1;
        // The search is cut short, or the hub of a fan of many colours would cost their square.
        for (let tries = 8; v >= 0; v = --tries ? earlier[v] - 1 : -1) {
          if (normalRows[v] === row && partIndex[v] === part && paints[v] === paint) break;
        }
        if (v < 0) {
          v = count++;
          earlier[v] = latest[source];
          latest[source] = count;
          sources[v] = source;
          normalRows[v] = row;
          owners[v] = face;
          partIndex[v] = part;
          paints[v] = paint;
        }
        indices[3 * i + k] = v;
      }
    }
    for (let v = 0; v < count; v++) latest[sources[v]] = 0;
    const used = sources.subarray(0, count);
    const attributes = this.#fileAttributes(used, owners);
    if (rows) attributes.normal = gatherRows(asWords(rows), 2, normalRows.subarray(0, count));
    attributes.faceIndex = owners.slice(0, count);
    if (parted) attributes.partIndex = partIndex.slice(0, count);
    return { attributes, indices: packIndices(indices, count), vertexCount: count, sources: used };
  }

  #fileAttributes(sources: Uint32Array, owners: Uint32Array): Patch['attributes'] {
    const mesh = this.#mesh;
    const { shift, plainColor, extras } = this.#options;
    const attributes: Patch['attributes'] = {};
    const floats = { ...extras, position: mesh.positions, uv: mesh.uvs };
    for (const [name, values] of Object.entries(floats)) {
      if (!values) continue;
      attributes[name] = gatherRows(asWords(values), values.length / this.#latest.length, sources);
    }
    if (shift.some(Boolean)) {
      const positions = asFloats(attributes.position);
      for (let i = 0; i < positions.length; i++) positions[i] -= shift[i % 3];
    }
    if (Object.keys(mesh.vertexValues ?? {}).length > 0) attributes.vertexIndex = sources.slice();
    if (hasElementColors(mesh)) {
      const colors = new Uint16Array(4 * sources.length).fill(0xffff);
      const color = new Float64Array(3);
      for (let v = 0; v < sources.length; v++) {
        elementColor(mesh, owners[v], sources[v], plainColor, color);
        for (let k = 0; k < 3; k++) colors[4 * v + k] = 0xffff * Math.min(color[k], 1) + 0.5;
      }
      attributes.color = asWords(colors);
    }
    return attributes;
  }
}
