import { Box3, Vector3 } from 'three';
import type { BuildResult, Chunk } from '../build/chunk-build.ts';
import type { Layout } from '../build/mesh-index.ts';
import type { Winding } from '../build/orientation.ts';
import type { Patch } from '../build/patch.ts';
import type { Region } from '../build/regions.ts';
import { MarkedChunks } from './marked-chunks.ts';
import { createPiece, forgetOnUpload, type Piece } from './piece.ts';

/** Above this many faces the page keeps no copy of what it uploaded, and a lost context costs a new build. */
const KEEP_UP_TO = 500_000;

export interface DetailNode extends Omit<Region, 'children'> {
  /** In the coordinates that are drawn. */
  box: Box3;
  children: DetailNode[];
  /** From fine to coarse. Each can take the place of everything below the node. */
  levels: Piece[];
  /** A chunk's true faces. */
  piece?: Piece;
  /** The same, until the simplifier takes them. */
  patch?: Patch;
}

/** Everything that can be drawn of one build of a mesh. */
export class DetailTree {
  readonly faceCount: number;
  readonly roots: DetailNode[];
  readonly chunks: DetailNode[] = [];
  marked = new MarkedChunks(new Uint16Array(), 0);
  built?: BuildResult;
  /** See `outsideWinding`. It comes a little after the faces. */
  outside?: Winding;
  /** Whether the simplifier has finished. */
  hasLevels = false;
  /** The renderer's `properties`, which it replaces along with its context. */
  uploadedTo?: object;
  readonly #nodes: DetailNode[] = [];
  readonly #life = new AbortController();
  /** Aborts when it is disposed. */
  readonly signal = this.#life.signal;

  constructor(layout: Layout) {
    const nodeOf = (region: Region): DetailNode => {
      const node = {
        ...region,
        children: region.children.map(nodeOf),
        box: new Box3(),
        levels: [],
      };
      if (node.children.length === 0) this.chunks.push(node);
      this.#nodes.push(node);
      return node;
    };
    this.roots = layout.roots.map(nodeOf);
    this.faceCount = this.roots.at(-1)!.end;
  }

  get #forgets(): boolean {
    return this.faceCount > KEEP_UP_TO;
  }

  /** Whether it can no longer be drawn by a renderer with these `properties`. */
  isLost(properties: object): boolean {
    return this.#forgets && this.uploadedTo !== properties;
  }

  setChunk(number: number, { piece, patch, box }: Chunk): Piece {
    const node = this.chunks[number];
    node.box.set(new Vector3().fromArray(box), new Vector3().fromArray(box, 3));
    node.patch = patch;
    node.piece = createPiece(piece, node.batch, node.box);
    if (this.#forgets) forgetOnUpload(node.piece);
    return node.piece;
  }

  finish(built: BuildResult): void {
    for (const { box, children } of this.#nodes) for (const child of children) box.union(child.box);
    this.built = built;
    this.marked = new MarkedChunks(built.chunkOfFace, this.chunks.length);
  }

  dispose(): void {
    this.#life.abort();
    for (const { piece, levels } of this.#nodes) {
      for (const each of [piece, ...levels]) each?.geometry.dispose();
    }
  }
}
