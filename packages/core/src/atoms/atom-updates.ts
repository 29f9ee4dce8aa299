import type { Content, EngineHost } from '../model/engine.ts';
import { IndexSet } from '../selection/index-set.ts';
import type { ModelFacts } from '../store/object-entry.ts';
import { sameValue } from '../store/same-value.ts';
import { JobQueue } from '../workers/job-queue.ts';
import { move } from '../workers/move.ts';
import { SMALL_JOB_BYTES } from '../workers/worker-pool.ts';
import { AtomLink } from './atom-link.ts';
import { AtomScene } from './atom-scene.ts';
import { mostTexels } from './draw/texel-texture.ts';
import type { ShaderGuess } from './draw/warm-up.ts';
import { ExpressionError } from './expression/expression-error.ts';
import { Playback } from './playback.ts';
import { guessShader, likelyTraits } from './shader-guess.ts';
import { sceneSettings, type SceneUpdate } from './structure/scene-request.ts';

/**
 * Keeps the scene in step with the content and the settings. The worker does one job at a time, and
 * settings that change faster than it works are skipped, never queued.
 */
export class AtomUpdates {
  readonly scene: AtomScene;
  /** Changes when positions, radii or columns do. */
  version = 0;

  readonly #host: EngineHost;
  readonly #life = new AbortController();
  readonly #link = new AtomLink(this.#life.signal);
  readonly #playback: Playback;
  readonly #queue = new JobQueue();
  #warmed?: ShaderGuess;
  #loaded = false;
  #waiting = false;
  #running = false;
  /** What the worker was last told. */
  #settings = '';
  #selection = IndexSet.empty;
  #positions?: Float32Array;
  #fresh = false;
  #frameCount = 1;
  /** The last filter that was right, which is in force, and the one after it if that was wrong. */
  #goodFilter = '';
  #badFilter?: string;
  #complaints: string[] = [];

  constructor(host: EngineHost) {
    this.#host = host;
    this.scene = new AtomScene(host);
    this.#playback = new Playback(host);
  }

