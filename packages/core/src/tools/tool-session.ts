import { edgeRings, weldIndices } from '@facetry/formats/analysis/adjacency.ts';
import { analyzeMesh, type MeshAnalysis } from '@facetry/formats/analysis/analyze-mesh.ts';
import { ArrayInbox, type SlicedArray } from '../atoms/sliced-arrays.ts';
import { IndexSetBuilder } from '../selection/index-set-builder.ts';
import { IndexSet, type Block } from '../selection/index-set.ts';
import { move } from '../workers/move.ts';
import { areaByBlock } from './area.ts';
import { moleculesOf, partsOf } from './groups/connected.ts';
import { floodFaces, type Surface } from './groups/flood-faces.ts';
import { bondedAtoms, touchingFaces } from './groups/neighbours.ts';
import { rowsLike, runsAround } from './groups/same-values.ts';
import type { HeldModel } from './held-model.ts';
import { ClusterTree } from './region/cluster-tree.ts';
import type { Projection } from '../raster/lens.ts';
import { PixelRegion, type Region } from './region/pixel-region.ts';
import { RegionSearch, type Drawn } from './region/region-search.ts';
import { selectThrough } from './region/select-through.ts';
import { selectVisible } from './region/select-visible.ts';
import { shownElements } from './region/shown-elements.ts';
import { Spheres } from '../raster/spheres.ts';
import { Triangles } from './region/triangles.ts';
import { writeMarks, type WriteJob } from './write-marks.ts';

export interface RegionJob {
  region: Region;
  width: number;
  height: number;
  projection: Projection;
  through: boolean;
  /** As `Triangles.cull`. */
  cull: number;
  /** Whether the held depth of the scene applies. */
  covered: boolean;
}

type Blocks = readonly Block[];
type Welded = ReturnType<typeof weldIndices>;

/** What is worked out from the geometry, each when it is first needed. */
interface Made {
  index?: Pick<Drawn, 'shapes' | 'tree'>;
  welded?: Welded;
  rings?: Int32Array;
  /** For each element, the lowest of its connected part or molecule. */
  bodies?: Uint32Array;
}

function rowsOf(blocks: Blocks): Uint32Array {
  return IndexSet.fromBlocks(blocks).toArray();
}

/** One model in the tool worker. Sets come and go as the blocks of an `IndexSet`. */
export class ToolSession {
  readonly #inbox = new ArrayInbox();
  readonly #held = {} as HeldModel;
  #made: Made = {};

  receive(array: SlicedArray, offset: number, bytes: Uint8Array): void {
    this.#inbox.receive(array, offset, bytes);
  }

  /** Its large arrays have come ahead, through `receive`. */
  hold(part: Partial<HeldModel>): void {
    Object.assign(this.#held, this.#inbox.assemble(part));
    if (part.geometry) this.#made = {};
    if (part.bonds) this.#made.bodies = undefined;
  }

  /** Builds ahead what the first stroke would have to wait for. */
  warm(what: 'regions' | 'fill' | 'part'): void {
    if (what === 'regions') this.#drawn();
    else if (what === 'fill') this.#surface();
    else this.#bodies();
  }

  region({ region, width, height, projection, through, cull, covered }: RegionJob): Blocks {
    const pixels = new PixelRegion(region, width, height);
    if (pixels.empty) return [];
    const search = new RegionSearch(this.#drawn(), pixels, projection);
    const { shapes } = search.drawn;
    if (shapes instanceof Triangles) shapes.cull = through ? 0 : cull;
    if (through) selectThrough(search);
    else selectVisible(search, projection, covered ? this.#held.scene : undefined);
    return move(search.taken.blocks);
  }

  shown(): Blocks {
    return move(shownElements(this.#drawn()).blocks);
  }

  flood(seeds: Blocks, angle: number, barred: Blocks): Blocks {
    const bar = new IndexSetBuilder([...barred]);
    return move(floodFaces(this.#surface(), rowsOf(seeds), angle, bar).blocks);
  }

  /** By the held groups: the runs that the seeds lie in, or all rows with their values. */
  group(seeds: Blocks, by: 'runs' | 'values'): Blocks {
    const columns = Object.values(this.#held.groups);
    const rows = rowsOf(seeds);
    return move((by === 'runs' ? runsAround(columns, rows) : rowsLike(columns[0], rows)).blocks);
  }

  /** The faces that edges join to a seed, or the atoms that bonds do. */
  connected(seeds: Blocks): Blocks {
    return move(rowsLike(this.#bodies(), rowsOf(seeds)).blocks);
  }

  neighbours(seeds: Blocks): Blocks {
    if ('radii' in this.#held.geometry) {
      return move(bondedAtoms(this.#held.bonds.pairs, new IndexSetBuilder([...seeds])).blocks);
    }
    const { corners, count } = this.#welded();
    return move(touchingFaces(corners, count, rowsOf(seeds)).blocks);
  }

  areas(faces: Blocks): number[] {
    return areaByBlock(this.#mesh(), faces);
  }

  analyze(): MeshAnalysis {
    return move(analyzeMesh(this.#mesh()));
  }

  write(job: WriteJob): Blob {
    return writeMarks({ ...this.#held.geometry, ...this.#held.extras }, job);
  }

  #mesh(): Extract<HeldModel['geometry'], { indices: unknown }> {
    const { geometry } = this.#held;
    if ('indices' in geometry) return geometry;
    throw new Error('This needs a mesh, and the model holds atoms or points.');
  }

  #drawn(): Drawn {
    const { geometry, hidden, placement } = this.#held;
    if (!this.#made.index) {
      const shapes =
        'indices' in geometry
          ? new Triangles(geometry.positions, geometry.indices)
          : new Spheres(geometry.positions, geometry.radii);
      this.#made.index = { shapes, tree: new ClusterTree(shapes) };
    }
    return { ...this.#made.index, ...placement, hidden: new IndexSetBuilder([...hidden]) };
  }

  #welded(): Welded {
    const { positions, indices } = this.#mesh();
    return (this.#made.welded ??= weldIndices(positions, indices));
  }

  #surface(): Surface {
    const { corners, count } = this.#welded();
    const rings = (this.#made.rings ??= edgeRings(corners, count));
    return { ...this.#mesh(), corners, rings };
  }

  #bodies(): Uint32Array {
    const { bonds, geometry } = this.#held;
    return (this.#made.bodies ??=
      'indices' in geometry
        ? partsOf(this.#surface().rings)
        : moleculesOf(bonds.pairs, geometry.positions.length / 3));
  }
}
