import type { Progress, Source } from '@facetry/formats';
import { ReadError } from '@facetry/formats/read-error.ts';
import { getReady, headStart, importEngine } from '../loading/head-start.ts';
import { openInput, type ReadSettings } from '../loading/open-input.ts';
import type { ModelFacts, ObjectEntry } from '../store/object-entry.ts';
import { sameValue } from '../store/same-value.ts';
import type { Content, Engine, EngineHost } from './engine.ts';
import { toError } from './to-error.ts';

export type ModelKind = 'mesh' | 'atoms';

export interface FileSource {
  src: Source | readonly Source[];
  /** Refuses a file of the other kind. */
  expects?: ModelKind;
  options?: ReadSettings;
}

export type ModelSource = FileSource | Exclude<Content, { input: unknown }>;

/** What a loader tells its model. After `stop`, it tells nothing. */
export interface LoadListener {
  host(signal: AbortSignal): EngineHost;
  update(entry: Partial<ObjectEntry>): void;
  progress(progress: Progress): void;
  loaded(engine: Engine, facts: ModelFacts, again: boolean): Promise<void>;
  failed(error: Error): void;
  track(work: Promise<unknown>): void;
}

/** Functions are left out: they are often inline, and a new one does not mean a new file. */
function identity(source: ModelSource): unknown {
  if (!('src' in source)) return source;
  const {
    resolve: _resolve,
    meshFormats = [],
    atomFormats = [],
    ...options
  } = source.options ?? {};
  const formats = [...meshFormats, ...atomFormats].map((format) => format.name);
  return { ...source, options, formats };
}

/** Takes one source to an engine that shows it, and then follows changes of the caller's atoms. */
export class ModelLoader {
  readonly #listener: LoadListener;
  readonly #abort = new AbortController();
  #source: ModelSource;
  #engine?: Engine;
  #busy = false;
  #shown = false;

  constructor(source: ModelSource, listener: LoadListener) {
    this.#source = source;
    this.#listener = listener;
    listener.track(this.#run());
  }

  /** Returns false if the source needs a loader of its own. */
  follow(source: ModelSource): boolean {
    if (sameValue(identity(source), identity(this.#source))) return true;
    if (!('atoms' in source && 'atoms' in this.#source)) return false;
    this.#source = source;
    if (!this.#busy) this.#listener.track(this.#run());
    return true;
  }

  stop(): void {
    this.#abort.abort();
    this.#engine?.dispose();
  }

  /** Data that changes faster than it loads is skipped, never cancelled, or none would show. */
  async #run(): Promise<void> {
    const { signal } = this.#abort;
    this.#busy = true;
    // StrictMode stops its first loader at once, which then has fetched nothing.
    await Promise.resolve();
    for (let source; source !== this.#source && !signal.aborted;) {
      source = this.#source;
      const attempt = new AbortController();
      signal.addEventListener('abort', () => attempt.abort(), { signal: attempt.signal });
      try {
        await this.#load(source, attempt.signal);
      } catch (error) {
        if (!signal.aborted) this.#listener.failed(toError(error));
      }
      attempt.abort();
    }
    this.#busy = false;
  }

  /** Workers that were started ahead, and got no job, end when `attempt` aborts. */
  async #load(source: ModelSource, attempt: AbortSignal): Promise<void> {
    const { signal } = this.#abort;
    headStart(source, attempt);
    const content = 'src' in source ? await this.#open(source, signal) : source;
    const kind = 'input' in content ? content.input.kind : 'atoms' in content ? 'atoms' : 'mesh';
    signal.throwIfAborted();
    if ('input' in content) getReady(kind, content.input.model.format, attempt);
    this.#listener.update({ kind, name: 'input' in content ? content.input.name : undefined });
    let engine = this.#engine ?? (await this.#start(kind, signal));
    let facts = await engine.load(content, signal);
    signal.throwIfAborted();
    if ('points' in facts) {
      engine = await this.#start('atoms', signal);
      const ofPoints = (await engine.load(
        { atoms: facts.points, points: true },
        signal,
      )) as ModelFacts;
      facts = { ...ofPoints, ...facts.facts };
      signal.throwIfAborted();
    }
    const again = this.#shown;
    this.#shown = true;
    await this.#listener.loaded(engine, facts, again);
  }

  async #start(kind: ModelKind, signal: AbortSignal): Promise<Engine> {
    this.#engine?.dispose();
    this.#engine = undefined;
    const engine = (await importEngine(kind))(this.#listener.host(signal));
    if (signal.aborted) engine.dispose();
    signal.throwIfAborted();
    return (this.#engine = engine);
  }

  async #open({ src, expects, options }: FileSource, signal: AbortSignal): Promise<Content> {
    const onProgress = (progress: Progress): void => {
      if (!signal.aborted) this.#listener.progress(progress);
    };
    const input = await openInput(src, { ...options, signal, onProgress });
    if (signal.aborted) input.close();
    else signal.addEventListener('abort', () => input.close());
    if (!expects || expects === input.kind) return { input };
    input.close();
    const holds = input.kind === 'mesh' ? 'a mesh; use <PickableMesh>' : 'atoms; use <AtomCloud>';
    throw new ReadError('unsupported', `it holds ${holds} or <ModelViewer src>`, {
      file: input.name,
    });
  }
}
