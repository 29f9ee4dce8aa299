import type { MeshData, Vec3 } from '@facetry/formats';
import { findBatches } from './batches.ts';
import { creaseNormals } from './crease-normals.ts';
import { clusterVertices, DRAFT_FROM, LEVELS_FROM, survivors } from './draft.ts';
import { groupFaces, sortFaces } from './face-order.ts';
import { buildFaceTree, type FaceTree } from './face-tree.ts';
import { fileNormals } from './normal-table.ts';
import { PatchMaker, type PatchOptions } from './patch-maker.ts';
import { asFloats, gatherRows, identifyFaces, type Patch } from './patch.ts';
import { planRegions, type Region } from './regions.ts';
import { findTopology } from './topology.ts';
import { boxOf, longestSide, partOf, type Box } from './triangles.ts';

export interface BuildOptions extends Pick<PatchOptions, 'plainColor' | 'extras'> {
  /** In degrees. */
  creaseAngle: number;
  /** Whether the file's normals, if it has any, are used. */
  fileNormals: boolean;
  /** A byte a part, not 0 to leave it out. For materials whose shaders cannot hide it. */
  omitted?: Uint8Array;
}

export interface Layout {
  box: Box;
  /** What was taken off the positions that are drawn. */
  shift: Vec3;
  roots: Region[];
  /** Each batch's place in the mesh's materials. */
  materials: number[];
  /** See `Topology`. */
  openings: Int32Array;
}

export interface Chunk {
  /** To draw: every face names itself. */
  piece: Patch;
  /** To simplify: the same faces on fewer vertices. */
  patch?: Patch;
  box: Box;
}

export interface BuildResult {
  tree: FaceTree;
  chunkOfFace: Uint16Array;
  /** A rough stand-in for each root, to draw until there are levels. */
  drafts: Patch[];
}

/** A float32 matrix cannot take a large offset away precisely, so a far mesh is moved beforehand. */
function shiftOf(box: Box): Vec3 {
  return [0, 1, 2].map((k) => {
    const middle = Math.fround((box[k] + box[k + 3]) / 2);
    return Math.abs(middle) > 16 * longestSide(box) ? middle : 0;
  }) as Vec3;
}

/** Turns a mesh into what is drawn and picked, a chunk at a time, so that uploads overlap the work. */
export class MeshBuild {
  readonly layout: Layout;
  readonly #mesh: MeshData;
  readonly #omitted?: Uint8Array;
  readonly #places?: Uint32Array;
  readonly #faces: Uint32Array;
  readonly #chunks: Region[];
  readonly #maker: PatchMaker;
  readonly #chunkOfFace: Uint16Array;
  readonly #spans: Uint32Array;

  constructor(mesh: MeshData, options: BuildOptions) {
    const box = boxOf(mesh.positions);
    const order = sortFaces(mesh, box);
    const { leaders, batchOf } = findBatches(mesh);
    const { roots, chunks } = planRegions(order.keys, groupFaces(order, leaders.length, batchOf));
    const topology = findTopology(mesh);
    const normals =
      options.fileNormals && mesh.normals
        ? fileNormals(mesh, mesh.normals)
        : creaseNormals(mesh, topology, (options.creaseAngle * Math.PI) / 180);
    const shift = shiftOf(box);
    this.layout = { box, shift, roots, materials: leaders, openings: topology.openings };
    this.#mesh = mesh;
    this.#omitted = options.omitted;
    this.#places = topology.places;
    this.#faces = order.faces;
    this.#chunks = chunks;
    this.#maker = new PatchMaker(mesh, { ...options, normals, shift });
    this.#chunkOfFace = new Uint16Array(order.faces.length);
    this.#spans = new Uint32Array(topology.placeCount).fill(0xffff);
    this.#findSpans();
  }

  chunk(number: number): Chunk {
    const faces = this.#facesOf(this.#chunks[number]);
    const { sources, ...patch } = this.#maker.make(faces);
    const chunk = {
      piece: identifyFaces(patch, faces),
      box: boxOf(asFloats(patch.attributes.position)),
    };
    if (this.#faces.length < LEVELS_FROM) return chunk;
    const places = this.#places ? gatherRows(this.#places, 1, sources) : sources;
    patch.attributes.chunkSpan = gatherRows(this.#spans, 1, places);
    return { ...chunk, patch };
  }

  finish(): BuildResult {
    const tree = buildFaceTree(this.#mesh, this.#faces);
    return { tree, chunkOfFace: this.#chunkOfFace, drafts: this.#drafts() };
  }

  #drafts(): Patch[] {
    if (this.#faces.length <= DRAFT_FROM) return [];
    const standIns = clusterVertices(this.#mesh.positions, this.layout.box);
    const kept = this.layout.roots.map((root) =>
      survivors(this.#mesh, this.#facesOf(root), standIns),
    );
    // Loose triangles all vanish, and long ones all stay.
    const count = kept.reduce((sum, faces) => sum + faces.length, 0);
    if (count < 1000 || count > Math.min(this.#faces.length / 2, 4 * DRAFT_FROM)) return [];
    return kept.map((faces) => {
      const { sources: _sources, ...patch } = this.#maker.make(faces, standIns);
      return patch;
    });
  }

  #facesOf({ start, end }: Region): Uint32Array {
    const faces = this.#faces.subarray(start, end);
    const [omitted, parts] = [this.#omitted, this.#mesh.parts];
    return omitted && parts ? faces.filter((face) => !omitted[partOf(parts, face)]) : faces;
  }

  #findSpans(): void {
    const { indices } = this.#mesh;
    const [faces, places, chunkOfFace] = [this.#faces, this.#places, this.#chunkOfFace];
    const spans = new Uint16Array(this.#spans.buffer);
    for (const { start, end, first } of this.#chunks) {
      for (let slot = start; slot < end; slot++) chunkOfFace[faces[slot]] = first;
    }
    for (let face = 0; face < faces.length; face++) {
      const chunk = chunkOfFace[face];
      for (let corner = 3 * face; corner < 3 * face + 3; corner++) {
        const at = 2 * (places ? places[indices[corner]] : indices[corner]);
        if (chunk < spans[at]) spans[at] = chunk;
        if (chunk > spans[at + 1]) spans[at + 1] = chunk;
      }
    }
  }
}
