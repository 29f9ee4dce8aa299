import { Sphere, type Camera } from 'three';
import type { DrawPath, LayerMesh } from './layer-mesh.ts';
import type { Sight } from './layer-view.ts';
import { MANY_ATOMS, type Layer, type LayerContext } from './layer.ts';
import { timeDraw } from './time-draw.ts';

/** Firefox refuses a draw of more than 30 million vertices. */
export const MOST_IMPOSTORS = 8_000_000;
/** With more primitives than this for each pixel, a triangle each cannot be the cheapest. */
const MOST_A_PIXEL = 2;
/** Nor can it where their outlines would cover the layer's enclosing sphere more often than this. */
const MOST_OVERDRAW = 3;
/** Rays through fewer pixels than this are quick on any renderer. */
const FEW_PIXELS = 40_000;
/** With fewer pixels, tiles save too little to be worth another shader. */
const TILED_PIXELS = 150_000;
/** No CPU finds each pixel's sphere quicker than this, in ms for a record and for a pixel. */
const LEAST_FOR_TILES = { record: 1e-5, pixel: 1e-5 };
/** A draw that takes less than this, in ms, is not worth compiling another shader for. */
const QUICK = 5;
/** A trial draws this share of the work, so that it holds the page only briefly. */
const TRIAL_SHARE = 1 / 9;
const TRIAL_IMPOSTORS = 30_000;
/** A picture that keeps moving, as on a turntable, has its first trial after this many frames. */
const PATIENCE = 4;

type Dress = (mesh: LayerMesh) => void;

interface Circumstances {
  count: number;
  /** The pixels that the layer's enclosing sphere would cover on a screen without edges. */
  area: number;
  /** Those of them that the picture can hold. */
  pixels: number;
}

function near(a: number, b: number): boolean {
  return a <= 2.5 * b && b <= 2.5 * a;
}

function alike(a: Circumstances, b: Circumstances): boolean {
  return near(a.count, b.count) && near(a.area, b.area);
}

/**
 * Chooses a layer's path. Rays cost by the pixel, whatever the data, and so are the start. The paths
 * to which the data gives a chance are timed on this GPU, when the picture comes to rest.
 */
export class PathChoice {
  readonly #layer: Layer;
  readonly #context: LayerContext;
  readonly #compiled = new Set<DrawPath>();
  #measured?: Circumstances & { path: DrawPath };
  /** By camera, since a screenshot's steps alternate with the viewer's draws. */
  readonly #begun = new WeakMap<Camera, DrawPath>();
  #busy = false;
  #frames = 0;

  constructor(layer: Layer, context: LayerContext) {
    this.#layer = layer;
    this.#context = context;
  }

  /** Paths share a picture out differently, so a sample keeps the one of its first step. */
  pathFor(sight: Sight, camera: Camera): DrawPath {
    if (sight.from === 0) this.#begun.set(camera, this.#best(sight));
    return this.#begun.get(camera) ?? 'rays';
  }

  /** Starts a trial if one is due. `dress` gives a mesh the defines that it has in the picture. */
  review(sight: Sight, dress: Dress): Promise<void> | undefined {
    const before = this.#measured;
    const impatient = !before && sight.sample === undefined && ++this.#frames === PATIENCE;
    if (sight.sample !== 0 && !impatient) return undefined;
    const now = this.#circumstances(sight);
    if (this.#busy || (before && alike(before, now))) return undefined;
    // A move of the camera alone never compiles a shader.
    const moved = before && near(before.count, now.count);
    const rivals = this.#rivals(now, sight).filter((path) => !moved || this.#compiled.has(path));
    // A moving frame may be smaller than the picture at rest, which could have rivals.
    if (rivals.length > 0 || !impatient) this.#measured = { ...now, path: 'rays' };
    if (rivals.length === 0) return undefined;
    this.#busy = true;
    const trial = this.#trial(rivals, { ...sight, from: 0, to: 1 }, dress);
    return trial.finally(() => (this.#busy = false));
  }

  #best(sight: Sight): DrawPath {
    const measured = this.#measured;
    if (!measured || measured.path === 'rays') return 'rays';
    const now = this.#circumstances(sight);
    // Only tiles' cost for each record can lose them their lead, and only as the picture shrinks.
    const larger = now.area > measured.area || now.count <= MANY_ATOMS;
    const leads = measured.path === 'tiles' && larger && near(measured.count, now.count);
    return leads || alike(measured, now) ? measured.path : 'rays';
  }

  #rivals({ count, area, pixels }: Circumstances, sight: Sight): DrawPath[] {
    if (pixels < FEW_PIXELS) return [];
    const { reach, radius, ends } = this.#layer.geometry!;
    const overdraw = (count * reach * (ends ? radius : reach)) / this.#sphere().radius ** 2;
    const few = count <= Math.min(MOST_IMPOSTORS, MOST_A_PIXEL * pixels);
    const sparse = few && overdraw <= MOST_OVERDRAW && area < Infinity;
    const tiled = this.#layer.suitsTiles(sight) && pixels >= TILED_PIXELS;
    return [...(tiled ? ['tiles' as const] : []), ...(sparse ? ['impostors' as const] : [])];
  }

  #sphere(): Sphere {
    return this.#context.copies.enclose(this.#layer.box).getBoundingSphere(new Sphere());
  }

  #circumstances({ toView, projection, width, height }: Sight): Circumstances {
    const { center, radius } = this.#sphere().applyMatrix4(toView);
    const p = projection.elements;
    const w = Math.max(0, p[11] * center.z + p[15]);
    const area = ((radius / w) ** 2 * Math.abs(p[0] * p[5]) * width * height * Math.PI) / 4;
    const count = this.#layer.recordCount * this.#context.copies.total;
    return { count, area, pixels: Math.min(area, width * height) };
  }

  async #trial(rivals: DrawPath[], sight: Sight, dress: Dress): Promise<void> {
    const measured = this.#measured!;
    const { count, pixels } = measured;
    const leastForTiles = LEAST_FOR_TILES.record * count + LEAST_FOR_TILES.pixel * pixels;
    let least = await this.#cost('rays', sight, dress);
    for (const path of rivals) {
      if (!(least >= QUICK + (path === 'tiles' ? leastForTiles : 0))) continue;
      this.#compiled.add(path);
      const cost = await this.#cost(path, sight, dress);
      if (cost < least) [least, measured.path] = [cost, path];
    }
    if (measured.path !== 'tiles') this.#layer.dropTiles();
  }

  /** Rays are timed on a smaller picture, impostors on a run of the records, and tiles whole. */
  async #cost(path: DrawPath, sight: Sight, dress: Dress): Promise<number> {
    const { renderer, copies } = this.#context;
    const layer = this.#layer;
    const { recordCount } = layer;
    const run = Math.max(
      100 / recordCount,
      Math.min(TRIAL_SHARE, TRIAL_IMPOSTORS / (recordCount * copies.total)),
    );
    const share = path === 'rays' ? TRIAL_SHARE : path === 'impostors' ? Math.min(1, run) : 1;
    const scale = path === 'rays' ? Math.sqrt(share) : 1;
    const [width, height] = [sight.width, sight.height].map((side) => Math.ceil(side * scale));
    const part = path === 'impostors' && { from: 0.5 - share / 2, to: 0.5 + share / 2 };
    const meshes = (): LayerMesh[] => {
      if (!layer.geometry || renderer !== this.#context.renderer) return [];
      const mesh = layer.aim(path, { ...sight, ...part, width, height });
      dress(mesh);
      return [mesh];
    };
    return (await timeDraw(renderer, width, height, meshes)) / share;
  }
}
