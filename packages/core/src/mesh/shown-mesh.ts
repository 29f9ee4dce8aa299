import { Box3, Group, Vector3 } from 'three';
import type { DrawView, EngineHit, EngineHost, PickQuery } from '../model/engine.ts';
import { afterNextFrame } from './after-next-frame.ts';
import { buildOptions, needsOf } from './build-options.ts';
import type { DetailTree } from './draw/detail-tree.ts';
import { DrawList } from './draw/draw-list.ts';
import { listDraws } from './draw/list-draws.ts';
import { createPiece, type Piece } from './draw/piece.ts';
import { SurfaceMaterials } from './draw/surface-materials.ts';
import { drawnSides } from './drawn-sides.ts';
import { FaceIndex } from './face-index.ts';
import { Latest } from './latest.ts';
import { startLevels } from './levels/start-levels.ts';
import { describeHit } from './mesh-elements.ts';
import {
  buildDetails,
  explainMemory,
  openSession,
  type IndexedMesh,
  type MeshSession,
} from './mesh-jobs.ts';
import { Overlays } from './overlays/overlays.ts';

/** A mesh that has been indexed: it follows the settings, and builds its faces when they call for it. */
export class ShownMesh {
  readonly object = new Group();
  readonly materials: SurfaceMaterials;
  readonly #host: EngineHost;
  readonly #indexed: IndexedMesh;
  readonly #faces: FaceIndex;
  readonly #list = new DrawList();
  readonly #overlays: Overlays;
  readonly #drafts: Piece[];
  readonly #details: Latest<DetailTree>;
  /** The session that indexed it, whose worker is already running, until the first build takes it. */
  #session?: MeshSession;
  #losses = 0;

  constructor(host: EngineHost, indexed: IndexedMesh, session: MeshSession) {
    const { mesh, tree, layout, drafts } = indexed;
    this.#host = host;
    this.#indexed = indexed;
    // What a large mesh has left in the worker takes more memory than a new worker takes time.
    if (drafts.length > 0) session.close();
    else this.#session = session;
    this.#faces = new FaceIndex(mesh, tree);
    this.#drafts = drafts.map((draft, batch) => createPiece(draft, batch, new Box3()));
    this.#details = new Latest(host, () => host.invalidate());
    this.materials = new SurfaceMaterials(host, mesh, layout);
    const openings = (): Int32Array | undefined => this.#details.value?.built?.openings;
    this.#overlays = new Overlays({
      host,
      faces: this.#faces,
      layout,
      materials: this.materials,
      openings,
    });
    this.object.position.fromArray(mesh.origin).add(new Vector3(...layout.shift));
    this.object.add(this.#list, this.#overlays.object);
  }

  /** Resolves when there is something to draw: the true faces, or a draft where that will do. */
  async start(): Promise<void> {
    const host = this.#host;
    const looks = [this.materials.configure(), this.#overlays.configure()];
    const draftWillDo = host.drafts && !host.ownMaterial && this.#drafts.length > 0;
    if (!draftWillDo) await this.#build(true);
    await Promise.all(looks);
  }

  configure(): void {
    const { ownMaterial, clipPlanes, renderer } = this.#host;
    // three reads this before a frame, and without it ignores a material's planes.
    if (ownMaterial && clipPlanes.length > 0) renderer.localClippingEnabled = true;
    for (const work of [this.materials.configure(), this.#overlays.configure()]) {
      work.catch((error: Error) => this.#host.complain(error));
    }
    void this.#build();
  }

  prepare(view: DrawView): void {
    const host = this.#host;
    if (this.#details.value?.isLost(host.renderer.properties)) {
      this.#details.dispose();
      this.#losses++;
      void this.#build();
    }
    this.#followVisibility();
    const details = this.#details.value;
    const { materials, object } = this;
    const drawable = { details, drafts: this.#drafts, faces: this.#faces, materials };
    this.#list.set(listDraws(host, { ...drawable, offset: object.position }, view));
    this.#overlays.prepare(view);
    if (details)
      startLevels(details, view, host, [...this.#indexed.mesh.warnings, ...materials.warnings]);
  }

  pick(query: PickQuery): EngineHit | null {
    const { colorBy, winding } = this.#host.settings;
    this.#followVisibility();
    const hit = this.#faces.cast(query.ray, query.far);
    const cap = this.#overlays.pickCap({ ...query, far: hit?.distance ?? query.far });
    return cap ?? (hit && describeHit(this.#indexed.mesh, hit, colorBy, winding === 'cw'));
  }

  reach(direction: Vector3): number {
    return this.#faces.reach(direction);
  }

  dispose(): void {
    this.#session?.close();
    this.#details.dispose();
    this.#overlays.dispose();
    this.materials.dispose();
    for (const { geometry } of this.#drafts) geometry.dispose();
    this.#list.set([]);
  }

  /** If it is `vital`, a failure rejects; else the host hears of it and the model stays. */
  async #build(vital = false): Promise<void> {
    const { mesh } = this.#indexed;
    const options = buildOptions(this.#host, mesh.extras, this.materials.hidden.flags);
    let failure: unknown;
    await this.#details.want([this.#losses, ...needsOf(options)], async (signal) => {
      if (!vital && !this.#details.value) await afterNextFrame(this.#host);
      const session = this.#session ?? openSession(mesh, signal);
      this.#session = undefined;
      signal.addEventListener('abort', session.close);
      try {
        return await buildDetails(this.#indexed, options, this.#host, session);
      } catch (error) {
        if (!vital) throw explainMemory(error, 'the mesh');
        failure = error;
        return undefined;
      }
    });
    if (failure) throw failure;
  }

  /** The caller may change a material's side without telling. */
  #followVisibility(): void {
    const { clipPlanes } = this.#host;
    const hiddenParts = this.materials.hidden.flags;
    this.#faces.visibility = { ...drawnSides(this.#host), clipPlanes, hiddenParts };
  }
}
