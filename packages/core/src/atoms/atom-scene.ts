import type { Column, Vec3 } from '@facetry/formats';
import { Box3, Vector3 } from 'three';
import type { ElementShape, EngineHit, EngineHost, PickQuery } from '../model/engine.ts';
import type { Hit } from '../model/hit.ts';
import type { ModelFacts } from '../store/object-entry.ts';
import { Copies } from './copies.ts';
import { AtomPicture } from './draw/atom-picture.ts';
import { followIds, valueAt } from './follow-ids.ts';
import { gridReach } from './grid/grid-reach.ts';
import { AtomPicker } from './pick/atom-picker.ts';
import { SceneTextures } from './scene-textures.ts';
import type { SceneUpdate, Spheres } from './structure/scene-request.ts';

/** The page's side of a model's atoms: what is on show now, to draw and to pick. */
export class AtomScene {
  readonly picture: AtomPicture;
  /** In file coordinates. It holds hidden atoms too, so that a filter does not move the camera. */
  readonly bounds = new Box3();
  facts: SceneUpdate['facts'] = { count: 0, columns: [], warnings: [] };
  kind: Hit['kind'] = 'atom';

  readonly #host: EngineHost;
  readonly #textures: SceneTextures;
  #picker = new AtomPicker([], 0, undefined);
  #origin: Vec3 = [0, 0, 0];
  #reach = 0;
  #all?: Spheres;
  #mask?: Uint32Array;
  #ids?: Column;
  #values?: Column;
  /** The messages of the settings that are wrong now, each of which is told once. */
  #faults = new Set<string>();

  constructor(host: EngineHost) {
    this.#host = host;
    this.picture = new AtomPicture(host);
    this.#textures = new SceneTextures(this.picture);
  }

  /** Uploads an update, and then shows all of it at once. */
  async show(update: SceneUpdate, signal: AbortSignal): Promise<void> {
    await this.#textures.show(update, signal);
    this.facts = update.facts;
    this.#origin = update.origin;
    this.#reach = update.reach;
    if (update.mask) this.#mask = update.mask.shown;
    if (update.values) this.#values = update.values.column;
    if (update.lookup) this.#all = update.lookup.all;
    if (update.spheres ?? update.sticks ?? update.arrows) {
      this.#picker = new AtomPicker(this.picture.geometries, this.facts.count, this.#all);
    }
    if (!update.identity) return;
    const [before, after] = [this.#ids, (this.#ids = update.identity.ids)];
    if (before && after) this.#host.remap((rows) => followIds(rows, before, after));
  }

  /** Frees the GPU's copy of the atoms. The next update must bring everything. */
  clear(): void {
    this.#textures.clear();
  }

  dispose(): void {
    this.clear();
    this.picture.dispose();
  }

  /** Applies the settings that need no worker. */
  configure(): Pick<ModelFacts, 'legend'> {
    const { picture, bounds } = this;
    const { settings } = this.#host;
    const { cell, columns, bounds: centres } = this.facts;
    const told = this.#faults;
    this.#faults = new Set();
    const attempt = <Value>(make: () => Value): Value | undefined => {
      try {
        return make();
      } catch (error) {
        const { message } = error as Error;
        if (!told.has(message)) this.#host.complain(error as Error);
        this.#faults.add(message);
        return undefined;
      }
    };
    const copies = attempt(() => new Copies(cell, settings.supercell)) ?? Copies.one;
    picture.place(this.#origin, copies);
    // A protein's crystal cell is seldom of interest, and would dwarf it.
    const { showCell = !columns.includes('residue') } = settings;
    picture.edges.show(showCell ? cell : undefined, copies.counts);
    bounds.makeEmpty();
    if (centres) bounds.set(new Vector3(...centres.min), new Vector3(...centres.max));
    bounds.expandByScalar(this.#reach).union(picture.box.translate(picture.origin));
    bounds.copy(copies.enclose(bounds)).union(picture.edges.box);
    const legend =
      attempt(() => picture.paint.configure(settings)) ??
      picture.paint.configure({ ...settings, colorMap: undefined });
    return { legend };
  }

  pick({ ray, far }: PickQuery): EngineHit | null {
    const { origin, cuts, copies } = this.picture;
    const local = ray.clone();
    local.origin.sub(origin);
    const hit = this.#picker.pick({ ray: local, far, cuts, mask: this.#mask }, copies);
    if (!hit) return null;
    const id = this.#ids && valueAt(this.#ids, hit.row);
    return {
      kind: this.kind,
      index: hit.row,
      point: ray.at(hit.distance, new Vector3()).toArray(),
      normal: hit.normal.normalize().toArray(),
      ...(typeof id === 'number' && { atomId: id }),
      ...(copies.total > 1 && { image: hit.image }),
      ...(this.#values && { value: valueAt(this.#values, hit.row) }),
    };
  }

  reach(direction: Vector3): number {
    const { geometries, origin, copies, edges } = this.picture;
    // Hidden atoms, copies and the cell are in no grid, and `bounds` stands for them.
    if (this.#all || copies.total > 1 || !edges.box.isEmpty()) return Infinity;
    const reaches = geometries.map((grid) => gridReach(grid, direction));
    return Math.max(...reaches) + origin.dot(direction);
  }

  shape({ index, image = [0, 0, 0] }: Pick<Hit, 'index' | 'image'>): ElementShape | null {
    const sphere = this.#picker.sphereOf(index);
    if (!sphere) return null;
    const { origin, copies } = this.picture;
    const centre = new Vector3(...sphere.centre).add(origin).add(copies.shiftOf(image));
    return { centre: centre.toArray(), radius: sphere.radius };
  }
}
