import { Sphere, WebGLRenderTarget, type WebGLRenderer } from 'three';
import { drawAside } from './draw-aside.ts';
import type { LayerMesh } from './layer-mesh.ts';
import type { Sight } from './layer-view.ts';
import type { Layer, LayerContext } from './layer.ts';

/** Firefox refuses a draw of more than 30 million vertices. */
export const MOST_IMPOSTORS = 8_000_000;
/** With more primitives than this for each pixel, a triangle each cannot be the cheaper. */
const MOST_A_PIXEL = 2;
/** Nor can it where each covered pixel would be shaded more often than this. */
const MOST_OVERDRAW = 24;
/** Rays through fewer pixels than this are quick on any renderer. */
const FEW_PIXELS = 40_000;
/** A draw that takes less than this, in ms, is not worth compiling another shader for. */
const QUICK = 5;
/** A trial draws this share of the work, so that it holds the page only briefly. */
const TRIAL_SHARE = 1 / 9;
const TRIAL_IMPOSTORS = 30_000;

interface Circumstances {
  count: number;
  /** The pixels that the layer's box would cover on a screen without edges. */
  area: number;
}

function alike(a: Circumstances, b: Circumstances): boolean {
  const near = (p: number, q: number): boolean => p <= 2.5 * q && q <= 2.5 * p;
  return near(a.count, b.count) && near(a.area, b.area);
}

/**
 * Chooses a layer's path. Rays cost by the pixel, whatever the data, and so are the start. Where
 * the data gives impostors a chance, both are timed on this GPU, once the picture is at rest.
 */
export class PathChoice {
  readonly #layer: Layer;
  readonly #context: LayerContext;
  #measured?: Circumstances & { path: 'rays' | 'impostors' };
  #busy = false;
  #compiled = false;

  constructor(layer: Layer, context: LayerContext) {
    this.#layer = layer;
    this.#context = context;
  }

  pathFor(sight: Sight): 'rays' | 'impostors' {
    const measured = this.#measured;
    return measured?.path === 'impostors' && alike(measured, this.#circumstances(sight))
      ? 'impostors'
      : 'rays';
  }

  /** Starts a trial if one is due. `dress` gives a mesh the defines that it has in the picture. */
  review(sight: Sight, dress: (mesh: LayerMesh) => void): Promise<void> | undefined {
    const now = this.#circumstances(sight);
    const before = this.#measured;
    if (this.#busy || (before && alike(before, now))) return undefined;
    const { reach } = this.#layer.geometry!;
    const overdraw = now.count * (reach / this.#sphere().radius) ** 2;
    const pixels = Math.min(now.area, sight.width * sight.height);
    const hopeful =
      now.count <= Math.min(MOST_IMPOSTORS, MOST_A_PIXEL * pixels) && overdraw <= MOST_OVERDRAW;
    // A move of the camera alone never compiles a shader.
    const allowed = this.#compiled || !before || !alike(before, { ...now, area: before.area });
    if (!(hopeful && allowed && pixels >= FEW_PIXELS && now.area < Infinity)) {
      this.#measured = { ...now, path: 'rays' };
      return undefined;
    }
    this.#busy = true;
    return this.#trial({ ...sight, from: 0, to: 1 }, dress)
      .then((path) => void (this.#measured = { ...now, path }))
      .finally(() => (this.#busy = false));
  }

  #sphere(): Sphere {
    return this.#context.copies.enclose(this.#layer.box).getBoundingSphere(new Sphere());
  }

  #circumstances({ toView, projection, width, height }: Sight): Circumstances {
    const { center, radius } = this.#sphere().applyMatrix4(toView);
    const p = projection.elements;
    const w = Math.max(0, p[11] * center.z + p[15]);
    const area = ((radius / w) ** 2 * Math.abs(p[0] * p[5]) * width * height * Math.PI) / 4;
    return { count: this.#layer.recordCount * this.#context.copies.total, area };
  }

  async #trial(sight: Sight, dress: (mesh: LayerMesh) => void): Promise<'rays' | 'impostors'> {
    const { renderer, copies } = this.#context;
    const layer = this.#layer;
    const cost = async (path: 'rays' | 'impostors', share: number): Promise<number> => {
      const scale = path === 'rays' ? Math.sqrt(share) : 1;
      const [width, height] = [sight.width, sight.height].map((side) => Math.ceil(side * scale));
      const part = path === 'rays' ? {} : { from: 0.5 - share / 2, to: 0.5 + share / 2 };
      const meshes = (): LayerMesh[] => {
        if (!layer.geometry || renderer !== this.#context.renderer) return [];
        const mesh = layer.aim(path, { ...sight, ...part, width, height });
        dress(mesh);
        return [mesh];
      };
      return (await timeDraw(renderer, width, height, meshes)) / share;
    };
    const rays = await cost('rays', TRIAL_SHARE);
    if (rays < QUICK) return 'rays';
    this.#compiled = true;
    const { recordCount } = layer;
    const share = Math.min(TRIAL_SHARE, TRIAL_IMPOSTORS / (recordCount * copies.total));
    const impostors = await cost(
      'impostors',
      recordCount < 100 ? 1 : Math.max(share, 10 / recordCount),
    );
    return impostors < 0.85 * rays ? 'impostors' : 'rays';
  }
}

/** In ms, less the time of an empty draw. Timer queries are missing or coarse in most browsers. */
async function timeDraw(
  renderer: WebGLRenderer,
  width: number,
  height: number,
  meshes: () => LayerMesh[],
): Promise<number> {
  // Never within a frame that is being drawn.
  await new Promise((resolve) => setTimeout(resolve));
  const target = new WebGLRenderTarget(width, height);
  const pixel = new Uint8Array(4);
  const time = (drawn: LayerMesh[]): number => {
    const start = performance.now();
    drawAside(renderer, target, drawn);
    renderer.readRenderTargetPixels(target, 0, 0, 1, 1, pixel);
    return performance.now() - start;
  };
  try {
    // The first draw compiles, and waits for whatever else the GPU has to do.
    drawAside(renderer, target, meshes());
    await renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1, pixel);
    return Math.min(time(meshes()), time(meshes())) - Math.min(time([]), time([]));
  } catch {
    // The context was lost.
    return NaN;
  } finally {
    target.dispose();
  }
}
