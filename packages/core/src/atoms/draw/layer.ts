import {
  Box3,
  Matrix3,
  Matrix4,
  Vector3,
  type DataTexture,
  type IUniform,
  type Plane,
  type WebGLRenderer,
} from 'three';
import { MAX_CLIP_PLANES } from '../../shading/shading.glsl.ts';
import type { Shading } from '../../shading/shading.ts';
import type { Copies } from '../copies.ts';
import type { LayerData, LayerGeometry, LayerShape } from '../layer-data.ts';
import { LayerMesh, type DrawPath } from './layer-mesh.ts';
import type { Sight } from './layer-view.ts';
import { LONGEST_SIDE, MOST_TILED, ScreenTiles } from './screen-tiles.ts';
import type { TexelUploader } from './texel-texture.ts';

/** Past this many atoms, they may be small enough on screen to make moiré. */
export const MANY_ATOMS = 50_000;
const BOX_TRIANGLES = 12;

/** A layer on the GPU. The page keeps only what picking needs. */
export interface LoadedLayer {
  geometry: LayerGeometry;
  textures: { records: DataTexture; table: DataTexture; cells: DataTexture; extras?: DataTexture };
}

export async function loadLayer(data: LayerData, uploader: TexelUploader): Promise<LoadedLayer> {
  const { table, cells, ...geometry } = data;
  const extras = data.ends ?? data.radii;
  const textures = {
    table: await uploader.upload(table),
    cells: await uploader.upload(...cells.splice(0)),
    records: await uploader.upload(data.records),
    ...(extras && { extras: await uploader.upload(extras) }),
  };
  return { geometry, textures };
}

/** What all the layers of a model have in common. */
export interface LayerContext {
  readonly shading: Shading;
  readonly renderer: WebGLRenderer;
  readonly copies: Copies;
  /** In the coordinates of the atoms' `positions`. */
  readonly cuts: readonly Plane[];
  /** Whether the layers hold atoms that are not shown. */
  readonly masked: boolean;
}

/** Draws one grid of spheres, sticks or arrows, by any path. */
export class Layer {
  readonly shape: LayerShape;
  readonly offset = new Vector3();
  readonly uniforms = {
    records: { value: null as DataTexture | null },
    extras: { value: null as DataTexture | null },
    table: { value: null as DataTexture | null },
    cells: { value: null as DataTexture | null },
    radius: { value: 0 },
    gridSize: { value: new Vector3() },
    brickCounts: { value: new Vector3() },
    brickSize: { value: 0 },
    overhang: { value: 0 },
    cuts: { value: new Float32Array(4 * MAX_CLIP_PLANES) },
    cutCount: { value: 0 },
    cellVectors: { value: new Matrix3() },
    copies: { value: [1, 1, 1] },
    layerToShadow: { value: new Matrix4() },
  };

  readonly #context: LayerContext;
  readonly #shared: Record<string, IUniform>;
  readonly #meshes = new Map<DrawPath, LayerMesh>();
  readonly #tiles = new ScreenTiles();
  #loaded?: LoadedLayer;
  /** Whether tiles have given up on these spheres. */
  #tooDeep = false;

  constructor(shape: LayerShape, context: LayerContext, shared: Record<string, IUniform>) {
    this.shape = shape;
    this.#context = context;
    this.#shared = shared;
  }

  /** Absent while the layer is not in use. */
  get geometry(): LayerGeometry | undefined {
    return this.#loaded?.geometry;
  }

  get recordCount(): number {
    return (this.geometry?.records.length ?? 0) / 4;
  }

  /** Of one copy, in the coordinates of the atoms' `positions`. */
  get box(): Box3 {
    return new Box3(new Vector3(), this.uniforms.gridSize.value.clone()).translate(this.offset);
  }

