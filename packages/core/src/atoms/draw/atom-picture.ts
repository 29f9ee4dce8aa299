import type { Vec3 } from '@facetry/formats';
import {
  Box3,
  Group,
  Matrix4,
  Vector3,
  Vector4,
  type DataTexture,
  type Plane,
  type WebGLRenderer,
} from 'three';
import type { DrawView, EngineHost } from '../../model/engine.ts';
import type { Shading } from '../../shading/shading.ts';
import { Copies } from '../copies.ts';
import type { LayerGeometry, LayerShape } from '../layer-data.ts';
import { AtomPaint } from './atom-paint.ts';
import { CellEdges } from './cell-edges.ts';
import type { LayerMesh } from './layer-mesh.ts';
import type { Sight } from './layer-view.ts';
import { Layer, type LayerContext, type LoadedLayer } from './layer.ts';
import { MOST_IMPOSTORS, PathChoice } from './path-choice.ts';
import { ShadowMap } from './shadow-map.ts';
import { warmLayer, type ShaderGuess } from './warm-up.ts';

/** Everything that a model's atoms put in the scene. */
export class AtomPicture implements LayerContext {
  readonly object = new Group();
  readonly paint = new AtomPaint();
  readonly edges = new CellEdges();
  /** File coordinates are this plus those of the atoms' `positions`. */
  readonly origin = new Vector3();
  copies = Copies.one;
  cuts: readonly Plane[] = [];

  readonly #host: EngineHost;
  readonly #meshes = new Group();
  readonly #shownRows = { value: null as DataTexture | null };
  readonly #shadow = new ShadowMap();
  /** Kept when they fall out of use, with their compiled shaders. */
  readonly #choices = new Map<Layer, PathChoice>();

  #placement = '';

  constructor(host: EngineHost) {
    this.#host = host;
    this.object.add(this.#meshes, this.edges);
  }

  get shading(): Shading {
    return this.#host.shading;
  }

  get renderer(): WebGLRenderer {
    return this.#host.renderer;
  }

  get masked(): boolean {
    return !!this.#shownRows.value;
  }

  get geometries(): LayerGeometry[] {
    return this.#layers.map((layer) => layer.geometry!);
  }

  /** Around one copy of every layer, in the coordinates of the atoms' `positions`. */
  get box(): Box3 {
    return this.#layers.reduce((box, layer) => box.union(layer.box), new Box3());
  }

  get #layers(): Layer[] {
    return [...this.#choices.keys()].filter((layer) => layer.geometry);
  }

  /** Has the GPU compile the likeliest shader while the worker is still reading. */
  warmUp(guess: ShaderGuess, signal: AbortSignal): Promise<void> {
    return warmLayer(this.#layersOf('sphere', 1)[0], this.renderer, guess, signal);
  }

  setLayers(shape: LayerShape, loaded: LoadedLayer[]): void {
    for (const [i, layer] of this.#layersOf(shape, loaded.length).entries()) layer.set(loaded[i]);
    this.#shadow.expire();
  }

  /** A bit for each row that is shown, unless all in the layers are. It stays the caller's. */
  setMask(texture: DataTexture | undefined): void {
    this.#shownRows.value = texture ?? null;
    this.#shadow.expire();
  }

  place(origin: Vec3, copies: Copies): void {
    this.origin.fromArray(origin);
    this.copies = copies;
    const back = this.origin.clone().negate();
    this.cuts = this.#host.clipPlanes.map((plane) => plane.clone().translate(back));
    const placement = JSON.stringify([copies, this.cuts]);
    if (placement !== this.#placement) this.#shadow.expire();
    this.#placement = placement;
    if (!this.#host.settings.shadows) this.#shadow.dispose();
  }

  prepare(view: DrawView): void {
    const { camera, width, height, sample } = view;
    const { drawPath = 'auto', shadows } = this.#host.settings;
    const { translucent } = this.shading;
    const toView = new Matrix4().makeTranslation(this.origin).premultiply(view.fileToView);
    const sight: Sight = {
      toView,
      projection: camera.projectionMatrix.clone(),
      width,
      height,
      reversed: camera.reversedDepth,
      from: translucent ? 0 : view.from,
      to: view.to,
      sample: sample ?? undefined,
    };
    const last = view.to === 1;
    const shaded = !!shadows && sample !== null;
    this.edges.visible = last && !this.edges.box.isEmpty();
    this.#meshes.clear();
    if ((translucent && !last) || toView.determinant() === 0) return;
    for (const layer of this.#layers) {
      const choice = this.#choices.get(layer)!;
      // Impostors would blend every atom along a ray, in no order; rays blend only the nearest.
      const free = !translucent && layer.recordCount <= MOST_IMPOSTORS;
      const path = !free ? 'rays' : drawPath === 'auto' ? choice.pathFor(sight, camera) : drawPath;
      const dress = (mesh: LayerMesh, withShadows = false): void => {
        mesh.define({ ...this.paint.definesFor(layer.shape), SHADOWS: withShadows });
        mesh.beforeDraw = withShadows ? () => this.#castShadows(toView, sample!) : undefined;
        if (mesh.material.transparent !== translucent) mesh.material.needsUpdate = true;
        mesh.material.transparent = translucent;
      };
      const mesh = layer.aim(path, sight);
      dress(mesh, shaded);
      this.#meshes.add(mesh);

      if (!free || drawPath !== 'auto' || !last) continue;
      const trial = choice.review(sight, dress);
      if (trial) this.#host.track(trial);
    }
  }

  /** Drops all that is on the GPU. The picture can be filled again. */
  clear(): void {
    for (const layer of this.#choices.keys()) layer.set(undefined);
    this.#meshes.clear();
    this.paint.set({});
    this.setMask(undefined);
    this.#shadow.dispose();
  }

  dispose(): void {
    this.clear();
    for (const layer of this.#choices.keys()) layer.dispose();
    this.paint.dispose();
    this.edges.release();
  }

  /** All the layers of a shape, of which there will be at least `count`. */
  #layersOf(shape: LayerShape, count: number): Layer[] {
    const layers = [...this.#choices.keys()].filter((layer) => layer.shape === shape);
    while (layers.length < count) {
      const layer = new Layer(shape, this, {
        ...this.paint.uniformsFor(shape),
        ...this.#shadow.uniforms,
        shownRows: this.#shownRows,
      });
      this.#choices.set(layer, new PathChoice(layer, this));
      layers.push(layer);
    }
    return layers;
  }

  #castShadows(toView: Matrix4, sample: number): void {
    const light = new Vector4().fromArray(this.shading.uniforms.lightPlace.value);
    light.applyMatrix4(toView.clone().invert());
    this.#shadow.update(this.renderer, this.#layers, this.copies.enclose(this.box), light, sample);
  }
}
