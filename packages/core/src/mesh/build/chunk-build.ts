import type { MeshData } from '@facetry/formats';
import { creaseNormals } from './crease-normals.ts';
import type { Layout } from './mesh-index.ts';
import { fileNormals } from './normal-table.ts';
import { outsideWinding, type Winding } from './orientation.ts';
import { PatchMaker, type PatchOptions } from './patch-maker.ts';
import { asFloats, gatherRows, identifyFaces, type Patch } from './patch.ts';
import { chunksOf, LEVELS_FROM, type Region } from './regions.ts';
import { findTopology, type Topology } from './topology.ts';
import { boxOf, partOf, type Box } from './triangles.ts';

export interface BuildOptions extends Pick<PatchOptions, 'plainColor' | 'extras'> {
  /** In degrees. */
  creaseAngle: number;
  /** Whether the file's normals, if it has any, are used. */
  fileNormals: boolean;
  /** A byte a part, not 0 to leave it out. For materials whose shaders cannot hide it. */
  omitted?: Uint8Array;
}

export interface Chunk {
  /** To draw: every face names itself. */
  piece: Patch;
  /** To simplify: the same faces on fewer vertices. */
  patch?: Patch;
  box: Box;
}

export interface BuildResult extends Pick<Topology, 'openings'> {
  chunkOfFace: Uint16Array;
}

/** Turns a mesh into what is drawn, a chunk at a time, so that uploads overlap the work. */
export class ChunkBuild {
  readonly #mesh: MeshData;
  readonly #omitted?: Uint8Array;
  readonly #topology: Topology;
  readonly #faces: Uint32Array;
  readonly #chunks: Region[];
  readonly #maker: PatchMaker;
  readonly #chunkOfFace: Uint16Array;
  readonly #spans: Uint32Array;

  /** `faces` are in slot order. */
  constructor(mesh: MeshData, faces: Uint32Array, { roots, shift }: Layout, options: BuildOptions) {
    const topology = (this.#topology = findTopology(mesh));
    const normals =
      options.fileNormals && mesh.normals
        ? fileNormals(mesh, mesh.normals)
        : creaseNormals(mesh, topology, (options.creaseAngle * Math.PI) / 180);
    this.#mesh = mesh;
    this.#omitted = options.omitted;
    this.#faces = faces;
    this.#chunks = roots.flatMap(chunksOf);
    this.#maker = new PatchMaker(mesh, { ...options, normals, shift });
    this.#chunkOfFace = new Uint16Array(faces.length);
    this.#spans = new Uint32Array(topology.placeCount).fill(0xffff);
    this.#findSpans();
  }

  chunk(number: number): Chunk {
    const faces = this.#facesOf(this.#chunks[number]);
    const { sources, ...patch } = this.#maker.make(faces);
    const box = boxOf(asFloats(patch.attributes.position));
    const piece = identifyFaces(patch, faces);
    if (this.#faces.length < LEVELS_FROM) return { piece, box };
    const { places } = this.#topology;
    patch.attributes.chunkSpan = gatherRows(
      this.#spans,
      1,
      places ? gatherRows(places, 1, sources) : sources,
    );
    return { piece, box, patch };
  }

  finish(): BuildResult {
    return { chunkOfFace: this.#chunkOfFace, openings: this.#topology.openings };
  }

  outside(): Winding | undefined {
    return outsideWinding(this.#mesh, this.#topology);
  }

  #facesOf({ start, end }: Region): Uint32Array {
    const faces = this.#faces.subarray(start, end);
    const [omitted, parts] = [this.#omitted, this.#mesh.parts];
    return omitted && parts ? faces.filter((face) => !omitted[partOf(parts, face)]) : faces;
  }

  #findSpans(): void {
    const { indices } = this.#mesh;
    const { places } = this.#topology;
    const [faces, chunkOfFace] = [this.#faces, this.#chunkOfFace];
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
