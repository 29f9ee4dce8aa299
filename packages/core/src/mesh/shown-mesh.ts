import { Group, Vector3 } from 'three';
import type { DrawView, EngineHit, EngineHost, PickQuery } from '../model/engine.ts';
import { LEVELS_FROM } from './build/draft.ts';
import { buildOptions, needsOf } from './build-options.ts';
import type { CallerMesh } from './caller-mesh.ts';
import { DrawList } from './draw/draw-list.ts';
import type { DetailTree } from './draw/detail-tree.ts';
import { drawnSides, listDraws } from './draw/list-draws.ts';
import { MarkedChunks } from './draw/marked-chunks.ts';
import { SurfaceMaterials } from './draw/surface-materials.ts';
import { FaceIndex } from './face-index.ts';
import { Latest } from './latest.ts';
import { describeHit } from './mesh-elements.ts';
import { Overlays } from './overlays/overlays.ts';
import { buildFromMesh, explainMemory, type Built } from './run-build.ts';

/** In milliseconds: the first frame gets the processor before the simplifier does. */
const LEVELS_DELAY = 100;

/** A mesh that has loaded: it follows the settings, and builds again when they call for it. */
export class ShownMesh {
  readonly object = new Group();
  readonly mesh: CallerMesh;
  readonly faces: FaceIndex;
  readonly materials: SurfaceMaterials;
  readonly #host: EngineHost;
  readonly #list = new DrawList();
  readonly #marked: MarkedChunks;
  readonly #overlays: Overlays;
  readonly #details: Latest<DetailTree>;
  readonly #simplified = new WeakSet<DetailTree>();
  #losses = 0;

  /** `needs` are those that it was built for. */
  constructor(host: EngineHost, { mesh, tree, chunkOfFace, details }: Built, needs: unknown[]) {
    this.#host = host;
    this.mesh = mesh;
    this.faces = new FaceIndex(mesh, tree);
    this.materials = new SurfaceMaterials(host, mesh, details.layout);
    this.#marked = new MarkedChunks(chunkOfFace, details.chunks.length);
    this.#overlays = new Overlays(host, this.faces, details.layout, this.materials);
    this.#details = new Latest(host, () => host.invalidate(), [0, ...needs]);
    this.#details.value = details;
    this.object.position.fromArray(mesh.origin).add(new Vector3(...details.layout.shift));
    this.object.add(this.#list, this.#overlays.object);
  }

  /** Resolves when the mesh looks as the settings say. */
  async configure(): Promise<void> {
    const host = this.#host;
    const looks = this.materials.configure();
    const { flags } = this.materials.hidden;
    this.#followVisibility();
    const options = buildOptions(host, this.mesh.extras, flags);
    const built = this.#details.want([this.#losses, ...needsOf(options)], (signal) =>
      buildFromMesh(this.mesh, { host, options, signal }).then(
        ({ details }) => details,
        (error: unknown) => Promise.reject(explainMemory(error, 'the mesh')),
      ),
    );
    await Promise.all([looks, built, this.#overlays.configure()]);
  }

  prepare(view: DrawView): void {
    if (this.#details.value?.isLost(this.#host.renderer.properties)) {
      this.#details.dispose();
      this.#losses++;
      void this.configure();
    }
    const details = this.#details.value;
    const visibility = this.#followVisibility();
    const drawable = {
      marked: this.#marked,
      materials: this.materials,
      offset: this.object.position,
      visibility,
    };
    this.#list.set(details ? listDraws(this.#host, { ...drawable, details }, view) : []);
    this.#overlays.prepare(view);
    // A host canvas neither moves with an error nor rests, and would never draw a level.
    if (details && (view.pixelError > 0 || view.sample !== null)) this.#simplify(details);
  }

  pick(query: PickQuery): EngineHit | null {
    const { colorBy, winding } = this.#host.settings;
    this.#followVisibility();
    const hit = this.faces.cast(query.ray, query.far);
    const cap = this.#overlays.pickCap({ ...query, far: hit?.distance ?? query.far });
    return cap ?? (hit && describeHit(this.mesh, hit, colorBy, winding === 'cw'));
  }

  dispose(): void {
    this.#details.dispose();
    this.#overlays.dispose();
    this.materials.dispose();
    this.#list.set([]);
  }

  /** The caller may change a material's side without telling. */
  #followVisibility(): FaceIndex['visibility'] {
    const { clipPlanes } = this.#host;
    return (this.faces.visibility = {
      ...drawnSides(this.#host),
      clipPlanes,
      hiddenParts: this.materials.hidden.flags,
    });
  }

  #simplify(details: DetailTree): void {
    if (this.#simplified.has(details) || this.mesh.indices.length < 3 * LEVELS_FROM) return;
    this.#simplified.add(details);
    const { signal } = details;
    const work = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve, LEVELS_DELAY));
      if (!signal.aborted)
        await (await import('./levels/make-levels.ts')).makeLevels(details, signal);
    };
    // The mesh is whole without levels, as under a policy that forbids WebAssembly.
    const warn = ({ message }: Error): void => {
      const warning = `Detail levels could not be made, so moving may be slow or coarse: ${message}`;
      if (!signal.aborted)
        this.#host.report({
          warnings: [...this.mesh.warnings, ...this.materials.warnings, warning],
        });
    };
    this.#host.track(work().catch(warn));
  }
}
