import type { MeshData, Vec3 } from '@facetry/formats';
import { Matrix4 } from 'three';
import { sendInSlices } from '../atoms/sliced-arrays.ts';
import type { Engine } from '../model/engine.ts';
import type { Model } from '../model/model.ts';
import { IndexSet } from '../selection/index-set.ts';
import { linksOf } from '../store/links.ts';
import { sameValue } from '../store/same-value.ts';
import type { Calls } from '../workers/calls.ts';
import { JobQueue } from '../workers/job-queue.ts';
import { move } from '../workers/move.ts';
import { WorkerPool, type Session } from '../workers/worker-pool.ts';
import type { HeldModel } from './held-model.ts';
import { hiddenFaces } from './hidden-faces.ts';
import type { Row } from '../raster/lens.ts';
import type { ToolSession } from './tool-session.ts';

export type ToolCalls = Calls<ToolSession>;

/** How long the worker keeps its copy of a model that no tool is using, in milliseconds. */
const KEEP_MS = 20_000;

const pool = new WorkerPool<ToolSession>({
  name: 'tools',
  load: () => import('./tools.worker.ts?worker&inline'),
});

/** What decides where a model's elements are, and which are hidden. */
interface Layout {
  origin: Vec3;
  hidden: IndexSet;
  shifts: readonly Vec3[];
  /** The model's revision and settings at the time. */
  madeFrom: unknown[];
}

/** A loaded model's session in the tool worker, which runs one job at a time. */
export class Workbench {
  readonly model: Model;
  readonly engine: Engine;
  /** Changes when the geometry does. */
  version: unknown;
  #session?: Session<ToolSession>;
  /** For each part that the worker holds, what it was made from. */
  readonly #held = new Map<keyof HeldModel, unknown[]>();
  #layout?: Layout;
  readonly #queue = new JobQueue();
  #users = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(model: Model) {
    this.model = model;
    this.engine = model.loadedEngine;
  }

  get isMesh(): boolean {
    return !this.engine.spheres;
  }

  /** Whether the model has been replaced or unmounted. */
  get stale(): boolean {
    return this.model.engine !== this.engine;
  }

  run<Result>(job: (calls: ToolCalls) => Promise<Result>): Promise<Result> {
    const release = this.retain();
    return this.#queue.run(() => job(this.#open().calls)).finally(release);
  }

  /** Keeps the worker's copy until the returned function is called, and a while longer. */
  retain(): () => void {
    this.#users++;
    clearTimeout(this.#timer);
    return () => {
      if (--this.#users > 0 || !this.#session) return;
      this.#timer = setTimeout(() => this.close(), KEEP_MS);
    };
  }

  close(): void {
    this.#session?.close();
  }

  /** Within a job: gives the worker a part, unless it has one made from the same things. */
  async hold<Part extends keyof HeldModel>(
    part: Part,
    madeFrom: unknown[],
    make: () => HeldModel[Part] | Promise<HeldModel[Part]>,
  ): Promise<void> {
    if (sameValue(this.#held.get(part), madeFrom)) return;
    const { calls } = this.#open();
    const rest = await sendInSlices({ [part]: await make() }, (array, offset, bytes) =>
      calls.receive(array, offset, move(bytes)),
    );
    await calls.hold(rest);
    this.#held.set(part, madeFrom);
  }

  async holdGeometry(): Promise<Layout> {
    const { model, engine } = this;
    const madeFrom = [model.revision, ...model.session.settingValues()];
    if (this.#layout && sameValue(this.#layout.madeFrom, madeFrom)) return this.#layout;
    if (engine.spheres) {
      const { positions, radii, origin, shifts, version, hidden } = await engine.spheres();
      this.version = version;
      await this.hold('geometry', [version], () => ({ positions, radii, origin }));
      return (this.#layout = { origin, shifts, hidden: hidden ?? IndexSet.empty, madeFrom });
    }
    const { positions, indices, origin } = (await engine.data()) as MeshData;
    await this.hold('geometry', [], () => ({ positions, indices, origin }));
    const hidden = hiddenFaces(model.entry);
    return (this.#layout = { origin, hidden, shifts: [[0, 0, 0]], madeFrom });
  }

  /** Also sends what is hidden and clipped. Returns the matrix from held positions to the world. */
  async holdDrawn(): Promise<Matrix4> {
    const { model } = this;
    const { origin, hidden, shifts } = await this.holdGeometry();
    model.updateWorldMatrix(true, false);
    const toWorld = model.matrixWorld.clone().multiply(new Matrix4().makeTranslation(...origin));
    const planes = model.planes.inWorld.map((plane): Row => {
      const { normal, constant } = plane.clone().applyMatrix4(toWorld.clone().invert());
      return [normal.x, normal.y, normal.z, constant];
    });
    await this.hold('hidden', [hidden], () => hidden.blocks);
    await this.hold('placement', [shifts, planes], () => ({ shifts, planes }));
    return toWorld;
  }

  #open(): Session<ToolSession> {
    if (this.stale) throw new DOMException('The model was replaced.', 'AbortError');
    if (this.#session) return this.#session;
    const session = pool.open({ size: 24 * this.model.entry.count });
    const { modelWatchers } = linksOf(this.model.store);
    const closeIfStale = (): void => {
      if (this.stale) session.close();
    };
    modelWatchers.add(closeIfStale);
    session.signal.addEventListener('abort', () => {
      modelWatchers.delete(closeIfStale);
      clearTimeout(this.#timer);
      this.#held.clear();
      this.#session = this.#layout = undefined;
    });
    return (this.#session = session);
  }
}

const benches = new WeakMap<Engine, Workbench>();

export function workbenchOf(model: Model): Workbench {
  const bench = (model.engine && benches.get(model.engine)) ?? new Workbench(model);
  benches.set(bench.engine, bench);
  return bench;
}
