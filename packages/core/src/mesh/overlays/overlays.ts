import { Group } from 'three';
import type { DrawView, EngineHit, EngineHost, PickQuery } from '../../model/engine.ts';
import { creaseAngleOf } from '../build-options.ts';
import type { Layout } from '../build/mesh-index.ts';
import type { SurfaceMaterials } from '../draw/surface-materials.ts';
import type { FaceIndex } from '../face-index.ts';
import { Latest } from '../latest.ts';
import type { Caps } from './caps.ts';
import type { EdgeLines } from './edge-lines.ts';

/** What an overlay is drawn on. */
export interface Ground {
  host: EngineHost;
  faces: FaceIndex;
  layout: Layout;
  materials: SurfaceMaterials;
  /** See `Topology`. Unknown until the faces are built. */
  openings(): Int32Array | undefined;
}

/** Feature edges, defects and the caps of cuts. The code of each loads when it is first asked for. */
export class Overlays {
  readonly object = new Group();
  readonly #ground: Ground;
  readonly #features: Latest<EdgeLines>;
  readonly #defects: Latest<EdgeLines>;
  readonly #caps: Latest<Caps>;

  constructor(ground: Ground) {
    const { host } = ground;
    const changed = (): void => host.invalidate();
    this.#ground = ground;
    this.#features = new Latest(host, changed, [false]);
    this.#defects = new Latest(host, changed, [false]);
    this.#caps = new Latest(host, changed, [false]);
  }

  async configure(): Promise<void> {
    const ground = this.#ground;
    const { settings, clipPlanes } = ground.host;
    const angle = !!settings.featureEdges && creaseAngleOf(settings);
    const defects = !!settings.showDefects;
    const capped = !!this.#caps.value || (clipPlanes.length > 0 && settings.caps !== false);
    const lines = async (kind: number | 'defects', signal: AbortSignal): Promise<EdgeLines> =>
      (await import('./edge-lines.ts')).createEdgeLines(ground, kind, signal);
    await Promise.all([
      this.#features.want([angle], async (signal) =>
        angle === false ? undefined : lines(angle, signal),
      ),
      this.#defects.want([defects], async (signal) =>
        defects ? lines('defects', signal) : undefined,
      ),
      this.#caps.want([capped], async () =>
        capped ? new (await import('./caps.ts')).Caps(ground) : undefined,
      ),
    ]);
  }

  prepare(view: DrawView): void {
    this.object.clear();
    if (view.to < 1 || this.#ground.materials.hidden.all) return;
    for (const overlay of [this.#caps.value, this.#features.value, this.#defects.value]) {
      overlay?.prepare(view);
      if (overlay) this.object.add(overlay.object);
    }
  }

  pickCap(query: PickQuery): EngineHit | null {
    return this.#caps.value?.pick(query) ?? null;
  }

  dispose(): void {
    for (const overlay of [this.#features, this.#defects, this.#caps]) overlay.dispose();
  }
}
