import type { AtomFrame } from '@facetry/formats';
import type { Box3, Object3D, Vector3 } from 'three';
import type {
  Content,
  DrawnSpheres,
  DrawView,
  ElementShape,
  Engine,
  EngineHit,
  EngineHost,
  PickQuery,
} from '../model/engine.ts';
import type { Hit } from '../model/hit.ts';
import { IndexSet } from '../selection/index-set.ts';
import type { ModelFacts } from '../store/object-entry.ts';
import { AtomUpdates } from './atom-updates.ts';
import { MANY_ATOMS } from './draw/layer.ts';
import { ExpressionError } from './expression/expression-error.ts';
import { SCENE_SETTINGS } from './structure/scene-request.ts';

class AtomEngine implements Engine {
  // The colour of arrows applies at once.
  readonly slowSettings = SCENE_SETTINGS.filter((name) => name !== 'arrows');
  readonly #host: EngineHost;
  readonly #updates: AtomUpdates;
  /** Copies from the worker, for as long as their atoms are on show and a caller holds them. */
  #copies = new Map<string, WeakRef<object>>();
  #copiesOf?: unknown;

  constructor(host: EngineHost) {
    this.#host = host;
    this.#updates = new AtomUpdates(host);
  }

  get object(): Object3D {
    return this.#updates.scene.picture.object;
  }

  get bounds(): Box3 {
    return this.#updates.scene.bounds;
  }

  get restSamples(): number {
    const { facts, picture } = this.#updates.scene;
    return facts.count * picture.copies.total > MANY_ATOMS ? 16 : 8;
  }

  load(content: Content): Promise<ModelFacts> {
    return this.#updates.load(content);
  }

  configure(): void {
    this.#updates.configure();
  }

  whenCurrent(): Promise<void> {
    return this.#updates.whenCurrent();
  }

  prepare(view: DrawView): void {
    this.#updates.scene.picture.prepare(view);
    this.#updates.drawn();
  }

  pick(query: PickQuery): EngineHit | null {
    return this.#updates.scene.pick(query);
  }

  reach(direction: Vector3): number {
    return this.#updates.scene.reach(direction);
  }

  shape(element: Pick<Hit, 'index' | 'image'>): ElementShape | null {
    return this.#updates.scene.shape(element);
  }

  describe(index: number): Promise<Record<string, number | string>> {
    return this.#updates.ask((calls) => calls.describe(index));
  }

  data(): Promise<AtomFrame> {
    return this.#updates.ask((calls) => this.#copyOf('frame', () => calls.frame()));
  }

  spheres(): Promise<DrawnSpheres> {
    return this.#updates.ask(async (calls) => {
      const { origin, copies } = this.#updates.scene.picture;
      const version = this.#updates.version;
      const { positions, radii } = await this.#copyOf('spheres', () => calls.spheres());
      const { bits } = await calls.visible();
      const hidden = bits
        ? IndexSet.all(positions.length / 3).difference(IndexSet.fromBits(bits))
        : IndexSet.empty;
      const shifts = Array.from({ length: copies.total }, (_, copy) =>
        copies.shiftOf(copies.imageAt(copy)).toArray(),
      );
      return { positions, radii, origin: origin.toArray(), hidden, shifts, version };
    });
  }

  bonds(): Promise<Uint32Array> {
    return this.#updates.ask((calls) => calls.bonds(this.#host.settings.bonds));
  }

  async query(expression: string): Promise<IndexSet> {
    const selection = this.#updates.selectionFor(expression);
    const answer = await this.#updates.ask((calls) => calls.query(expression, selection.toArray()));
    if ('bits' in answer) return IndexSet.fromBits(answer.bits);
    throw new ExpressionError(answer);
  }

  setPositions(positions: Float32Array): void {
    const { count } = this.#updates.scene.facts;
    if (positions.length !== 3 * count) {
      const needed = `${3 * count} numbers for ${count} atoms, not ${positions.length}`;
      throw new RangeError(`setPositions needs ${needed}. To add or remove atoms, change data.`);
    }
    this.#updates.move(new Float32Array(positions));
  }

  restore(): void {
    this.#updates.restore();
  }

  dispose(): void {
    this.#updates.dispose();
  }

  async #copyOf<Value extends object>(name: string, fetch: () => Promise<Value>): Promise<Value> {
    if (this.#copiesOf !== this.#updates.version) this.#copies = new Map();
    this.#copiesOf = this.#updates.version;
    const value = (this.#copies.get(name)?.deref() as Value | undefined) ?? (await fetch());
    this.#copies.set(name, new WeakRef(value));
    return value;
  }
}

export function createAtomEngine(host: EngineHost): Engine {
  return new AtomEngine(host);
}