  /** The textures stay the caller's. */
  set(loaded: LoadedLayer | undefined): void {
    this.#loaded = loaded;
    this.#tooDeep = false;
    const { uniforms } = this;
    for (const name of ['records', 'extras', 'table', 'cells'] as const) {
      uniforms[name].value = loaded?.textures[name] ?? null;
    }
    if (!loaded) return this.dropTiles();
    const { offset, size, brickCounts, brickSize, radius, reach } = loaded.geometry;
    this.offset.fromArray(offset);
    uniforms.gridSize.value.fromArray(size);
    uniforms.brickCounts.value.fromArray(brickCounts);
    uniforms.brickSize.value = brickSize;
    uniforms.radius.value = radius;
    // An arrow is kept by its tail.
    uniforms.overhang.value = 1.01 * (this.shape === 'arrow' ? 2 * reach : radius);
  }

  suitsTiles({ width, height, sample }: Sight): boolean {
    const { copies, masked, renderer } = this.#context;
    // Tiles cannot scatter their rays, as the later resting samples of many atoms may.
    const few = this.recordCount <= (sample ? MANY_ATOMS : MOST_TILED) && copies.total === 1;
    const longest = Math.min(LONGEST_SIDE, 0.95 * renderer.capabilities.maxTextureSize);
    const plain = this.shape === 'sphere' && !masked && !this.#tooDeep;
    return few && plain && Math.max(width, height) <= longest;
  }

  /** The mesh of a path, ready to draw the sight's share. Rays stand in where tiles do not suit. */
  aim(wanted: DrawPath, sight: Sight): LayerMesh {
    const runs = wanted === 'tiles' ? this.#findTiles(sight) : undefined;
    const path = wanted === 'tiles' && runs === undefined ? 'rays' : wanted;
    const { uniforms, offset, recordCount } = this;
    const { copies, cuts } = this.#context;
    uniforms.cellVectors.value.copy(copies.vectors);
    uniforms.copies.value = copies.counts;
    uniforms.cutCount.value = cuts.length;
    // The shader always tests two planes, so a missing one keeps everything.
    uniforms.cuts.value.set([0, 0, 0, 1], 4);
    for (const [i, plane] of cuts.entries()) {
      uniforms.cuts.value.set([...plane.normal, plane.distanceToPoint(offset)], 4 * i);
    }
    const mesh = this.#mesh(path);
    mesh.define({
      RADII: !!this.geometry?.radii,
      MASKED: this.#context.masked,
      CUT: cuts.length > 0,
      MANY_CUTS: cuts.length > 2,
    });
    const box = copies.enclose(this.box).translate(offset.clone().negate());
    const many = recordCount * copies.total > MANY_ATOMS;
    mesh.view.aim(sight, offset, box, many ? this.geometry!.reach : Infinity);
    const [first, end] = runs === undefined ? this.#triangles(path, sight) : [0, 2 * runs];
    mesh.setTriangles(first, end, copies.total);
    return mesh;
  }

  /** Frees the memory of tiles, which are a picture's worth, until they are next drawn. */
  dropTiles(): void {
    this.#tiles.dispose();
  }

  dispose(): void {
    this.set(undefined);
    for (const mesh of this.#meshes.values()) mesh.release();
  }

  /** How many runs of tiles show the sight's share, if tiles can. */
  #findTiles(sight: Sight): number | undefined {
    if (!this.suitsTiles(sight)) return undefined;
    const { renderer, cuts } = this.#context;
    const runs = this.#tiles.update(renderer, this.geometry!, sight, cuts);
    this.#tooDeep = runs === undefined;
    if (this.#tooDeep) this.dropTiles();
    return runs;
  }

  /** The first and the end of those that draw the sight's share. A box's share is in its view. */
  #triangles(path: DrawPath, sight: Sight): number[] {
    if (path !== 'impostors') return [0, BOX_TRIANGLES];
    return [sight.from, sight.to].map((share) => Math.round(share * this.recordCount));
  }

  #mesh(path: DrawPath): LayerMesh {
    const { shading, renderer } = this.#context;
    const mesh =
      this.#meshes.get(path) ??
      new LayerMesh({
        path,
        shape: this.shape,
        shading,
        renderer,
        uniforms: { ...this.#shared, ...this.uniforms, ...this.#tiles.uniforms },
      });
    this.#meshes.set(path, mesh);
    return mesh;
  }
}