  load(content: Content): Promise<ModelFacts> {
    // They were meant for the atoms that this replaces.
    this.#positions = undefined;
    return this.#queue.run(async () => {
      const sending = this.#link.send(content);
      this.#warmUp(likelyTraits(content));
      const { traits, ...source } = await sending;
      this.#warmUp(traits);
      this.scene.kind = 'points' in content && content.points ? 'point' : 'atom';
      const quick = !('input' in content) || this.#link.size <= SMALL_JOB_BYTES;
      const counted = quick && (await this.#count());
      const facts = { ...source, ...counted, ...(await this.#update()) };
      this.#loaded = true;
      // Finding the frames of a large file means reading all of it, so its first picture comes first.
      if (!quick) this.#host.track(this.#count().then((late) => this.#report(late)));
      return facts;
    });
  }

  configure(): void {
    if (!this.#loaded) return;
    this.#playback.cancel();
    this.#host.report(this.scene.configure());
    this.#request();
    // Only a draw plans the next step, and with no work for the worker none may be coming.
    if (this.#host.settings.playing && !this.#waiting && !this.#running) this.#host.invalidate();
  }

  /** The array becomes the worker's. */
  move(positions: Float32Array): void {
    this.#positions = positions;
    this.#request();
  }

  restore(): void {
    this.scene.clear();
    this.#fresh = true;
    this.#request();
  }

  drawn(): void {
    if (this.#waiting || this.#running) return;
    this.#playback.drawn(this.scene.facts.shownFrame ?? 0, this.#frameCount);
  }

  whenCurrent(): Promise<void> {
    return this.#queue.run(async () => {});
  }

  /** Asks the worker once the changes made so far are on show. */
  ask<Answer>(question: (calls: AtomLink['calls']) => Promise<Answer>): Promise<Answer> {
    return this.#queue.run(() => question(this.#link.calls));
  }

  /** Most expressions do not use the selection, which may be large and changes with every click. */
  selectionFor(expression: string): IndexSet {
    return /selected|within/.test(expression) ? this.#host.selection : IndexSet.empty;
  }

  dispose(): void {
    this.#loaded = false;
    this.#life.abort();
    this.#playback.cancel();
    this.scene.dispose();
  }

  #warmUp(traits: ShaderGuess): void {
    const guess = guessShader(traits, this.#host.settings);
    if (this.#loaded || sameValue(guess, this.#warmed)) return;
    this.#warmed = guess;
    this.#host.track(this.scene.picture.warmUp(guess, this.#life.signal));
  }

  #selectionForFilter(): IndexSet {
    return this.selectionFor(`${this.#host.settings.filter} ${this.#goodFilter}`);
  }

  #stale(): boolean {
    const { settings } = this.#host;
    const changed = JSON.stringify(sceneSettings(settings)) !== this.#settings;
    const reselected = this.#selectionForFilter() !== this.#selection;
    return changed || reselected || !!this.#positions;
  }

  #request(): void {
    if (!this.#loaded || this.#waiting || !(this.#fresh || this.#stale())) return;
    this.#waiting = true;
    const job = async (): Promise<void> => {
      this.#waiting = false;
      if (this.#fresh || this.#stale()) this.#report(await this.#update());
    };
    this.#host.track(this.#queue.run(job));
  }

  #report(facts: Partial<ModelFacts>): void {
    this.#host.report(facts);
    if (facts.count !== undefined || this.#host.settings.playing) this.#host.invalidate();
  }

  async #count(): Promise<Partial<ModelFacts>> {
    const facts = await this.#link.calls.count();
    this.#frameCount = facts.frameCount;
    if (this.#loaded) this.#prefetch();
    return facts;
  }

  #prefetch(): void {
    if (this.#frameCount < 2) return;
    const { settings, renderer } = this.#host;
    const request = { settings: sceneSettings(settings), mostTexels: mostTexels(renderer) };
    // Whatever goes wrong will go wrong again when the frame is asked for.
    this.#link.calls.prefetch(request).catch(() => {});
  }

  async #update(): Promise<SceneUpdate['facts']> {
    const host = this.#host;
    const { renderer } = host;
    const { calls } = this.#link;
    const settings = sceneSettings(host.settings);
    const selection = this.#selectionForFilter();
    const arrays = move({
      positions: this.#positions,
      selection: selection === this.#selection ? undefined : selection.toArray(),
    });
    const request = { settings, mostTexels: mostTexels(renderer), fresh: this.#fresh };
    this.#settings = JSON.stringify(settings);
    this.#selection = selection;
    this.#positions = undefined;
    this.#fresh = false;
    this.#running = true;
    let update: SceneUpdate;
    try {
      update = await calls.update(request, arrays);
      if (update.facts.shownFrame !== this.scene.facts.shownFrame) this.#prefetch();
      await this.scene.show(update, this.#life.signal);
    } catch (error) {
      // The worker believes that the page has all it was sent.
      calls.forgetSent().catch(() => {});
      throw error;
    } finally {
      this.#running = false;
    }
    this.version = update.version;
    // A model that is still loading is not told of a lost context.
    if (host.renderer !== renderer) this.restore();
    this.#complain(update, settings.filter);
    return { ...update.facts, ...this.scene.configure() };
  }

  #complain({ facts: { filterError }, complaints }: SceneUpdate, filter = ''): void {
    if (filterError && filter !== this.#badFilter) {
      const message = `filter: ${filterError.message}`;
      this.#host.complain(new ExpressionError({ ...filterError, message }));
    }
    this.#badFilter = filterError && filter;
    if (!filterError) this.#goodFilter = filter;
    // A wrong setting is wrong again in every frame of a trajectory.
    const fresh = complaints.filter((message) => !this.#complaints.includes(message));
    this.#complaints = complaints;
    for (const message of fresh) this.#host.complain(new Error(message));
  }
}
